// A game in progress. index.d.ts documents each call; the offsets are those of the structs in pioche.h.

import * as check from "./arguments.js";
import { Handle } from "./engine.js";
import { PiocheError } from "./error.js";
import { HiddenField } from "./hidden.js";
import { Move, Report, disposable, seatsOf } from "./values.js";

/** @import { Engine, Argument } from "./engine.js" */
/** @import { Gesture, MoveLike, Settings, Source, Viewer, Wording } from "./index.js" */

const NO_SEAT = -1;
const CHANCE_SEAT = -2;
const INFO = { catalogueIndex: 4, players: 8, observationSize: 16, hostChance: 24, teams: 28, size: 64 };
const RESULT = { over: 4, winners: 12, scores: 16, ending: 48, size: 72 };
const CHANCE = { kind: 4, zone: 8, count: 12, outcomes: 20, weights: 276, size: 532 };
const CARD = { name: 24, size: 168 };
const CATALOGUE_GAME = { cardCount: 16, size: 152 };

/** @type {HiddenField<Handle>} */
const handles = new HiddenField();

/**
 * A reactive proxy cannot see into the module's memory. So every call reads this property and every change writes it,
 * which tells the proxy what to compute again. It is enumerable for the sake of deep watchers.
 */
const LAST_CHANGE = Symbol("last change");
let changes = 0;

/** Reflect.set passes over a frozen game, where an assignment would throw. @param {object} game */
const noteChange = (game) => Reflect.set(game, LAST_CHANGE, ++changes);

