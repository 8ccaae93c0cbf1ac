import { LEVELS, settings } from "./settings.js";
import { nameOf, say } from "./words.js";

/** A game, and who plays it. */
export class Session {
  /** @param {Game} game @param {Player[]} players @param {string} level */
  constructor(game, players = settings.players, level = settings.level) {
    if (game.hostChance) throw new Error(say("hostChance"));
    this.game = game;
    this.players = players.slice(0, game.players).map(({ name, bot }) => ({ name, bot }));
    this.level = level;
    /** The seats that people play. */
    this.people = this.players.flatMap((player, seat) => (player.bot ? [] : [seat]));
  }

  /** @param {Pioche} pioche @param {string} text */
  static parse(pioche, text) {
    const { save, players, level } = JSON.parse(text);
    const game = pioche.Game.load(Uint8Array.from(atob(save), (letter) => letter.charCodeAt(0)));
    const isPlayer = (/** @type {Player} */ each) => typeof each?.name === "string" && typeof each.bot === "boolean";
    if (
      !Array.isArray(players) ||
      players.length !== game.players ||
      !players.every(isPlayer) ||
      !LEVELS.includes(level)
    ) {
      throw new Error("its players or its level make no sense");
    }
    const session = new Session(game, players, level);
    // The engine is the judge of names, and must refuse one now rather than in mid-game.
    session.view("spectator");
    return session;
  }

  toString() {
    const save = btoa(Array.from(this.game.save(), (byte) => String.fromCharCode(byte)).join(""));
    return JSON.stringify({ save, players: this.players, level: this.level });
  }

  get names() {
    return this.players.map(nameOf);
  }

  get wording() {
    return { language: settings.language, names: this.names };
  }

  /** @param {Viewer} viewer */
  view(viewer, game = this.game) {
    return game.view(viewer, this.wording);
  }

  /**
   * The latest things to have happened, as sentences.
   * @param {Viewer} viewer
   */
  log(viewer, events = Infinity) {
    const cursor = Math.max(0, this.game.eventCount(viewer) - events);
    return this.game
      .events(viewer, { ...this.wording, cursor })
      .filter(isNews)
      .map((event) => String(event.text));
  }

  /**
   * Takes back a person's last move and the bots' since, or says why not.
   * @returns {import("./words.js").Word | null}
   */
  undo() {
    const trial = this.game.copy();
    const shown = new Set();
    try {
      for (let moves = 1; trial.canUndo; moves++) {
        trial.revealed().forEach((seat) => shown.add(seat));
        trial.undo();
        if (!this.people.includes(Number(trial.turn))) continue;
        if (shown.has(trial.turn)) return "unfairUndo";
        while (moves-- > 0) this.game.undo();
        return null;
      }
      return "nothingToUndo";
    } finally {
      trial.free();
    }
  }

  /**
   * The cards that a legal move would carry, so that the page need not know which they are.
   * @param {Offer} move
   */
  journeys(move) {
    const [trial, seat] = [this.game.copy(), Number(this.game.turn)];
    trial.apply(move);
    const events = trial.events(seat, { cursor: this.game.eventCount(seat) });
    trial.free();
    return events.filter((event) => event.kind === "card");
  }
}

/**
 * Whether an event is worth telling in words.
 * @param {GameEvent} event
 */
export const isNews = (event) => ["deal", "move", "notice", "trick", "meld", "score", "end"].includes(event.kind);
