// `make docs` refuses each kind of fault. Each is put into a copy of the repository.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { stripVTControlCharacters } from "node:util";

const git = (...words) => execFileSync("git", words, { encoding: "utf8" });
const FILES = git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0").filter(existsSync);

// The copy borrows the tools and rustdoc's pages, and `-o` keeps make from making them again.
const [TOOLS, CARGO] = [resolve("target/docs-work/venv"), resolve("target/docs-work/cargo")];
const MAKE = ["docs", `DOCS_TOOLS=${TOOLS}`, `DOCS_CARGO=${CARGO}`, "-o", "rustdoc", "-o", `${TOOLS}/installed`];

const FAULTS = {
  "a page that the navigation lacks": ["docs/stray.md", "# Stray", /lack docs\/stray.md/],
  "a link to no page": ["docs/rules.md", "[x](absent.md)", /absent.md/],
  "a link to no heading": ["docs/rules.md", "[x](c.md#absent)", /c.md#absent/],
  "a link to no file of the repository": ["docs/rules.md", "[x](../src/absent.rs)", /src\/absent.rs/],
  "a script that is not there": ["docs/rules.md", '<script src="absent.js"></script>', /absent.js leads nowhere/],
  "a picture from the network": ["docs/rules.md", "![x](https://example.invalid/x.png)", /needs the network/],
};

for (const [fault, [file, text, complaint]] of Object.entries(FAULTS)) {
  test(`${fault} fails the build`, (context) => {
    const copy = mkdtempSync(join(tmpdir(), "pioche-"));
    context.after(() => rmSync(copy, { recursive: true }));
    for (const each of FILES) cpSync(each, join(copy, each));
    git("init", "--quiet", copy);
    appendFileSync(join(copy, file), `\n${text}\n`);

    const { status, stdout, stderr } = spawnSync("make", MAKE, { cwd: copy, encoding: "utf8" });
    assert.notEqual(status, 0);
    assert.match(stripVTControlCharacters(stdout + stderr), complaint);
  });
}
