// Bots. WebAssembly has no clock, so a budget in time is kept here, between short slices of thinking.

import * as check from "./arguments.js";
import { PiocheError } from "./error.js";
import { handleOf, moveOf } from "./game.js";
import { disposable } from "./values.js";

/** @import { Engine, Handle } from "./engine.js" */

const UNLIMITED = 2n ** 64n - 1n;
const DEFAULT_ITERATIONS = 1000;
const SLICE = 4n;
const HINT = { move: 0, value: 4, exact: 8, size: 12 };
const MISTAKE = { index: 0, played: 4, best: 8, loss: 12, exact: 16, size: 20 };

/** @param {Engine} engine */
export function defineBot(engine) {
  class Bot {
    #handle;
    #timeMs;
    #countsIterations;
    #timeLeft = Infinity;
    /**
     * A fresh game of the spec in question, to write notation after the caller's has gone.
     * @type {Handle | null}
     */
    #notary = null;
    #spec = "";

    /** @param {string} level @param {import("./index.js").BotSettings} [settings] */
    constructor(level, settings = {}) {
      const {
        seed,
        timeMs,
        iterations = timeMs === undefined ? DEFAULT_ITERATIONS : undefined,
      } = check.settings(settings, "seed", "iterations", "timeMs");
      this.#timeMs = timeMs === undefined ? Infinity : check.index(timeMs, "timeMs", "bad_budget");
      this.#countsIterations = iterations !== undefined;
      const most = check.uint64(iterations ?? UNLIMITED, "iterations", "bad_budget");
      if (this.#timeMs === 0) throw new PiocheError("bad_budget", "timeMs must be at least 1");
      this.#handle = engine.handle("bot", "bot_new", [check.text(level, "a level"), check.seed(seed), most, 0]);
    }

    /** @param {import("./index.js").Game} game */
    choose(game) {
      this.start(game);
      if (game.legalMoves().length > 1) this.think();
      return this.best();
    }

    /** @param {import("./index.js").Game} game */
    start(game) {
      engine.checkStackForMethod();
      engine.call("bot_start", [this.#handle, handleOf(game)]);
      this.#begin(game.spec, this.#timeMs);
    }

    /** @param {import("./index.js").Game} game @param {number} seat */
    startReview(game, seat) {
      if (!this.#countsIterations) {
        throw new PiocheError("unsupported", "in WebAssembly a review needs a bot whose budget is in iterations");
      }
      engine.checkStackForMethod();
      engine.call("bot_start_review", [this.#handle, handleOf(game), check.seat(seat)]);
      this.#begin(game.spec, Infinity);
    }

    /** @param {import("./index.js").Game} game @param {number} seat */
    review(game, seat) {
      this.startReview(game, seat);
      this.think();
      return this.mistakes();
    }

    /** @param {number | bigint} [iterations] */
    think(iterations = UNLIMITED) {
      let left = check.uint64(iterations, "iterations");
      do {
        const slice = this.#timeLeft === Infinity || left < SLICE ? left : SLICE;
        const began = performance.now();
        const done = engine.struct("bot_think", [this.#handle, this.#timeLeft > 0 ? slice : 0n]).u32() === 1;
        this.#timeLeft -= performance.now() - began;
        if (done || this.#timeLeft <= 0) return true;
        left -= slice;
      } while (left > 0n);
      return false;
    }

    best() {
      return this.#move(engine.struct("bot_best", [this.#handle]).u32());
    }

    /** @param {import("./index.js").Game} [game] */
    hints(game) {
      if (game !== undefined) {
        this.start(game);
        this.think();
      }
      return engine.list("bot_hints", [this.#handle], HINT.size).map((hint) => ({
        move: this.#move(hint.u32(HINT.move)),
        value: hint.f32(HINT.value),
        exact: hint.u32(HINT.exact) === 1,
      }));
    }

    mistakes() {
      return engine.list("bot_mistakes", [this.#handle], MISTAKE.size).map((mistake) => ({
        index: mistake.u32(MISTAKE.index),
        played: this.#move(mistake.u32(MISTAKE.played)),
        best: this.#move(mistake.u32(MISTAKE.best)),
        loss: mistake.f32(MISTAKE.loss),
        exact: mistake.u32(MISTAKE.exact) === 1,
      }));
    }

    free() {
      this.#notary?.free();
      this.#handle.free();
    }

    /** @param {string} spec @param {number} timeMs */
    #begin(spec, timeMs) {
      this.#timeLeft = timeMs;
      if (spec === this.#spec) return;
      this.#notary?.free();
      this.#notary = engine.handle("game", "game_new", [spec, 0n]);
      this.#spec = spec;
    }

    /**
     * The engine gives no move before a start, and a start sets the notary.
     * @param {number} number
     */
    #move(number) {
      return moveOf(/** @type {Handle} */ (this.#notary), number);
    }
  }

  disposable(Bot);
  return Bot;
}
