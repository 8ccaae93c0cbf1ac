// Where the bots think, so that the table never waits for them. A new task ends the one before.

import { load } from "./pioche/index.js";

const MOVE_MS = 500;
const REVIEW_MS = 6000;
const SLICE_MS = 25;

const loading = load();
let latest = 0;

/**
 * Thinks to the end, and returns false if another task came first.
 * @param {import("./pioche/index.js").Bot} bot
 * @param {number} id
 */
async function finish(bot, id) {
  while (id === latest) {
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) if (bot.think(8)) return true;
    await new Promise((resume) => setTimeout(resume));
  }
  return false;
}

/**
 * The iterations a move that let this device review a game in about REVIEW_MS.
 * @param {Pioche} pioche
 * @param {Game} game
 * @param {number} seat
 */
function affordable(pioche, game, seat) {
  const trial = 8;
  const bot = new pioche.Bot("expert", { iterations: trial });
  const began = performance.now();
  bot.review(game, seat);
  bot.free();
  return Math.min(20_000, Math.max(100, Math.round((trial * REVIEW_MS) / (performance.now() - began))));
}

/** @param {MessageEvent<import("./thinker.js").Task & {id: number, seed: number}>} message */
self.onmessage = async ({ data: { id, save, seed, level, review } }) => {
  latest = id;
  try {
    const pioche = await loading;
    const game = pioche.Game.load(save);
    const budget = review === undefined ? { timeMs: MOVE_MS } : { iterations: affordable(pioche, game, review) };
    const bot = new pioche.Bot(level, { seed, ...budget });
    if (review === undefined) bot.start(game);
    else bot.startReview(game, review);
    if (game.legalMoves().length === 1 && review === undefined) self.postMessage({ id, answer: bot.best() });
    else if (await finish(bot, id))
      self.postMessage({ id, answer: review === undefined ? bot.best() : bot.mistakes() });
    bot.free();
    game.free();
  } catch (error) {
    self.postMessage({ id, fault: String(error) });
  }
};
