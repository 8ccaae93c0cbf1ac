// The page's side of worker.js. While there is no working worker, the page thinks for itself and starts another.

import { think } from "./thinking.js";

/** A smaller loss is within the noise of a short search. */
const LEAST_LOSS = 0.02;
const MOST_MISTAKES = 5;
/**
 * The reasons of moves that only pass the time. An expert may shift a card back and forth for dozens of turns, which
 * looks like a stuck game, so neither hints nor reviews advise it.
 */
const WAITING = ["avoids_ghost", "keeps_hand_small"];

/** @type {Worker | null} */
let worker = null;
let isReady = false;
let nextId = 0;
/**
 * Who waits for each task. They are given null if no answer will come.
 * @type {Map<number, (answer: unknown) => void>}
 */
const waiting = new Map();

function stopWorker() {
  worker?.terminate();
  [worker, isReady] = [null, false];
  for (const give of waiting.values()) give(null);
}

export function startWorker() {
  if (worker) return;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => {
    event.preventDefault();
    stopWorker();
  };
  worker.onmessage = ({ data }) => {
    if (data === "ready") isReady = true;
    else if (data === "failed") stopWorker();
    else waiting.get(data.id)?.(data.answer);
  };
}

/** @param {import("./thinking.js").Task} task @param {AbortSignal} signal */
async function askWorker(task, signal) {
  const id = nextId++;
  const cancel = () => {
    worker?.postMessage({ id });
    waiting.get(id)?.(null);
  };
  signal.addEventListener("abort", cancel);
  worker?.postMessage({ id, task });
  const answer = await new Promise((give) => waiting.set(id, give));
  waiting.delete(id);
  signal.removeEventListener("abort", cancel);
  return answer;
}

/**
 * @param {Pioche} pioche
 * @param {Game} game
 * @param {{level: string, review?: number}} wish
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
async function ask(pioche, game, wish, signal) {
  const task = { ...wish, save: game.save(), seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  startWorker();
  const answer = isReady ? await askWorker(task, signal) : null;
  signal.throwIfAborted();
  return answer ?? think(pioche, task, signal);
}

/**
 * A bot is only ever given what the mover knows.
 * @param {Pioche} pioche
 * @param {Game} game
 * @param {string} level
 * @param {AbortSignal} signal
 * @returns {Promise<{number: number}>}
 */
export const choose = (pioche, game, level, signal) => ask(pioche, game, { level }, signal);

/**
 * An expert's move, or where that would only wait, the move of skill 9, which never does.
 * @param {Pioche} pioche
 * @param {Game} game
 * @param {AbortSignal} signal
 */
export async function advise(pioche, game, signal) {
  const move = await choose(pioche, game, "expert", signal);
  return WAITING.includes(game.reason(move.number).code) ? choose(pioche, game, "skill-9", signal) : move;
}

/**
 * A seat's costliest moves.
 * @param {Pioche} pioche
 * @param {Game} game
 * @param {number} seat
 * @param {AbortSignal} signal
 * @returns {Promise<Mistake[]>}
 */
export async function review(pioche, game, seat, signal) {
  /** @type {import("../pioche/index.js").Mistake[]} */
  const mistakes = await ask(pioche, game, { level: "expert", review: seat }, signal);
  return mistakes
    .filter(({ index, best, loss }) => loss >= LEAST_LOSS && !WAITING.includes(game.reason(best.number, index).code))
    .slice(0, MOST_MISTAKES)
    .map(({ index, played, best, loss }) => ({ index, played: played.number, best: best.number, loss }));
}
