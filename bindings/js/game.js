// A game in progress. index.d.ts documents each call.

import * as abi from "./abi.js";
import * as check from "./arguments.js";
import { Handle } from "./engine.js";
import { PiocheError } from "./error.js";
import { HiddenField } from "./hidden.js";
import { explained, explaining } from "./refusals.js";
import { Move, Report, disposable, seatsOf, suitOf, viewerOf } from "./values.js";

/** @import { Call } from "./abi.js" */
/** @import { Engine, Argument } from "./engine.js" */
/** @import { Gesture, LanguageLike, MoveLike, Names, Settings, Source, Viewer, Wording } from "./index.js" */

/**
 * The calls that start a game from a seed, or with the host's chance.
 * @typedef {{seeded: Call, hosted: Call}} Starts
 */

/** @type {Starts} */
const DEAL = { seeded: "pioche_game_new", hosted: "pioche_game_new_with_host_chance" };
/** @type {Starts} */
const FROM_POSITION = { seeded: "pioche_game_from_position", hosted: "pioche_game_from_position_with_host_chance" };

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
    knownMoves.set(game, moves.set(number, new Move(number, game.engine.text("pioche_game_notation", [game, number]))));
  }
  return /** @type {Move} */ (moves.get(number));
}

/** @param {Engine} engine */
export function defineGame(engine) {
  /** @param {Starts} starts @param {Argument[]} values @param {NonNullable<Settings<Source>>} source */
  function begin({ seeded, hosted }, values, { seed, hostChance }) {
    if (!hostChance) return engine.handle("game", seeded, [...values, check.seed(seed)]);
    if (!check.isAbsent(seed)) throw new PiocheError("bad_argument", "a game with the host's chance takes no seed");
    return engine.handle("game", hosted, values);
  }

  /** @param {Call} name @param {Argument[]} values */
  const made = (name, values) => new Game(engine.handle("game", name, values));

  // These are not #methods, which cannot be called on a Proxy of a game.

  /** @param {Game} game @param {Call} name @param {...Argument} values */
  function change(game, name, ...values) {
    engine.call(name, [handleOf(game), ...values]);
    noteChange(game);
  }

  /** @param {Game} game @param {Call} name @param {...Argument} values */
  const readNumber = (game, name, ...values) => engine.number(name, [handleOf(game), ...values]).i32();

  /** @param {Game} game @param {Call} name @param {...Argument} values */
  const readText = (game, name, ...values) => engine.text(name, [handleOf(game), ...values]);

  /** @param {Game} game */
  const readInfo = (game) => engine.struct("pioche_game_info", [handleOf(game)], abi.PiocheGameInfo);

  /** @param {Game} game */
  const readResult = (game) => engine.struct("pioche_game_result", [handleOf(game)], abi.PiocheResult);

  /** @param {Game} game @param {Call} name */
  function readMoves(game, name) {
    const handle = handleOf(game);
    return engine.numbers(name, [handle]).map((number) => moveOf(handle, number));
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
    return readNumber(game, "pioche_game_parse_move", check.text(notation, "a move"));
  }

  /**
   * The number of a move that `seat` sent. If it has none, a stale or out-of-turn seat is told only that it is so.
   * @param {Game} game
   * @param {number} seat
   * @param {MoveLike} move
   * @param {string | null} revision
   */
  function sentMoveNumber(game, seat, move, revision) {
    try {
      return moveNumber(game, move);
    } catch (error) {
      if (revision !== null) engine.call("pioche_game_check_revision", [handleOf(game), seat, revision]);
      game.checkTurn(seat);
      throw error;
    }
  }

  /** @param {Game} game @param {string} name */
  function cardNumber(game, name) {
    const entry = readInfo(game).catalogueIndex;
    const count = engine.struct("pioche_catalogue_game", [entry, null], abi.PiocheCatalogueGame).cardCount;
    for (let card = 0; card < count; card++) {
      const info = engine.struct("pioche_catalogue_card", [entry, card, null], abi.PiocheCatalogueCard);
      if (info.name === name) return card;
    }
    throw new PiocheError("bad_argument", `${game.name} has no card ${JSON.stringify(check.text(name, "a card"))}`);
  }

  /** @param {Game} game @param {number} card */
  const cardName = (game, card) =>
    engine.struct("pioche_catalogue_card", [readInfo(game).catalogueIndex, card, null], abi.PiocheCatalogueCard).name;

  class Game {
    /** @param {string | Handle} spec @param {Settings<Source>} [settings] */
    constructor(spec, settings) {
      const { seed, hostChance, ...options } = check.anySettings(settings);
      try {
        const handle = spec instanceof Handle ? spec : begin(DEAL, [check.spec(spec, options)], { seed, hostChance });
        handles.set(this, handle);
      } catch (error) {
        throw explained(engine, error);
      }
      noteChange(this);
    }

    /** @param {unknown} position @param {Settings<Source>} [source] */
    static fromPosition(position, source) {
      const written = typeof position === "object" ? (check.asBytes(position) ?? JSON.stringify(position)) : position;
      const json = check.textOrBytes(written, "a position", abi.MAX_POSITION_BYTES);
      const { hostChance } = check.settings(source, "seed", "hostChance");
      // Here alone, null is not the same as leaving it out.
      const { seed = hostChance ? undefined : 0 } = source ?? {};
      return new Game(begin(FROM_POSITION, [json], { seed, hostChance }));
    }

    /** @param {unknown} save */
    static load(save) {
      return made("pioche_game_load", [check.bytes(save, "a save", abi.MAX_SAVE_BYTES)]);
    }

    /** @param {unknown} record */
    static fromRecord(record) {
      return made("pioche_game_from_record", [check.textOrBytes(record, "a record", abi.MAX_RECORD_BYTES)]);
    }

    /** @param {unknown} update */
    static follow(update) {
      return made("pioche_game_follow", [check.update(update)]);
    }

    copy() {
      return made("pioche_game_copy", [handleOf(this)]);
    }

    /** @param {number} index */
    beforeMove(index) {
      return made("pioche_game_before_move", [handleOf(this), check.historyIndex(index)]);
    }

    /** @param {number} seat @param {number | bigint | null} [seed] */
    resample(seat, seed) {
      return made("pioche_game_resample", [handleOf(this), check.seat(seat), check.seed(seed)]);
    }

    free() {
      handleOf(this).free();
    }

    get spec() {
      return readText(this, "pioche_game_spec");
    }

    get name() {
      return this.spec.split("(")[0];
    }

    get players() {
      return readInfo(this).players;
    }

    get teams() {
      const info = readInfo(this);
      return Array.from({ length: this.players }, (_, seat) => info.teams(seat));
    }

    get hostChance() {
      return readInfo(this).hostChance === 1;
    }

    get viewer() {
      return viewerOf(readNumber(this, "pioche_game_viewer"));
    }

    get turn() {
      const seat = readNumber(this, "pioche_game_turn");
      return seat === abi.NO_SEAT ? null : seat === abi.CHANCE_SEAT ? /** @type {const} */ ("chance") : seat;
    }

    get over() {
      return this.turn === null;
    }

    get winners() {
      const result = readResult(this);
      return result.over ? seatsOf(result.winners) : null;
    }

    get ending() {
      return readResult(this).ending || null;
    }

    get scores() {
      const result = readResult(this);
      return Array.from({ length: this.players }, (_, seat) => result.scores(seat));
    }

    legalMoves() {
      return readMoves(this, "pioche_game_legal_moves");
    }

    history() {
      return readMoves(this, "pioche_game_history");
    }

    /** @param {MoveLike} move */
    apply(move) {
      change(this, "pioche_game_apply", moveNumber(this, move));
    }

    /** @param {number} seat @param {MoveLike} move @param {string | null} [revision] */
    applyAs(seat, move, revision) {
      const [sender, seen] = [check.seat(seat), check.revision(revision)];
      const number = sentMoveNumber(this, sender, move, seen);
      if (seen === null) change(this, "pioche_game_apply_as", sender, number);
      else change(this, "pioche_game_apply_at_revision", sender, number, seen);
    }

    /** @param {number} seat */
    resign(seat) {
      change(this, "pioche_game_resign", check.seat(seat));
    }

    abandon() {
      change(this, "pioche_game_abandon");
    }

    /** @param {number} seat */
    checkTurn(seat) {
      engine.call("pioche_game_check_turn", [handleOf(this), check.seat(seat)]);
    }

    /** @param {MoveLike} move */
    parseMove(move) {
      return moveOf(handleOf(this), moveNumber(this, move));
    }

    /** @param {string} name @param {LanguageLike | null} [language] */
    parseCard(name, language) {
      const card = readNumber(this, "pioche_game_parse_card", check.text(name, "a card"), check.language(language));
      return cardName(this, card);
    }

    /** @param {MoveLike} move @param {number | null} [at] */
    reason(move, at) {
      const values = [handleOf(this), moveNumber(this, move), check.at(at)];
      const { code, seat, card, suit, zone, count } = engine.struct("pioche_game_reason", values, abi.PiocheReason);
      return {
        code,
        seat,
        card: card === abi.NONE ? null : cardName(this, card),
        suit: suit === abi.NONE ? null : suitOf(suit),
        zone: zone === abi.NONE ? null : zone,
        count: count === abi.NONE ? null : count,
      };
    }

    /** @param {MoveLike} move @param {LanguageLike | null} [language] @param {Names | null} [names] */
    checkMove(move, language, names) {
      const notation = typeof move === "string" ? check.text(move, "a move") : this.parseMove(move).notation;
      const words = [check.language(language), check.names(names, this)];
      return moveOf(handleOf(this), readNumber(this, "pioche_game_read_move", notation, ...words));
    }

    /** @param {Gesture} gesture @param {LanguageLike | null} [language] */
    aim(gesture, language) {
      if (typeof gesture !== "object" || gesture === null) throw check.wrongType("a gesture", "an object", gesture);
      const { card, from, to } = gesture;
      const spots = [...check.spot(from, "from"), ...check.spot(to, "to")];
      const picked = check.isAbsent(card) ? abi.NONE : cardNumber(this, card);
      return moveOf(handleOf(this), readNumber(this, "pioche_game_aim", picked, ...spots, check.language(language)));
    }

    /** @param {number} seat @param {unknown} order */
    arrange(seat, order) {
      change(this, "pioche_game_arrange", check.seat(seat), check.order(order));
    }

    /** @param {Viewer} viewer @param {Settings<Wording>} [wording] @returns {any} */
    view(viewer, wording) {
      return new Report(
        JSON.parse(readText(this, "pioche_game_view_json", check.viewer(viewer), ...check.words(wording, this))),
      );
    }

    /** @param {Viewer} viewer @param {Settings<Wording & {cursor?: number}>} [settings] */
    events(viewer, settings) {
      const { cursor = 0, ...wording } = check.settings(settings, "cursor", "language", "names");
      const json = readText(
        this,
        "pioche_game_events_json",
        check.viewer(viewer),
        check.index(cursor, "a cursor"),
        ...check.words(wording, this),
      );
      return JSON.parse(json).map((/** @type {object} */ event) => new Report(event));
    }

    /** @param {Viewer} viewer */
    eventCount(viewer) {
      return readNumber(this, "pioche_game_event_count", check.viewer(viewer));
    }

    /** @param {number} seat */
    observation(seat) {
      return engine.floats(
        "pioche_game_observation",
        [handleOf(this), check.seat(seat)],
        readInfo(this).observationSize,
      );
    }

    get observationParts() {
      return Array.from({ length: readInfo(this).observationParts }, (_, index) => {
        const part = engine.struct("pioche_game_observation_part", [handleOf(this), index], abi.PiochePart);
        return { name: part.name, offset: part.offset, rows: part.rows, columns: part.columns };
      });
    }

    /** @param {number} seat @param {MoveLike} move @param {Settings<Wording>} [wording] */
    moveText(seat, move, wording) {
      return readText(
        this,
        "pioche_game_move_text",
        check.seat(seat),
        moveNumber(this, move),
        ...check.words(wording, this),
      );
    }

    /** @param {MoveLike} move @param {Settings<Wording>} [wording] @param {number | null} [at] */
    reasonText(move, wording, at) {
      const subject = [moveNumber(this, move), check.at(at)];
      return readText(this, "pioche_game_reason_text", ...subject, ...check.words(wording, this));
    }

    /** @param {Viewer} viewer @param {Settings<Wording>} [wording] */
    viewText(viewer, wording) {
      return readText(this, "pioche_game_view_text", check.viewer(viewer), ...check.words(wording, this));
    }

    /** @param {LanguageLike | null} [language] */
    howToPlay(language) {
      return readText(this, "pioche_game_how_to_play", check.language(language));
    }

    scoreSheet() {
      const each = { length: this.players };
      return engine.list("pioche_game_score_sheet", [handleOf(this)], abi.PiocheDeal).map((deal) => ({
        dealer: deal.dealer,
        finished: deal.finished === 1,
        cardPoints: Array.from(each, (_, seat) => deal.cardPoints(seat)),
        meldPoints: Array.from(each, (_, seat) => deal.meldPoints(seat)),
        totals: Array.from(each, (_, seat) => deal.totals(seat)),
        melds: Array.from({ length: deal.meldCount }, (_, at) => {
          const { seat, suit, points } = deal.melds(at);
          return { seat, suit: suitOf(suit), points };
        }),
      }));
    }

    undo() {
      change(this, "pioche_game_undo");
    }

    redo() {
      change(this, "pioche_game_redo");
    }

    get canUndo() {
      return readNumber(this, "pioche_game_can_undo") === 1;
    }

    get canRedo() {
      return readNumber(this, "pioche_game_can_redo") === 1;
    }

    revealed() {
      return seatsOf(readNumber(this, "pioche_game_revealed"));
    }

    position() {
      return JSON.parse(readText(this, "pioche_game_position"));
    }

    save() {
      return engine.buffer("pioche_game_save", [handleOf(this)]).array;
    }

    record() {
      return readText(this, "pioche_game_record");
    }

    chanceRequest() {
      const chance = engine.struct("pioche_game_chance_request", [handleOf(this)], abi.PiocheChance);
      const each = { length: chance.count };
      return {
        kind: /** @type {"card" | "place"} */ (chance.kind === abi.CHANCE_CARD ? "card" : "place"),
        zone: chance.zone === abi.NONE ? null : chance.zone,
        outcomes: Array.from(each, (_, at) => chance.outcomes(at)),
        weights: Array.from(each, (_, at) => chance.weights(at)),
      };
    }

    /** @param {number} outcome */
    supplyChance(outcome) {
      change(this, "pioche_game_supply_chance", check.index(outcome, "an outcome", "bad_outcome"));
    }

    retractChance() {
      change(this, "pioche_game_retract_chance");
    }

    /** @param {Viewer} viewer */
    revision(viewer) {
      return readText(this, "pioche_game_revision", check.viewer(viewer));
    }

    /** @param {Viewer} viewer @param {string | null} [since] */
    updateFor(viewer, since) {
      const values = [handleOf(this), check.viewer(viewer), check.revision(since)];
      return engine.buffer("pioche_game_update_for", values).array;
    }

    /** @param {unknown} update */
    receive(update) {
      const kept = readNumber(this, "pioche_game_receive", check.update(update));
      noteChange(this);
      return kept;
    }
  }

  explaining(engine, Game, Game.prototype);
  disposable(Game);
  return Game;
}
