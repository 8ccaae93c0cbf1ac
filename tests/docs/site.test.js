// The built site, as a reader meets it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browse, DESKTOP, startBrowser } from "../web/browser.js";

const read = (path) => readFileSync(path, "utf8");
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

const WAYS = {
  "from a server": () => startBrowser("target/docs"),
  "from its files": () => browse(pathToFileURL("target/docs/index.html").href),
};

for (const [way, start] of Object.entries(WAYS)) {
  test(`the search finds the manual and each reference ${way}, with no network`, async (context) => {
    const browser = await start();
    context.after(browser.stop);
    const { page, faults } = await browser.open({ viewport: DESKTOP });
    await page.getByRole("button", { name: "Search" }).first().click();
    for (const [query, link] of [
      ["LEB128", "formats.html"],
      ["pioche_game_retract_chance", "reference/c.html"],
      ["BatchSettings", "reference/rust.html"],
      ["resample_from_infostate", "reference/python.html"],
    ]) {
      await page.getByRole("combobox").fill(query);
      await page.locator(`a[href*="${link}?h="]`).first().waitFor();
    }
    assert.deepEqual(
      faults.filter((fault) => !fault.startsWith("file:")),
      [],
    );
  });
}

test("a link into the repository shows the file", () => {
  assert.match(read("target/docs/c.html"), /href="[./]*source\/examples\/cpp.html"/);
  assert.match(read("target/docs/source/examples/cpp.html"), /href="cpp\/match.hpp.html"/);
  assert.match(read("target/docs/source/examples/cpp/match.hpp.html"), /#include/);
});

test("the C reference has every name of the header", () => {
  const header = read("include/pioche.h");
  const names = [/\b(pioche_\w+)\(/g, /\b(Pioche[A-Z]\w+)/g, /^#define (PIOCHE_\w+) \(?-?\d/gm];
  const anchors = matches(read("target/docs/reference/c.html"), / id="(\w+)"/g);
  for (const name of names.flatMap((pattern) => matches(header, pattern))) assert.ok(anchors.includes(name), name);
});

test("the Python reference has every name of the package", () => {
  const names = matches(/__all__ = \[.*?\]/s.exec(read("bindings/python/pioche/__init__.py"))[0], /"(\w+)"/g);
  const anchors = matches(read("target/docs/reference/python.html"), / id="pioche\.([\w.]+)"/g);
  for (const name of [...names, "Game.view"]) assert.ok(anchors.includes(name), name);
});
