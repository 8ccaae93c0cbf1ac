// The page's side of worker.js. The promise of a task that a later one ends is never settled.

/** @typedef {{save: Uint8Array, level: string, review?: number}} Task */

/** @type {Worker | undefined} */
let worker;
let id = 0;

/** @param {Task} task @returns {Promise<any>} */
function ask(task) {
  const thinker = (worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
  return new Promise((resolve, reject) => {
    thinker.onerror = (event) => reject(new Error(event.message || "the bots' worker could not start"));
    thinker.onmessage = ({ data }) => {
      if (data.id !== id) return;
      if (data.fault) reject(new Error(data.fault));
      else resolve(data.answer);
    };
    thinker.postMessage({ ...task, id: ++id, seed: crypto.getRandomValues(new Uint32Array(1))[0] });
  });
}

/**
 * A bot is only ever given what the mover knows.
 * @param {Game} game
 * @param {string} level
 * @returns {Promise<{number: number}>}
 */
export const choose = (game, level) => ask({ save: game.save(), level });

/** @param {Game} game @param {number} seat @returns {Promise<Mistake[]>} */
export const review = (game, seat) => ask({ save: game.save(), level: "expert", review: seat });
