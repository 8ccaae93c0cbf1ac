// A host that comes and goes: the bots' worker, installing, playing offline, and updates.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { startBrowser } from "./browser.js";
import { INSTANT, count, fromMenu, history, otherTab, press, storage, text } from "./page.js";
import { SITE, makeBotsMove, pioche, playOut, storedGame, visiting, waiting } from "./player.js";

const deal = () => new pioche.Game("tausendeins(target=0)", { seed: 2 });

/** A copy of the site in a folder of its host, where `host.isDown` says which paths cannot be reached. */
async function hosted(t, isDown = () => false) {
  const root = mkdtempSync(join(tmpdir(), "pioche-site-"));
  const host = { folder: join(root, "cards"), isDown };
  cpSync(SITE, host.folder, { recursive: true });
  const browser = await startBrowser(root, (path) => host.isDown(path));
  t.after(() => browser.stop().finally(() => rmSync(root, { recursive: true })));
  host.open = async ({ address = "", ...options }) => {
    const { page, faults } = await browser.open({ address: `cards/${address}`, ...options });
    t.after(() =>
      assert.deepEqual(
        faults.filter((fault) => !/net::ERR_|cannot load the package/.test(fault)),
        [],
      ),
    );
    return page;
  };
  return host;
}

async function move(page) {
  assert.equal(await waiting(page), "turn");
  await makeBotsMove(page, await storedGame(page), new pioche.Bot("medium", { seed: 1 }));
  assert.equal(await waiting(page), "turn");
}

const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

function countAnswers() {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      this.addEventListener("message", ({ data }) => data.answer && window.answers++);
    }
  };
}

for (const file of ["worker.js", "pioche.wasm"]) {
  test(`bots play on while their worker lacks ${file}, and it comes back with the host`, async (t) => {
    let loads = 0;
    // The page's own engine is the first to ask for the module.
    const host = await hosted(t, (path) => path.endsWith(`/${file}`) && (file === "worker.js" || loads++ > 0));
    const page = await host.open({ ...visiting(deal()), prepare: countAnswers });
    await move(page);
    await move(page);
    assert.deepEqual([await page.evaluate(() => window.answers), await count(page, "dialog")], [0, 0]);
    host.isDown = () => false;
    for (let hints = 0; !(await page.evaluate(() => window.answers)); hints++) {
      assert.ok(hints < 20, "the worker stays dead");
      await press(page, "Hint");
      await page.waitForSelector(".reason:not(:empty)");
    }
  });
}

test("an engine that does not load is reported in the player's language", async (t) => {
  const host = await hosted(t, (path) => path.endsWith(".wasm"));
  const page = await host.open({ locale: "de" });
  assert.match(await text(page, "dialog p"), /^Die Spiele ließen sich nicht laden\. [^.]*\.$/);
});

test("a static host offers no online play", async (t) => {
  const page = await (await hosted(t)).open({ stored: { "pioche.settings": JSON.stringify({ where: "online" }) } });
  await page.waitForLoadState("networkidle");
  assert.deepEqual([await count(page, '[name="where"]'), await text(page, ".start")], [0, "Play"]);
  await page.goto(`${page.url()}#table=1a&token=b`);
  await page.getByText("This site has no online play.").waitFor();
});

test("the page can be installed, and then plays a whole game with no host", async (t) => {
  const host = await hosted(t);
  const settings = JSON.stringify({
    ...JSON.parse(INSTANT["pioche.settings"]),
    options: { "tausendeins.target": "0" },
  });
  const page = await host.open({ stored: { "pioche.settings": settings }, serviceWorkers: "allow" });
  await cached(page);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data, url } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  host.isDown = () => true;

  const { icons, start_url: start, display } = JSON.parse(data);
  assert.equal(display, "standalone");
  const app = await otherTab(page, new URL(start, url).href);
  for (const { src, sizes } of icons) {
    const measure = async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    };
    assert.equal(await app.evaluate(measure, src), sizes);
  }
  await press(app, "Play");
  assert.equal((await playOut(app)).history().length, 24);
});

test("an update comes whole or not at all, waits to be asked for, and keeps every game", async (t) => {
  const host = await hosted(t);
  const page = await host.open({ ...visiting(deal()), serviceWorkers: "allow" });
  await cached(page);
  await move(page);
  const [stored, made] = [await storage(page), await history(page)];
  const isNew = (tab) => tab.evaluate(() => window.isNewRelease === true);
  const lookForUpdate = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((resume) => setTimeout(resume, 20));
    });

  appendFileSync(join(host.folder, "main.js"), "window.isNewRelease = true;\n");
  execFileSync(fileURLToPath(new URL("../../tools/stamp-site", import.meta.url)), [host.folder]);
  host.isDown = (path) => path.endsWith(".wasm");
  await lookForUpdate();
  await page.reload();
  assert.deepEqual([await waiting(page), await isNew(page)], ["turn", false]);

  host.isDown = () => false;
  const home = await otherTab(page);
  await fromMenu(home, "All games");
  for (let tries = 0; (await count(home, ".update")) === 0; tries++) {
    assert.ok(tries < 50, "no update is offered");
    await lookForUpdate();
  }
  assert.deepEqual([await isNew(page), await isNew(home)], [false, false]);
  host.isDown = () => true;
  await press(home, "A new version is ready. Update");
  for (const tab of [page, home]) await tab.waitForFunction(() => window.isNewRelease);
  assert.deepEqual([await waiting(page), await storage(page), await history(page)], ["turn", stored, made]);
  await move(page);
  assert.equal(await page.evaluate(async () => (await caches.keys()).length), 1);
});
