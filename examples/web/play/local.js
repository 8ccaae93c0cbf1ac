// A game that is refereed on this device.

import { Fault } from "../base/words.js";
import { newEntry } from "./entries.js";
import { Session } from "./session.js";
import { choose } from "./thinker.js";

/** @typedef {import("./session.js").Details & {notes?: Note[], imported?: boolean}} Details */

/**
 * @typedef {object} TakeBack
 * @property {number} seat the person who moved last
 * @property {number} moves that move, and the bots' since
 * @property {boolean} isFair whether none of them showed that person a hidden card
 */

export class LocalSession extends Session {
  /** @readonly */
  isOnline = false;

  /** @param {Pioche} pioche @param {Entry} entry @param {Game} game @param {Details} details */
  constructor(pioche, entry, game, details) {
    super(pioche, entry, game, details);
    this.notes = details.notes ?? [];
    this.imported = details.imported ?? false;
    /** The seats that are played on this device by people. */
    this.people = this.players.flatMap((player, seat) => (player.bot ? [] : [seat]));
  }

  /**
   * Stores a new game beside the others.
   * @param {Pioche} pioche @param {Game} game @param {Details} details
   */
  static begin(pioche, game, details) {
    const session = new LocalSession(pioche, newEntry(), game, { ...details, playedAt: Date.now() });
    session.store();
    return session;
  }

  /** Deals again, with the next seat to start. */
  rematch(players = this.players) {
    const { pioche, game, options } = this;
    const first = (Number(options.first ?? 0) + 1) % game.players;
    return LocalSession.begin(pioche, new pioche.Game(game.name, { ...options, first }), { players });
  }

  /** @param {{number: number}} move */
  play({ number }) {
    this.#change(() => this.game.apply(number));
  }

  /** @param {number} seat @param {number[]} order */
  arrange(seat, order) {
    this.#change(() => this.game.arrange(seat, order));
  }

  /** @param {number} seat */
  resign(seat) {
    this.#change(() => this.game.resign(seat));
  }

  /** @param {AbortSignal} signal */
  botsMove(signal) {
    return choose(this.pioche, this.game, this.players[Number(this.game.turn)].level, signal);
  }

  /**
   * What taking back would mean now, or null if no person has a move to take back.
   * @returns {TakeBack | null}
   */
  planTakeBack() {
    if (this.game.over || this.people.length === 0) return null;
    const [trial, shown] = [this.game.copy(), new Set()];
    try {
      for (let moves = 1; trial.canUndo; moves++) {
        trial.revealed().forEach((seat) => shown.add(seat));
        trial.undo();
        const seat = Number(trial.turn);
        if (this.people.includes(seat)) return { seat, moves, isFair: !shown.has(seat) };
      }
      return null;
    } finally {
      trial.free();
    }
  }

  /** @param {TakeBack} plan */
  takeBack({ seat, moves }) {
    this.#change(() => {
      while (moves-- > 0) this.game.undo();
      this.#addNote("tookBack", seat);
    });
  }

  /** Tells the others at this device that the record was opened. */
  noteExport() {
    this.#addNote("exported", null);
    this.store();
  }

  /** @override */
  toJSON() {
    return { ...super.toJSON(), notes: this.notes, imported: this.imported };
  }

  /** @param {Note["word"]} word @param {number | null} seat */
  #addNote(word, seat) {
    // A note outlasts the moves before it, so a take-back cannot hide an earlier one.
    const after = this.game.history().length;
    this.notes = [
      ...this.notes.map((note) => ({ ...note, after: Math.min(note.after, after) })),
      { after, word, seat },
    ];
  }

  /** @param {() => void} change */
  #change(change) {
    if (this.entry.isOvertaken) throw new Fault("otherTab");
    change();
    this.playedAt = Date.now();
    this.store();
  }
}