/** @param {any} game */
export function handleOf(game) {
  const handle = game?.[LAST_CHANGE] ? handles.get(game) : undefined;
  if (!handle) throw new TypeError("a Game is needed; to clone or post one, use copy() or save()");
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
  /** @param {string} name @param {Argument[]} values @param {NonNullable<Settings<Source>>} source */
  function begin(name, values, { seed, hostChance }) {
    if (!hostChance) return engine.handle("game", name, [...values, check.seed(seed)]);
    if (!check.isAbsent(seed)) throw new PiocheError("bad_argument", "a game with the host's chance takes no seed");
    return engine.handle("game", `${name}_with_host_chance`, values);
  }

  /** @param {string} name @param {Argument[]} values */
  const made = (name, values) => new Game(engine.handle("game", name, values));

  // These are not #methods, which cannot be called on a Proxy of a game.

  /** @param {Game} game @param {string} name @param {...Argument} values */
  function change(game, name, ...values) {
    engine.call(`game_${name}`, [handleOf(game), ...values]);
    noteChange(game);
  }

  /** @param {Game} game @param {string} name @param {...Argument} values */
  const readNumber = (game, name, ...values) => engine.struct(`game_${name}`, [handleOf(game), ...values]).i32();

  /** @param {Game} game @param {string} name @param {...Argument} values */
  const readText = (game, name, ...values) => engine.text(`game_${name}`, [handleOf(game), ...values]);

  /** @param {Game} game */
  const readInfo = (game) => engine.struct("game_info", [handleOf(game)], INFO.size);

  /** @param {Game} game */
  const readResult = (game) => engine.struct("game_result", [handleOf(game)], RESULT.size);

  /** @param {Game} game @param {string} name */
  function readMoves(game, name) {
    const handle = handleOf(game);
    const moves = engine.buffer(`game_${name}`, [handle], 4);
    return Array.from({ length: moves.bytes.length / 4 }, (_, at) => moveOf(handle, moves.u32(4 * at)));
  }

  /**
   * An object goes by its notation, so that a move of another game cannot pass for one of this.
   * @param {Game} game
   * @param {MoveLike} move
   */
  function moveNumber(game, move) {
    if (typeof move === "number" || typeof move === "bigint") return check.index(move, "a move", "move_out_of_range");
    const notation = typeof move === "string" ? move : move?.notation;
    if (notation === undefined) throw new TypeError("a move must be a Move, its number or its notation");
    return readNumber(game, "parse_move", check.text(notation, "a move"));
  }

  /** @param {Game} game @param {string} name */
  function cardNumber(game, name) {
    const entry = readInfo(game).u32(INFO.catalogueIndex);
    const count = engine.struct("catalogue_game", [entry, null], CATALOGUE_GAME.size).u32(CATALOGUE_GAME.cardCount);
    for (let card = 0; card < count; card++) {
      if (engine.struct("catalogue_card", [entry, card, null], CARD.size).text(CARD.name) === name) return card;
    }
    throw new PiocheError("bad_argument", `${game.name} has no card ${JSON.stringify(check.text(name, "a card"))}`);
  }

  class Game {
    /** @param {string | Handle} spec @param {Settings<Source>} [settings] */
    constructor(spec, settings) {
      const { seed, hostChance, ...options } = check.anySettings(settings);
      const handle =
        spec instanceof Handle ? spec : begin("game_new", [check.spec(spec, options)], { seed, hostChance });
      handles.set(this, handle);
      noteChange(this);
    }

    /** @param {unknown} position @param {Settings<Source>} [source] */
    static fromPosition(position, source) {
      const written = typeof position === "object" ? (check.asBytes(position) ?? JSON.stringify(position)) : position;
      const json = check.textOrBytes(written, "a position", engine.limits.position);
      const { hostChance } = check.settings(source, "seed", "hostChance");
      // Here alone, null is not the same as leaving it out.
      const { seed = hostChance ? undefined : 0 } = source ?? {};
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
      return made("game_copy", [handleOf(this)]);
    }

    /** @param {number} seat @param {number | bigint | null} [seed] */
    resample(seat, seed) {
      return made("game_resample", [handleOf(this), check.seat(seat), check.seed(seed)]);
    }

    free() {
      handleOf(this).free();
    }

    get spec() {
      return readText(this, "spec");
    }

    get name() {
      return this.spec.split("(")[0];
    }

    get players() {
      return readInfo(this).u32(INFO.players);
    }

    get teams() {
      const info = readInfo(this);
      return Array.from({ length: this.players }, (_, seat) => info.u32(INFO.teams + 4 * seat));
    }

    get hostChance() {
      return readInfo(this).u32(INFO.hostChance) === 1;
    }

    get turn() {
      const seat = readNumber(this, "turn");
      return seat === NO_SEAT ? null : seat === CHANCE_SEAT ? /** @type {const} */ ("chance") : seat;
    }

    get over() {
      return this.turn === null;
    }

    get winners() {
      const result = readResult(this);
      return result.u32(RESULT.over) ? seatsOf(result.u32(RESULT.winners)) : null;
    }

    get ending() {
      return readResult(this).text(RESULT.ending) || null;
    }

    get scores() {
      const result = readResult(this);
      return Array.from({ length: this.players }, (_, seat) => result.i32(RESULT.scores + 4 * seat));
    }

    legalMoves() {
      return readMoves(this, "legal_moves");
    }

    history() {
      return readMoves(this, "history");
    }

    /** @param {MoveLike} move */
    apply(move) {
      change(this, "apply", moveNumber(this, move));
    }

    /** @param {number} seat @param {MoveLike} move */
    applyAs(seat, move) {
      // First, so that the answer is the same whatever the move.
      this.checkTurn(seat);
      change(this, "apply_as", check.seat(seat), moveNumber(this, move));
    }

    /** @param {number} seat */
    checkTurn(seat) {
      engine.call("game_check_turn", [handleOf(this), check.seat(seat)]);
    }

    /** @param {MoveLike} move */
    parseMove(move) {
      return moveOf(handleOf(this), moveNumber(this, move));
    }

    /** @param {MoveLike} move @param {string | null} [language] */
    checkMove(move, language) {
      const notation = typeof move === "string" ? check.text(move, "a move") : this.parseMove(move).notation;
      return moveOf(handleOf(this), readNumber(this, "find_move", notation, check.language(language)));
    }

    /** @param {Gesture} gesture @param {string | null} [language] */
    aim(gesture, language) {
      if (typeof gesture !== "object" || gesture === null) throw check.wrongType("a gesture", "an object", gesture);
      const { card, from, to } = gesture;
      const spots = [...check.spot(from, "from"), ...check.spot(to, "to")];
      const picked = check.isAbsent(card) ? check.NONE : cardNumber(this, card);
      return moveOf(handleOf(this), readNumber(this, "aim", picked, ...spots, check.language(language)));
    }

    /** @param {number} seat @param {unknown} order */
    arrange(seat, order) {
      change(this, "arrange", check.seat(seat), check.order(order, engine.limits.order));
    }

    /** @param {Viewer} viewer @param {Settings<Wording>} [wording] @returns {any} */
    view(viewer, wording) {
      return new Report(JSON.parse(readText(this, "view_json", check.viewer(viewer), ...check.words(wording, this))));
    }

    /** @param {Viewer} viewer @param {Settings<Wording & {cursor?: number}>} [settings] */
    events(viewer, settings) {
      const { cursor = 0, ...wording } = check.settings(settings, "cursor", "language", "names");
      const json = readText(
        this,
        "events_json",
        check.viewer(viewer),
        check.index(cursor, "a cursor"),
        ...check.words(wording, this),
      );
      return JSON.parse(json).map((/** @type {object} */ event) => new Report(event));
    }

    /** @param {Viewer} viewer */
    eventCount(viewer) {
      return readNumber(this, "event_count", check.viewer(viewer));
    }

    /** @param {number} seat */
    observation(seat) {
      return engine.floats(
        "game_observation",
        [handleOf(this), check.seat(seat)],
        readInfo(this).u32(INFO.observationSize),
      );
    }

    /** @param {number} seat @param {MoveLike} move @param {Settings<Wording>} [wording] */
    moveText(seat, move, wording) {
      return readText(this, "move_text", check.seat(seat), moveNumber(this, move), ...check.words(wording, this));
    }

    /** @param {Viewer} viewer @param {Settings<Wording>} [wording] */
    viewText(viewer, wording) {
      return readText(this, "view_text", check.viewer(viewer), ...check.words(wording, this));
    }

    undo() {
      change(this, "undo");
    }

    redo() {
      change(this, "redo");
    }

    get canUndo() {
      return readNumber(this, "can_undo") === 1;
    }

    get canRedo() {
      return readNumber(this, "can_redo") === 1;
    }

    revealed() {
      return seatsOf(readNumber(this, "revealed"));
    }

    position() {
      return JSON.parse(readText(this, "position"));
    }

    save() {
      return engine.buffer("game_save", [handleOf(this)]).bytes;
    }

    record() {
      return readText(this, "record");
    }

    chanceRequest() {
      const chance = engine.struct("game_chance_request", [handleOf(this)], CHANCE.size);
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
      change(this, "supply_chance", check.index(outcome, "an outcome", "bad_outcome"));
    }

    retractChance() {
      change(this, "retract_chance");
    }
  }

  disposable(Game);
  return Game;
}
