// Records, out and in.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { inGame, onPage } from "./harness.js";
import { INSTANT, count, fromMenu, history, importRecord, moves, pick, press, storage, text, use } from "./page.js";
import { gameWhere, pioche, storedGame, waiting } from "./player.js";

const HOSTILE = "<img src=x onerror=alert(1)>";

inGame(
  "records go out and come in, and hostile text stays text",
  () => gameWhere("tausendeins", (_, moves) => moves > 4),
  async (page, game) => {
    assert.equal(await text(page, ".own .name"), HOSTILE);
    await fromMenu(page, "Export the record");
    await press(page, "Show it anyway");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.equal(await readFile(await download.path(), "utf8"), game.record());

    await press(page, "Close");
    await fromMenu(page, "Import a record");
    await page.getByRole("textbox").fill(`${game.record()}${HOSTILE}\n`);
    await press(page, "Open");
    assert.match(await text(page, "dialog .fault"), /^Line \d+.*<img src=x/);
    assert.equal(await count(page, "img"), 0);
    assert.deepEqual(await history(page), moves(game));

    const other = gameWhere("dog-cards", (_, moves) => moves > 4);
    const buffer = Buffer.from(`\ufeff${other.record()}# ${HOSTILE}\n`, "utf16le");
    await page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await pick(page, "seat1", "bot");
    await press(page, "Open");
    await page.waitForSelector('[data-game="dog-cards"][data-state="turn"]');
    assert.deepEqual((await storedGame(page)).position(), other.position());
    await fromMenu(page, "All games");
    assert.deepEqual([await count(page, ".stored"), await count(page, "img")], [2, 0]);
  },
  { names: [HOSTILE, HOSTILE] },
);

onPage("an import asks who plays, and until then shows and moves nothing", { stored: INSTANT }, async (page) => {
  const game = new pioche.Game("quelle-heure(players=3,first=2)", { seed: 1 });
  await importRecord(page, game);
  assert.deepEqual([await storage(page), await count(page, ".spot")], [{}, 0]);
  assert.equal(await count(page, '.home [name^="seat"]:checked'), 2);
  await page.locator("dialog").getByLabel("Name of player 3").fill("Oma");
  await press(page, "Open");
  assert.equal(await waiting(page), "covered");
  assert.equal(await text(page, ".cover h2"), "Pass the device to Oma");
  assert.deepEqual([await history(page), await count(page, ".hand [data-card]")], [[], 0]);
});

const GERMAN = { "pioche.settings": JSON.stringify({ language: "de" }) };

onPage("a record that cannot be played is explained in the player's language", { stored: GERMAN }, async (page) => {
  await press(page, "Protokoll importieren");
  for (const [record, fault] of [
    ["pioche 1\ngame Tausendeins\nseed 7\n1. play A♥", /^Zeile 4.*Herz-Ass nicht auf der Hand/],
    [new pioche.Game("tausendeins", { hostChance: true }).record(), /keinen Startwert/],
    ["", /Spiel/],
  ]) {
    await page.getByRole("textbox").last().fill(record);
    await use(page.locator("dialog .primary"));
    assert.match(await text(page, "dialog .fault"), fault);
  }
});

onPage("the record of a resigned game puts the winner above a higher score", { stored: INSTANT }, async (page) => {
  const game = gameWhere("dog-cards", ({ scores }) => scores[0] > scores[1]);
  game.resign(0);
  await importRecord(page, game);
  await press(page, "Open");
  assert.match(await text(page, "dialog.result"), /^Owl wins.Fox gives up./);
  assert.deepEqual(await page.locator(".standings .name").allTextContents(), ["Owl", "Fox"]);
});

onPage("the record of an abandoned game has no winner", { stored: INSTANT }, async (page) => {
  const game = new pioche.Game("tausendeins", { seed: 1 });
  game.abandon();
  await importRecord(page, game);
  await press(page, "Open");
  assert.match(await text(page, "dialog.result"), /called off/);
  assert.equal(await count(page, ".standings .winner"), 0);
});
