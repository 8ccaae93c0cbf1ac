// A game in progress. index.d.ts documents each call; the offsets are those of the structs in pioche.h.

import * as check from "./arguments.js";
import { Handle } from "./engine.js";
import { PiocheError } from "./error.js";
import { Move, Report, disposable, seatsOf } from "./values.js";

/** @import { Engine, Argument } from "./engine.js" */
/** @import { Gesture, MoveLike, Source, Spot, Viewer, Wording } from "./index.js" */

const NO_SEAT = -1;
const CHANCE_SEAT = -2;
const INFO = { catalogueIndex: 4, players: 8, observationSize: 16, hostChance: 24, teams: 28, size: 64 };
const RESULT = { over: 4, winners: 12, scores: 16, ending: 48, size: 72 };
const CHANCE = { kind: 4, zone: 8, count: 12, outcomes: 20, weights: 276, size: 532 };
const CARD = { name: 24, size: 168 };
const CATALOGUE_GAME = { cardCount: 16, size: 152 };

/** @type {WeakMap<object, Handle>} */
const handles = new WeakMap();

/** @param {object} game */
export function handleOf(game) {
  const handle = handles.get(game);
  if (!handle) throw new TypeError("a Game is needed");
  return handle;
}

/**
 * A move never changes, so a game makes each only once.
 * @type {WeakMap<Handle, Map<number, Move>>}
 */
const knownMoves = new WeakMap();

/** @param {Handle} game @param {number} number */
export function moveOf(game, number) {
  const moves = knownMoves.get(game) ?? new Map();
  if (!moves.has(number) || !game.pointer) {
    knownMoves.set(game, moves.set(number, new Move(number, game.engine.text("game_notation", [game, number]))));
  }
  return /** @type {Move} */ (moves.get(number));
}

