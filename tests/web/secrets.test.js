// No hand is shown to the others at a device, and no take-back cheats them.

import assert from "node:assert/strict";
import { inGame } from "./harness.js";
import { count, fromMenu, history, moves, offerOf, playFirst, press, text } from "./page.js";
import { gameWhere, offering, pioche, storedGame, waiting } from "./player.js";

const TWO = { people: [0, 1] };

/** How many cards of a seat's Tausendeins hand have left any trace in the page. */
async function traces(page, seat) {
  const [html, { hands }] = [await page.content(), (await storedGame(page)).position()];
  const held = pioche.catalogue()[0].cards.filter(({ name }) => hands[seat].includes(name));
  return held.filter(({ name, label, id }) =>
    [`"${name}"`, ` ${name}"`, label, `card-suit-${id}"`].some((trace) => html.includes(trace)),
  ).length;
}

inGame(
  "a passed device shows each hand only to its owner",
  () => new pioche.Game("tausendeins", { seed: 3 }),
  async (page) => {
    for (const seat of [0, 1]) {
      assert.equal(await waiting(page), "covered");
      assert.deepEqual([await traces(page, 0), await traces(page, 1)], [0, 0]);
      await page.reload();
      await press(page, "Show my cards");
      assert.deepEqual([await traces(page, seat), await traces(page, 1 - seat)], [8, 0]);
      await press(page, "Hint");
      await page.waitForSelector(".hinted");
      if (seat === 0) await playFirst(page, "play");
    }
  },
  TWO,
);

inGame(
  "the list of moves closes with the cover, and no longer tells what was picked",
  () => gameWhere("dog-cards", offering("pick")),
  async (page) => {
    await press(page, "Show my cards");
    // Time stands still until the list is open.
    await page.evaluate(() => {
      const [later, held] = [setTimeout, []];
      window.setTimeout = (act) => held.push(act);
      window.goOn = () => held.forEach((act) => (window.setTimeout = later.bind(window))(act));
    });
    await playFirst(page, "pick");
    await fromMenu(page, "Moves so far");
    assert.match(await text(page, ".history li:first-child"), /^Fox picks the /);
    await page.evaluate(() => window.goOn());
    assert.equal(await waiting(page), "covered");
    assert.equal(await count(page, "dialog"), 0);
    await fromMenu(page, "Moves so far");
    assert.equal(await text(page, ".history li:first-child"), "Fox picks a card.");
    assert.doesNotMatch(await page.content(), /picks the |Pick the /);
  },
  { ...TWO, pace: "fast" },
);

inGame(
  "an export warns before any of the record is in the page, and the others are told",
  () => gameWhere("dog-cards", (game) => moves(game).some((move) => move.startsWith("pick"))),
  async (page, game) => {
    await fromMenu(page, "Export the record");
    assert.doesNotMatch(await page.content(), /pick \w|seed/);
    await press(page, "Show it anyway");
    assert.equal(await page.getByRole("textbox").inputValue(), game.record());
    await press(page, "Close");
    assert.match(await text(page, ".cover li:last-child"), /opened the record/);
    await page.reload();
    assert.match(await text(page, ".cover li:last-child"), /opened the record/);
  },
  TWO,
);

/** With the stock gone, a trick draws nothing, so each card of it shows its own player nothing new. */
const lateLead = () =>
  gameWhere("tausendeins(target=0)", (game, moves) => {
    if (moves < 10 || game.view(0).phase !== "lead" || game.view(0).melds.length > 0) return false;
    const trial = game.copy();
    for (let turns = 0; turns < 2; turns++) trial.apply(offerOf(trial.view(trial.turn), "play"));
    return trial.turn === 1;
  });

inGame(
  "each take-back between people needs the other's consent, is asked under the cover, and is announced",
  lateLead,
  async (page, game) => {
    for (let turns = 0; turns < 2; turns++) {
      await press(page, "Show my cards");
      await playFirst(page, "play");
    }
    assert.equal(await waiting(page), "turn");
    const made = await history(page);
    await press(page, "Take back");
    assert.equal(await text(page, ".cover h2"), "Fox, may Owl take a move back?");
    assert.deepEqual([await traces(page, 0), await traces(page, 1)], [0, 0]);
    await press(page, "Yes");
    assert.deepEqual(await history(page), made.slice(0, -1));

    await press(page, "Show my cards");
    await press(page, "Take back");
    await press(page, "Take back");
    assert.equal(await text(page, ".cover h2"), "Fox, do you want to take your move back?");
    await press(page, "Yes");
    assert.equal(await text(page, ".cover h2"), "Owl, may Fox take a move back?");
    await press(page, "No");
    assert.deepEqual(await history(page), made.slice(0, -1));
    for (const name of ["Take back", "Yes", "Yes"]) await press(page, name);
    assert.deepEqual(await history(page), moves(game));
    await page.reload();
    await waiting(page);
    const lines = await page.locator(".cover li").allTextContents();
    assert.deepEqual(lines.slice(-2), ["Owl takes a move back.", "Fox takes a move back."]);

    await press(page, "Show my cards");
    await fromMenu(page, "Resign");
    await press(page, "Fox gives up");
    assert.equal(await text(page, ".result .note"), "Fox gives up.");
    const log = await page.locator(".log li").allTextContents();
    assert.deepEqual(log.slice(-3, -1), ["Fox takes a move back.", "Fox gives up."]);
  },
  TWO,
);

inGame(
  "everyone else must agree, and hears that a card was seen",
  () => new pioche.Game("dog-cards(players=3)", { seed: 1 }),
  async (page) => {
    await press(page, "Show my cards");
    await playFirst(page, "discard");
    await press(page, "Take back");
    await press(page, "Yes");
    assert.match(await text(page, ".cover"), /^Owl, may Fox.*Fox has seen a new card/);
    await press(page, "Yes");
    assert.match(await text(page, ".cover"), /^Bear, may Fox/);
    assert.equal((await history(page)).length, 1);
    await press(page, "Yes");
    assert.deepEqual(await history(page), []);
  },
  { people: [0, 1, 2] },
);

inGame(
  "against bots the arrow shows whether it can be used, and a player may choose to be forgiven",
  () => new pioche.Game("dog-cards", { seed: 1 }),
  async (page) => {
    const isUsable = () => page.locator("#undo").isEnabled();
    assert.equal(await isUsable(), false);
    await press(page, "Take back");
    assert.match(await text(page, "dialog"), /no move to take back/);
    await press(page, "Close");
    await playFirst(page, "discard");
    await waiting(page);
    assert.equal(await isUsable(), false);
    await press(page, "Take back");
    assert.match(await text(page, "dialog"), /not be fair/);
    assert.ok((await history(page)).length >= 2);
    await press(page, "Always allow it against bots");
    assert.deepEqual(await history(page), []);

    await page.reload();
    await waiting(page);
    await playFirst(page, "discard");
    await waiting(page);
    assert.equal(await isUsable(), true);
    await press(page, "Take back");
    assert.deepEqual(await history(page), []);
    assert.equal(await text(page, ".news"), "Fox takes a move back.");
  },
);

inGame(
  "a move that showed nothing is taken back at once",
  () => gameWhere("quelle-heure", offering("shift"), "random"),
  async (page, game) => {
    await playFirst(page, "shift");
    await press(page, "Take back");
    assert.deepEqual(await history(page), moves(game));
  },
);
