// Says the page's phrases, and its errors, in the player's language.

import { PiocheError } from "../pioche/index.js";
import { PHRASES } from "./phrases.js";
import { settings } from "./settings.js";

export const LANGUAGES = { en: "English", de: "Deutsch", fr: "Français" };

/** @typedef {keyof typeof PHRASES} Word */

/**
 * A phrase in the player's language.
 * @param {Word} word
 * @param {...(string | number)} values
 */
export function say(word, ...values) {
  const phrase = PHRASES[word][Object.keys(LANGUAGES).indexOf(settings.language)];
  // French puts a space before these marks, and a line must not break there.
  return phrase.replace(/ (?=[!?:%])/g, "\u00a0").replace(/\{(\d)\}/g, (_, at) => String(values[at]));
}

/** @param {Player} player @param {number} seat */
export const nameOf = (player, seat) => player.name.trim() || say("animals").split(",")[seat] || String(seat + 1);

/** An error that the page has a phrase for. */
export class Fault extends Error {
  /** @param {Word} word @param {...(string | number)} values */
  constructor(word, ...values) {
    super(say(word, ...values));
    this.word = word;
  }
}

/**
 * An error as a sentence for the player. One that has none is a bug, and is thrown on.
 * @param {unknown} error
 * @param {string[]} [names]
 */
export function explain(error, names) {
  if (error instanceof PiocheError) return error.text(settings.language, names);
  if (error instanceof Fault) return error.message;
  throw error;
}
