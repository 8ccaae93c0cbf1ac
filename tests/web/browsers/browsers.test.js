// In Firefox and in WebKit, a game on the device and a game online, both by clicking.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, makeBotsMove, pioche, playOut, storedGame, waiting } from "../player.js";
import { startReferee } from "../referee.js";
import { BROWSERS, launch } from "./webdriver.js";

async function press(page, selector) {
  await page.waitForFunction(
    (selector) =>
      document.querySelector(selector)?.scrollIntoView({ block: "center" }) ??
      Boolean(document.querySelector(selector)),
    selector,
  );
  await click(page, selector);
}

const result = async (page) =>
  (await page.waitForFunction(() => document.querySelector("dialog.result h2")?.textContent)).jsonValue();

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays Quelle heure to its end on the device, and Tausendeins online`, async (t) => {
    const referee = await startReferee();
    t.after(referee.stop);
    const page = await launch(t, browser);
    await page.goto(referee.origin);
    await page.evaluate(() =>
      localStorage.setItem("pioche.settings", JSON.stringify({ pace: "instant", language: "en" })),
    );
    await page.reload();

    await page.waitForFunction(() => document.querySelector('[name="where"]'));
    await press(page, '.tile:has([value="quelle-heure"])');
    await press(page, ".start");
    await waiting(page);
    await press(page, "#hint");
    await page.waitForFunction(() => document.querySelector(".reason").textContent);
    await page.reload();
    const game = await playOut(page);
    assert.equal(game.name, "quelle-heure");
    assert.equal(await result(page), ["Fox wins.", "Owl wins."][game.winners[0]] ?? "Nobody wins.");

    const [link] = await referee.create({ game: "tausendeins(target=0)", seats: [{}] });
    await page.goto(link);
    await page.waitForFunction(() => document.querySelector('[data-game="tausendeins"]'));
    const bot = new pioche.Bot("medium", { seed: 1 });
    for (let moves = 0; moves < 12; moves++) {
      assert.equal(await waiting(page), "turn");
      await makeBotsMove(page, await storedGame(page), bot);
    }
    assert.match(await result(page), /wins\.$/);
    assert.equal((await storedGame(page)).viewer, 0);
  });
}
