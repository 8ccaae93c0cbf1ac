// The review of a finished game.

import assert from "node:assert/strict";
import { inGame } from "./harness.js";
import { cardsAt, count, press, status, text, use } from "./page.js";
import { pioche, playedGame, storedEntry, storedGame } from "./player.js";

const carelessGame = () => playedGame("tausendeins(target=0)", ["random", "random"]);

async function review(page) {
  await press(page, "Review");
  await page.waitForSelector(".mistake", { timeout: 120_000 });
  return (await storedEntry(page)).reviews[0];
}

inGame("a review gives reasons, is stored, and leaves the finished game as it is", carelessGame, async (page, game) => {
  const [{ index, best }] = await review(page);
  const [reason, listed] = [game.reasonText(best, null, index), await text(page, ".review")];
  assert.equal(await text(page, ".mistake:first-child .reason"), reason);
  await use(page.locator(".mistake").first());
  assert.match(await status(page), /^Better: /);
  assert.deepEqual([await text(page, ".prompt .reason"), await count(page, ".own .selected")], [reason, 1]);

  assert.equal(await page.locator("#undo").isEnabled(), false);
  await press(page, "Take back");
  assert.match(await text(page, "dialog"), /finished game stays/);
  await press(page, "Close");
  await press(page, "Back");
  assert.equal(await text(page, ".review"), listed);
  assert.deepEqual((await storedGame(page)).save(), game.save());

  await page.goto(new URL("/", page.url()).href);
  await use(page.locator('[aria-label="Finished games"] .stored'));
  await press(page, "Review");
  assert.equal(await text(page, ".review"), listed);
});

inGame(
  "a review does not blame a player for not waiting, which no hint advises",
  () => playedGame("quelle-heure", ["skill-9", "skill-9"], 10),
  async (page, game) => {
    const isWaiting = ({ index, best }) => game.reason(best, index).code === "avoids_ghost";
    assert.ok(new pioche.Bot("expert", { iterations: 100, seed: 10 }).review(game, 0).slice(0, 5).some(isWaiting));
    await press(page, "Review");
    await page.waitForSelector(".review:not(:has(progress))", { timeout: 120_000 });
    assert.deepEqual((await storedEntry(page)).reviews[0].filter(isWaiting), []);
  },
);

/** The careless game, resigned before its last move. */
function resignedGame() {
  const game = carelessGame();
  game.undo();
  game.resign(0);
  return game;
}

inGame("the review of a resigned game goes back to the very move", resignedGame, async (page, game) => {
  const [{ index }] = await review(page);
  await use(page.locator(".mistake").first());
  while (game.history().length > index) game.undo();
  assert.deepEqual((await cardsAt(page, ".own .hand")).sort(), game.position().hands[0].sort());
});