/** @param {Engine} engine */
export function defineGame(engine) {
  /** @param {string} name @param {Argument[]} values @param {Source} source */
  function begin(name, values, { seed, hostChance }) {
    if (!hostChance) return engine.handle("game", name, [...values, check.seed(seed)]);
    if (seed !== undefined) throw new PiocheError("bad_argument", "a game with the host's chance takes no seed");
    return engine.handle("game", `${name}_with_host_chance`, values);
  }

  /** @param {string} name @param {Argument[]} values */
  const made = (name, values) => new Game(engine.handle("game", name, values));

  class Game {
    #handle;

    /** @param {string | Handle} spec @param {Source} [settings] */
    constructor(spec, settings = {}) {
      if (typeof settings !== "object") throw new TypeError("the settings must be an object, such as { seed: 7 }");
      const { seed, hostChance, ...options } = settings;
      this.#handle =
        spec instanceof Handle ? spec : begin("game_new", [check.spec(spec, options)], { seed, hostChance });
      handles.set(this, this.#handle);
    }

    /** @param {unknown} position @param {Source} [source] */
    static fromPosition(position, source = {}) {
      const written = typeof position === "object" ? (check.asBytes(position) ?? JSON.stringify(position)) : position;
      const json = check.textOrBytes(written, "a position", engine.limits.position);
      const { hostChance, seed = hostChance ? undefined : 0 } = check.settings(source, "seed", "hostChance");
      return new Game(begin("game_from_position", [json], { seed, hostChance }));
    }

    /** @param {unknown} save */
    static load(save) {
      return made("game_load", [check.bytes(save, "a save", engine.limits.save)]);
    }

    /** @param {unknown} record */
    static fromRecord(record) {
      return made("game_from_record", [check.textOrBytes(record, "a record", engine.limits.record)]);
    }

    copy() {
      return made("game_copy", [this.#handle]);
    }

    /** @param {number} seat @param {number | bigint} [seed] */
    resample(seat, seed) {
      return made("game_resample", [this.#handle, check.seat(seat), check.seed(seed)]);
    }

    free() {
      this.#handle.free();
    }

    get spec() {
      return this.#text("spec");
    }

    get name() {
      return this.spec.split("(")[0];
    }

    get players() {
      return this.#info().u32(INFO.players);
    }

    get teams() {
      const info = this.#info();
      return Array.from({ length: this.players }, (_, seat) => info.u32(INFO.teams + 4 * seat));
    }

    get hostChance() {
      return this.#info().u32(INFO.hostChance) === 1;
    }

    get turn() {
      const seat = this.#number("turn");
      return seat === NO_SEAT ? null : seat === CHANCE_SEAT ? /** @type {const} */ ("chance") : seat;
    }

    get over() {
      return this.turn === null;
    }

    get winners() {
      const result = this.#result();
      return result.u32(RESULT.over) ? seatsOf(result.u32(RESULT.winners)) : null;
    }

    get ending() {
      return this.#result().text(RESULT.ending) || null;
    }

    get scores() {
      const result = this.#result();
      return Array.from({ length: this.players }, (_, seat) => result.i32(RESULT.scores + 4 * seat));
    }

    legalMoves() {
      return this.#moves("legal_moves");
    }

    history() {
      return this.#moves("history");
    }

    /** @param {MoveLike} move */
    apply(move) {
      this.#call("apply", this.#moveNumber(move));
    }

    /** @param {number} seat @param {MoveLike} move */
    applyAs(seat, move) {
      // First, so that the answer is the same whatever the move.
      this.checkTurn(seat);
      this.#call("apply_as", check.seat(seat), this.#moveNumber(move));
    }

    /** @param {number} seat */
    checkTurn(seat) {
      this.#call("check_turn", check.seat(seat));
    }

    /** @param {MoveLike} move */
    parseMove(move) {
      return moveOf(this.#handle, this.#moveNumber(move));
    }

    /** @param {MoveLike} move @param {string} [language] */
    checkMove(move, language) {
      const notation = typeof move === "string" ? check.text(move, "a move") : this.parseMove(move).notation;
      return moveOf(this.#handle, this.#number("find_move", notation, check.language(language)));
    }

    /** @param {Gesture} gesture @param {string} [language] */
    aim({ card, from, to }, language) {
      const spot = (/** @type {Spot} */ { zone, index }) => [
        check.index(zone, "a zone"),
        index === null || index === undefined ? check.NONE : check.index(index, "an index"),
      ];
      const picked = card === null || card === undefined ? check.NONE : this.#cardNumber(card);
      return moveOf(this.#handle, this.#number("aim", picked, ...spot(from), ...spot(to), check.language(language)));
    }

    /** @param {number} seat @param {number[]} order */
    arrange(seat, order) {
      this.#call("arrange", check.seat(seat), check.order(order, engine.limits.order));
    }

    /** @param {Viewer} viewer @param {Wording} [wording] @returns {any} */
    view(viewer, wording = {}) {
      return new Report(JSON.parse(this.#text("view_json", check.viewer(viewer), ...check.words(wording, this))));
    }

    /** @param {Viewer} viewer @param {Wording & {cursor?: number}} [settings] */
    events(viewer, settings = {}) {
      const { cursor = 0, ...wording } = check.settings(settings, "cursor", "language", "names");
      const json = this.#text(
        "events_json",
        check.viewer(viewer),
        check.index(cursor, "a cursor"),
        ...check.words(wording, this),
      );
      return JSON.parse(json).map((/** @type {object} */ event) => new Report(event));
    }

    /** @param {Viewer} viewer */
    eventCount(viewer) {
      return this.#number("event_count", check.viewer(viewer));
    }

    /** @param {number} seat */
    observation(seat) {
      return engine.floats(
        "game_observation",
        [this.#handle, check.seat(seat)],
        this.#info().u32(INFO.observationSize),
      );
    }

    /** @param {number} seat @param {MoveLike} move @param {Wording} [wording] */
    moveText(seat, move, wording = {}) {
      return this.#text("move_text", check.seat(seat), this.#moveNumber(move), ...check.words(wording, this));
    }

    /** @param {Viewer} viewer @param {Wording} [wording] */
    viewText(viewer, wording = {}) {
      return this.#text("view_text", check.viewer(viewer), ...check.words(wording, this));
    }

    undo() {
      this.#call("undo");
    }

    redo() {
      this.#call("redo");
    }

    get canUndo() {
      return this.#number("can_undo") === 1;
    }

    get canRedo() {
      return this.#number("can_redo") === 1;
    }

    revealed() {
      return seatsOf(this.#number("revealed"));
    }

    position() {
      return JSON.parse(this.#text("position"));
    }

    save() {
      return engine.buffer("game_save", [this.#handle]).bytes;
    }

    record() {
      return this.#text("record");
    }

    chanceRequest() {
      const chance = engine.struct("game_chance_request", [this.#handle], CHANCE.size);
      const column = (/** @type {number} */ first) =>
        Array.from({ length: chance.u32(CHANCE.count) }, (_, at) => chance.u32(first + 4 * at));
      return {
        kind: /** @type {const} */ (["card", "place"])[chance.u32(CHANCE.kind)],
        zone: chance.i32(CHANCE.zone) === check.NONE ? null : chance.i32(CHANCE.zone),
        outcomes: column(CHANCE.outcomes),
        weights: column(CHANCE.weights),
      };
    }

    /** @param {number} outcome */
    supplyChance(outcome) {
      this.#call("supply_chance", check.index(outcome, "an outcome", "bad_outcome"));
    }

    retractChance() {
      this.#call("retract_chance");
    }

    /**
     * An object goes by its notation, so that a move of another game cannot pass for one of this.
     * @param {MoveLike} move
     */
    #moveNumber(move) {
      if (typeof move === "number" || typeof move === "bigint") return check.index(move, "a move", "move_out_of_range");
      const notation = typeof move === "string" ? move : move?.notation;
      if (notation === undefined) throw new TypeError("a move must be a Move, its number or its notation");
      return this.#number("parse_move", check.text(notation, "a move"));
    }

    /** @param {string} name */
    #cardNumber(name) {
      const game = this.#info().u32(INFO.catalogueIndex);
      const count = engine.struct("catalogue_game", [game, null], CATALOGUE_GAME.size).u32(CATALOGUE_GAME.cardCount);
      for (let card = 0; card < count; card++) {
        if (engine.struct("catalogue_card", [game, card, null], CARD.size).text(CARD.name) === name) return card;
      }
      throw new PiocheError("bad_argument", `${this.name} has no card ${JSON.stringify(check.text(name, "a card"))}`);
    }

    #info() {
      return engine.struct("game_info", [this.#handle], INFO.size);
    }

    #result() {
      return engine.struct("game_result", [this.#handle], RESULT.size);
    }

    /** @param {string} name */
    #moves(name) {
      const moves = engine.buffer(`game_${name}`, [this.#handle], 4);
      return Array.from({ length: moves.bytes.length / 4 }, (_, at) => moveOf(this.#handle, moves.u32(4 * at)));
    }

    /** @param {string} name @param {...Argument} values */
    #call(name, ...values) {
      engine.call(`game_${name}`, [this.#handle, ...values]);
    }

    /** @param {string} name @param {...Argument} values */
    #number(name, ...values) {
      return engine.struct(`game_${name}`, [this.#handle, ...values]).i32();
    }

    /** @param {string} name @param {...Argument} values */
    #text(name, ...values) {
      return engine.text(`game_${name}`, [this.#handle, ...values]);
    }
  }

  disposable(Game);
  return Game;
}
