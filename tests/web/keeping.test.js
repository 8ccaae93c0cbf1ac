// No game is lost: several games, other tabs, damaged storage, and what earlier releases stored.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inGame, onPage } from "./harness.js";
import {
  INSTANT,
  count,
  fromMenu,
  history,
  importRecord,
  moves,
  offerOf,
  otherTab,
  pick,
  playFirst,
  press,
  storage,
  text,
  use,
} from "./page.js";
import {
  KEY,
  asStored,
  gameIn,
  gameWhere,
  make,
  pioche,
  playedGame,
  storedEntry,
  storedGame,
  visiting,
  waiting,
} from "./player.js";

const midGame = () => gameWhere("dog-cards(players=3)", (_, moves) => moves > 20);

async function discard(page) {
  await waiting(page);
  await playFirst(page, "discard");
  await waiting(page);
}

inGame("a reload brings the same table back", midGame, async (page, game) => {
  await discard(page);
  const table = () => page.locator(".spot").evaluateAll((spots) => spots.map((each) => each.ariaLabel));
  const [before, made] = [await table(), await history(page)];
  await page.reload();
  await waiting(page);
  assert.ok(made.length >= game.history().length + 3);
  assert.deepEqual([await table(), await history(page)], [before, made]);
});

inGame("Play, Enter in a name and an import all leave an unfinished game as it was", midGame, async (page, game) => {
  const before = await storage(page);
  await fromMenu(page, "All games");
  await page.getByLabel("Name of player 1").fill("Mila");
  await page.keyboard.press("Enter");
  assert.deepEqual(await storage(page), before);
  await press(page, "Play");
  await waiting(page);
  await page.goBack();
  await importRecord(page, playedGame("tausendeins(target=0)", ["medium", "medium"]));
  await press(page, "Open");
  await press(page, "All games");

  const titles = (list) => page.locator(`[aria-label="${list}"] .stored > b`).allTextContents();
  assert.deepEqual(await titles("Carry on"), ["Tausendeins", "Dog Cards"]);
  assert.deepEqual(await titles("Finished games"), ["Tausendeins"]);
  assert.equal((await storage(page))[KEY], before[KEY]);
  await use(page.locator(".stored", { hasText: "Dog Cards" }));
  assert.deepEqual(await history(page), moves(game));
});

const FIVE = Object.fromEntries(
  [..."ABCDE"].map((name, at) => [
    `pioche.game.${name}`,
    asStored(new pioche.Game("tausendeins", { seed: 1 }), { names: [name], playedAt: at + 1 }),
  ]),
);
onPage("a long list unfolds, and a game is deleted only when that is confirmed", { stored: FIVE }, async (page) => {
  await press(page, "2 more");
  assert.deepEqual(await page.locator(".standing > :first-child .name").allTextContents(), [..."EDCBA"]);
  await press(page, "Delete: Tausendeins (B, Owl)");
  await press(page, "Cancel");
  assert.deepEqual(await storage(page), FIVE);
  await press(page, "Delete: Tausendeins (B, Owl)");
  await press(page, "Delete");
  assert.deepEqual(
    Object.keys(await storage(page)).sort(),
    [..."ACDE"].map((name) => `pioche.game.${name}`),
  );
});

inGame("an older tab stops, and a change of language there writes nothing", midGame, async (page) => {
  const newer = await otherTab(page);
  await discard(newer);
  const stored = await storage(newer);
  await page.getByText("has gone on in another tab").waitFor();
  await press(page, "Menu");
  await pick(page, "language", "de");
  assert.equal(await waiting(page), "turn");
  assert.deepEqual(await storage(page), stored);
});

/** As when a phone has frozen the tab. */
const missStorageEvents = () => addEventListener("storage", (event) => event.stopImmediatePropagation());

onPage(
  "a tab that has missed the news cannot move, resign or change a setting over it",
  () => ({ ...visiting(midGame()), prepare: missStorageEvents }),
  async (page) => {
    await waiting(page);
    const newer = await otherTab(page);
    for (const isResigning of [false, true]) {
      const view = (await storedGame(page)).view(0);
      if (isResigning) await fromMenu(page, "Resign");
      await discard(newer);
      const stored = await storage(newer);
      await (isResigning ? press(page, "Resign") : make(page, view, offerOf(view, "discard")));
      await press(page, "Play here");
      assert.equal(await waiting(page), "turn");
      assert.deepEqual(await storage(page), stored);
    }
    await press(newer, "Menu");
    await pick(newer, "takeBacks", "forgiving");
    await press(page, "Menu");
    await pick(page, "pace", "slow");
    const { takeBacks, pace } = JSON.parse(await page.evaluate(() => localStorage.getItem("pioche.settings")));
    assert.deepEqual([takeBacks, pace], ["forgiving", "slow"]);
  },
);

const sound = asStored(new pioche.Game("tausendeins", { seed: 1 }));
const changed = (changes) => JSON.stringify({ ...JSON.parse(sound), ...changes });

onPage(
  "an old damage notice does not delete what has been stored there since",
  { stored: { [KEY]: "{" }, prepare: missStorageEvents },
  async (page) => {
    await press(page, "Delete");
    await (await otherTab(page)).evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, sound]);
    await page.waitForFunction((key) => localStorage.getItem(key) !== "{", KEY);
    await press(page, "Delete");
    assert.deepEqual(await storage(page), { [KEY]: sound });
    assert.deepEqual([await count(page, ".damage"), await count(page, ".stored")], [0, 1]);
  },
);

