// The one gate for secrets. The screens learn of the cards only through it, and it answers for one viewer at a time.
// With several people at a device, that is the spectator until someone asks for their cards.

import { settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { PiocheError } from "../pioche/index.js";
import { advise } from "../play/thinker.js";

/** @typedef {Extract<GameEvent, {kind: "card"}>} Journey */

/**
 * Whether an event is worth telling in words.
 * @param {GameEvent} event
 */
export const isNews = (event) => ["deal", "move", "notice", "trick", "meld", "score", "end"].includes(event.kind);

/** The page's notes come before a move, or before a resignation, which no move follows. @param {GameEvent} event */
const isDeed = (event) => event.kind === "move" || (event.kind === "notice" && event.topic === "resigned");

/**
 * The cards that each move would carry, so that the page need not know which they are. The moves are tried on a
 * resample, which a follower has too, and which holds no true secret.
 * @param {Game} game
 * @param {number} seat
 * @param {Offer[]} moves
 * @returns {Journey[][]}
 */
function journeysOf(game, seat, moves) {
  const table = game.resample(seat, 0);
  const cursor = table.eventCount(seat);
  const journeys = moves.map(({ number }) => {
    const trial = table.copy();
    trial.apply(number);
    // Where the server deals, a move shows nothing until it has its chance. Any card will do here.
    while (trial.turn === "chance") trial.supplyChance(trial.chanceRequest().outcomes[0]);
    const events = trial.events(seat, { cursor });
    trial.free();
    return events.filter((event) => event.kind === "card");
  });
  table.free();
  return journeys;
}

export class Gate {
  /** @type {Viewer} */
  #viewer;
  /**
   * How far the screen has come.
   * @type {{view: View, cursor: number} | null}
   */
  #shown = null;
  #session;
  #onShut;

  /** @param {Session} session @param {() => void} onShut must clear away all that the last viewer was shown */
  constructor(session, onShut) {
    this.#session = session;
    this.#onShut = onShut;
    this.#viewer = session.people.length === 1 ? session.people[0] : "spectator";
  }

  get viewer() {
    return this.#viewer;
  }

  /** @param {number} seat whose owner has just asked */
  open(seat) {
    [this.#viewer, this.#shown] = [seat, null];
  }

  /** Whether a hand is showing on a device that others share. */
  get hasHandToHide() {
    return this.#session.people.length > 1 && this.#viewer !== "spectator";
  }

  shut() {
    if (!this.hasHandToHide) return;
    [this.#viewer, this.#shown] = ["spectator", null];
    this.#onShut();
  }

  /** The table as it stands. */
  look() {
    const { game, wording } = this.#session;
    this.#shown = { view: game.view(this.#viewer, wording), cursor: game.eventCount(this.#viewer) };
    return this.#shown.view;
  }

  get hasNews() {
    return this.#shown !== null && this.#shown.cursor !== this.#session.game.eventCount(this.#viewer);
  }

  /** What has happened since the last look. */
  news() {
    const { view: before, cursor } = this.#shown ?? { view: this.look(), cursor: Infinity };
    const { game, wording } = this.#session;
    const events = cursor < game.eventCount(this.#viewer) ? game.events(this.#viewer, { ...wording, cursor }) : [];
    return { before, events, after: this.look() };
  }

  /** The latest things to have happened, as sentences, with the page's own notes among them. */
  log(eventCount = Infinity) {
    const { game, wording, notes, names } = this.#session;
    const cursor = Math.max(0, game.eventCount(this.#viewer) - eventCount);
    const events = game.events(this.#viewer, { ...wording, cursor }).filter(isNews);
    const notesAfter = (/** @type {number} */ moves) =>
      notes.filter(({ after }) => after === moves).map(({ word, seat }) => say(word, names[seat ?? 0]));
    // Only a game with notes needs its moves counted, and a follower has neither notes nor a history.
    let moves = notes.length > 0 ? game.history().length - events.filter(({ kind }) => kind === "move").length : 0;
    const lines = events.flatMap((event) => [...(isDeed(event) ? notesAfter(moves++) : []), String(event.text)]);
    return [...lines, ...notesAfter(moves)];
  }

  /**
   * The number of the move that a gesture makes, or the rule that it breaks.
   * @param {import("../pioche/index.js").Gesture} gesture
   * @returns {{number?: number, rule?: string, text?: string}}
   */
  aim(gesture) {
    const { game, names } = this.#session;
    try {
      if (typeof this.#viewer !== "number") return {};
      // The engine answers for the mover, whoever asks.
      game.checkTurn(this.#viewer);
      return { number: game.aim(gesture).number };
    } catch (error) {
      if (error instanceof PiocheError && error.rule)
        return { rule: error.rule, text: error.text(settings.language, names) };
      throw error;
    }
  }

  /** @param {Offer[]} moves legal ones of the viewer */
  journeys(moves) {
    return moves.length > 0 ? journeysOf(this.#session.game, Number(this.#viewer), moves) : [];
  }

  /**
   * An expert's move for the viewer, who must be the mover, and what it achieves.
   * @param {AbortSignal} signal
   */
  async hint(signal) {
    const { pioche, game, wording } = this.#session;
    game.checkTurn(Number(this.#viewer));
    const { number } = await advise(pioche, game, signal);
    return { number, reason: game.reasonText(number, wording) };
  }

  /**
   * A mistake in words, and the table as its mover saw it. Only a finished game tells this.
   * @param {Mistake} mistake
   */
  recall({ index, played, best }) {
    const { game, wording } = this.#session;
    if (!game.over) throw new Error("a review is for a finished game");
    const past = game.beforeMove(index);
    const seat = Number(past.turn);
    const view = past.view(seat, wording);
    const offer = (/** @type {number} */ move) =>
      /** @type {Offer} */ (view.legalMoves.find(({ number }) => number === move));
    const reason = past.reasonText(best, wording);
    const [journeys] = journeysOf(past, seat, [offer(best)]);
    past.free();
    return { seat, view, played: offer(played), best: offer(best), reason, journeys };
  }

  /** Every card of a local game. If others are still playing at this device, they are told. */
  record() {
    const session = this.#session;
    if (!session.isOnline && session.people.length > 1 && !session.game.over) session.noteExport();
    return session.game.record();
  }
}
