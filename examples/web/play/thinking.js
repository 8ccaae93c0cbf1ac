// A bot's move or a review, in slices that leave time for other work. It runs in the worker, or else in the page.

const MOVE_MS = 500;
const REVIEW_MS = 6000;
const SLICE_MS = 20;

/** @typedef {{save: Uint8Array, seed: number, level: string, review?: number}} Task `review` is a seat */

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

/** @param {import("../pioche/index.js").Bot} bot @param {AbortSignal} signal */
async function finish(bot, signal) {
  for (;;) {
    signal.throwIfAborted();
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) if (bot.think(8)) return;
    await new Promise((resume) => setTimeout(resume));
  }
}

/** @param {Pioche} pioche @param {Task} task @param {AbortSignal} signal */
export async function think(pioche, { save, seed, level, review }, signal) {
  const game = pioche.Game.load(save);
  const budget = review === undefined ? { timeMs: MOVE_MS } : { iterations: affordable(pioche, game, review) };
  const bot = new pioche.Bot(level, { seed, ...budget });
  try {
    if (review === undefined) bot.start(game);
    else bot.startReview(game, review);
    if (review !== undefined || game.legalMoves().length > 1) await finish(bot, signal);
    return review === undefined ? bot.best() : bot.mistakes();
  } finally {
    bot.free();
    game.free();
  }
}
