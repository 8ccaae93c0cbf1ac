import { settings } from "../base/settings.js";
import { nameOf } from "../base/words.js";
import { catalogue } from "./catalogue.js";

/** Of a stored game. Those of version 1 have no such field. */
export const VERSION = 2;

/** @param {Uint8Array} bytes */
const toBase64 = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/**
 * @typedef {object} Details what is stored with every game
 * @property {Player[]} players
 * @property {number | null} [playedAt] when its last move was made, if that is known
 * @property {Record<number, Mistake[]>} [reviews] by seat
 */

/** A game, who plays it, and where it is stored: what local and online games share. */
export class Session {
  /** @type {Note[]} */
  notes = [];

  /** @param {Pioche} pioche @param {Entry} entry @param {Game} game @param {Details} details */
  constructor(pioche, entry, game, { players, playedAt = null, reviews = {} }) {
    this.pioche = pioche;
    this.entry = entry;
    this.game = game;
    this.players = players.map(({ name, bot, level }) => ({ name, bot, level }));
    this.playedAt = playedAt;
    this.reviews = reviews;
  }

  /** The game's page of the catalogue. */
  get info() {
    return /** @type {CatalogueGame} */ (catalogue(this.pioche).find(({ name }) => name === this.game.name));
  }

  /**
   * Those that differ from the defaults, from a spec such as "dog-cards(players=3,first=2)".
   * @returns {Record<string, string | undefined>}
   */
  get options() {
    return Object.fromEntries(
      Array.from(this.game.spec.matchAll(/(\w+)=([^,)]+)/g), ([, name, value]) => [name, value]),
    );
  }

  get names() {
    return this.players.map(nameOf);
  }

  get wording() {
    return { language: settings.language, names: this.names };
  }

  /** @param {number} seat @param {Mistake[]} mistakes */
  keepReview(seat, mistakes) {
    this.reviews[seat] = mistakes;
    this.store();
  }

  store() {
    this.entry.write(JSON.stringify(this));
  }

  toJSON() {
    const { players, playedAt, reviews } = this;
    return { version: VERSION, save: toBase64(this.game.save()), players, playedAt, reviews };
  }
}