const UNREADABLE = {
  "pioche.game": sound.slice(0, 30),
  "pioche.damaged.1": "null",
  "pioche.game.a": sound.replace(/(?<="save":".{12})./, (old) => (old === "A" ? "B" : "A")),
  "pioche.game.b": changed({ players: [] }),
  "pioche.game.c": sound.replaceAll("skill-2", "skill-11"),
  "pioche.game.d": changed({ playedAt: "soon" }),
  "pioche.game.e": changed({ notes: [{ after: 0, word: "what" }] }),
  "pioche.game.f": changed({ reviews: { 0: [null] } }),
  "pioche.game.g": changed({ version: 3 }),
};
onPage(
  "stored games that cannot be read are reported in the player's language, and kept until they are deleted",
  { stored: { "pioche.settings": "[[", ...UNREADABLE }, locale: "fr" },
  async (page) => {
    await page.waitForSelector(".damage");
    const notices = await page.locator(".damage p").allTextContents();
    assert.equal(notices.filter((notice) => notice.includes("est illisible")).length, 8);
    assert.equal(notices.filter((notice) => notice.includes("version plus récente")).length, 1);
    await press(page, "Jouer");
    await waiting(page);
    const texts = Object.values(await storage(page));
    assert.ok(Object.values(UNREADABLE).every((each) => texts.includes(each)));
    await page.goBack();
    await press(page, "Supprimer");
    await press(page, "Supprimer");
    assert.deepEqual([await count(page, ".damage"), await count(page, ".stored")], [8, 1]);
  },
);

const golden = (name) => JSON.parse(readFileSync(new URL(`../golden/${name}`, import.meta.url), "utf8"));
const FIRST = golden("web-table-1.storage");

onPage("what release 0.1.0 stored opens whole, where its tabs cannot reach it", { stored: FIRST }, async (page) => {
  const old = JSON.parse(FIRST["pioche.game"]);
  assert.equal(await waiting(page), "turn");
  assert.equal(await text(page, ".own .name"), "Zoë");
  assert.deepEqual(await history(page), moves(gameIn(old)));
  await discard(page);
  const seats = (await storedEntry(page)).players.map(({ name, bot, level }) => [name, bot, level]);
  assert.deepEqual(seats, [
    ["Zoë", false, "medium"],
    ["", true, "medium"],
    ["", true, "medium"],
  ]);

  const [made, address] = [await history(page), page.url()];
  await page.evaluate((text) => localStorage.setItem("pioche.game", text), FIRST["pioche.game"].replace("Zoë", "Ben"));
  await page.reload();
  await waiting(page);
  assert.deepEqual([await history(page), page.url()], [made, address]);
  await fromMenu(page, "All games");
  assert.equal(await count(page, ".stored"), 2);
  assert.equal(await page.getByLabel("Skill of Owl").inputValue(), "7");
});

const SECOND = golden("web-table-2.storage");

onPage(
  "what version 2 stored opens whole: a review, notes, skills and an online seat",
  { stored: SECOND },
  async (page) => {
    // The online seat's server is silent.
    await page.routeWebSocket(/api/, () => {});
    await page.reload();
    const open = async (title) => {
      await use(page.locator(".stored", { hasText: title }));
      await waiting(page);
    };
    await open("Dog Cards");
    assert.equal(await text(page, ".cover li:last-child"), "Zoë takes a move back.");
    await page.goBack();
    await open("Tausendeins");
    await press(page, "Review");
    assert.equal(await count(page, ".mistake"), (await storedEntry(page)).reviews[0].length);
    await page.goBack();
    await open("Quelle heure");
    await press(page, "Close");
    await fromMenu(page, "Links to this table");
    assert.equal(await count(page, ".invitations li"), 2);
    const { "pioche.settings": settings, ...games } = SECOND;
    assert.deepEqual(
      [await storage(page), await page.evaluate(() => localStorage["pioche.settings"])],
      [games, settings],
    );
  },
);

const refuseStorage = () =>
  (Storage.prototype.setItem = () => {
    throw new DOMException("full", "QuotaExceededError");
  });

onPage(
  "a full browser leaves a game of release 0.1.0 where it is",
  { stored: FIRST, prepare: refuseStorage },
  async (page) => {
    assert.equal(await waiting(page), "turn");
    assert.deepEqual(await storage(page), { "pioche.game": FIRST["pioche.game"] });
  },
);

onPage(
  "a browser that stores nothing still plays, says so, and keeps the game for the visit",
  { stored: INSTANT, prepare: refuseStorage },
  async (page) => {
    await press(page, "Play");
    assert.equal(await waiting(page), "turn");
    const hand = await page.locator(".own").innerHTML();
    await press(page, "Not saved");
    assert.ok(await page.getByText("will not store the game").isVisible());
    await page.goBack();
    await use(page.locator(".stored", { hasText: "Not saved" }));
    await waiting(page);
    assert.equal(await page.locator(".own").innerHTML(), hand);
  },
);

onPage("the address of another device's game says so", { address: "#game=pioche.game.none" }, async (page) => {
  assert.match(await text(page, "dialog"), /not stored on this device/);
});
