// Bots. WebAssembly has no clock, so a budget in time is kept here, between short slices of thinking.

import * as check from "./arguments.js";
import { PiocheError } from "./error.js";
import { handleOf, moveOf } from "./game.js";
import { HiddenField } from "./hidden.js";
import { disposable } from "./values.js";

/** @import { Engine, Handle } from "./engine.js" */
/** @import { BotSettings, Game, Settings } from "./index.js" */

const UNLIMITED = 2n ** 64n - 1n;
const DEFAULT_ITERATIONS = 1000;
const SLICE = 4n;
const HINT = { move: 0, value: 4, exact: 8, size: 12 };
const MISTAKE = { index: 0, played: 4, best: 8, loss: 12, exact: 16, size: 20 };

/**
 * @typedef {object} State
 * @property {Handle} handle
 * @property {number} timeMs
 * @property {boolean} countsIterations
 * @property {number} timeLeft
 * @property {Handle | null} notary A fresh game of `spec`, to write notation after the caller's game has gone.
 * @property {string} spec
 */

/** @type {HiddenField<State>} */
const states = new HiddenField();

/** @param {object} bot */
function stateOf(bot) {
  const state = states.get(bot);
  if (!state) throw new TypeError("a Bot is needed; one cannot be cloned or posted");
  return state;
}

/**
 * The engine gives no move before a start, and a start sets the notary.
 * @param {State} state
 * @param {number} number
 */
const moveFor = ({ notary }, number) => moveOf(/** @type {Handle} */ (notary), number);

/** @param {Engine} engine */
export function defineBot(engine) {
  /** @param {State} state @param {string} spec @param {number} timeMs */
  function begin(state, spec, timeMs) {
    state.timeLeft = timeMs;
    if (spec === state.spec) return;
    const notary = engine.handle("game", "game_new", [spec, 0n]);
    state.notary?.free();
    Object.assign(state, { notary, spec });
  }

  class Bot {
    /** @param {string} level @param {Settings<BotSettings>} [settings] */
    constructor(level, settings) {
      const {
        seed,
        timeMs,
        iterations = timeMs === undefined ? DEFAULT_ITERATIONS : undefined,
      } = check.settings(settings, "seed", "iterations", "timeMs");
      const time = timeMs === undefined ? Infinity : check.index(timeMs, "timeMs", "bad_budget");
      const most = check.uint64(iterations ?? UNLIMITED, "iterations", "bad_budget");
      if (time === 0) throw new PiocheError("bad_budget", "timeMs must be at least 1");
      states.set(this, {
        handle: engine.handle("bot", "bot_new", [check.text(level, "a level"), check.seed(seed), most, 0]),
        timeMs: time,
        countsIterations: iterations !== undefined || level.includes("@"),
        timeLeft: Infinity,
        notary: null,
        spec: "",
      });
    }

    /** @param {Game} game */
    choose(game) {
      this.start(game);
      if (game.legalMoves().length > 1) this.think();
      return this.best();
    }

    /** @param {Game} game */
    start(game) {
      const state = stateOf(this);
      engine.checkStackForMethod();
      engine.call("bot_start", [state.handle, handleOf(game)]);
      begin(state, game.spec, state.timeMs);
    }

    /** @param {Game} game @param {number} seat */
    startReview(game, seat) {
      const state = stateOf(this);
      if (!state.countsIterations) {
        throw new PiocheError("unsupported", "in WebAssembly a review needs a bot whose budget is in iterations");
      }
      engine.checkStackForMethod();
      engine.call("bot_start_review", [state.handle, handleOf(game), check.seat(seat)]);
      begin(state, game.spec, Infinity);
    }

    /** @param {Game} game @param {number} seat */
    review(game, seat) {
      this.startReview(game, seat);
      this.think();
      return this.mistakes();
    }

    /** @param {number | bigint | null} [iterations] */
    think(iterations) {
      const state = stateOf(this);
      let left = check.uint64(iterations ?? UNLIMITED, "iterations");
      do {
        const slice = state.timeLeft === Infinity || left < SLICE ? left : SLICE;
        const began = performance.now();
        const done = engine.struct("bot_think", [state.handle, state.timeLeft > 0 ? slice : 0n]).u32() === 1;
        state.timeLeft -= performance.now() - began;
        if (done || state.timeLeft <= 0) return true;
        left -= slice;
      } while (left > 0n);
      return false;
    }

    best() {
      const state = stateOf(this);
      return moveFor(state, engine.struct("bot_best", [state.handle]).u32());
    }

    /** @param {Game | null} [game] */
    hints(game) {
      const state = stateOf(this);
      if (!check.isAbsent(game)) {
        this.start(game);
        this.think();
      }
      return engine.list("bot_hints", [state.handle], HINT.size).map((hint) => ({
        move: moveFor(state, hint.u32(HINT.move)),
        value: hint.f32(HINT.value),
        exact: hint.u32(HINT.exact) === 1,
      }));
    }

    mistakes() {
      const state = stateOf(this);
      return engine.list("bot_mistakes", [state.handle], MISTAKE.size).map((mistake) => ({
        index: mistake.u32(MISTAKE.index),
        played: moveFor(state, mistake.u32(MISTAKE.played)),
        best: moveFor(state, mistake.u32(MISTAKE.best)),
        loss: mistake.f32(MISTAKE.loss),
        exact: mistake.u32(MISTAKE.exact) === 1,
      }));
    }

    free() {
      const state = stateOf(this);
      state.notary?.free();
      state.handle.free();
    }
  }

  disposable(Bot);
  return Bot;
}
