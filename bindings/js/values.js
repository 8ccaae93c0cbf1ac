// What the engine hands out: plain values, which need no `free`.

import { MAX_SEATS } from "./arguments.js";

/**
 * The engine's JSON with its keys in camelCase.
 * @param {any} value
 * @returns {any}
 */
export function camelCased(value) {
  if (Array.isArray(value)) return value.map(camelCased);
  if (typeof value !== "object" || value === null) return value;
  const rename = (/** @type {string} */ key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [rename(key), camelCased(each)]));
}

/** A view or an event: fields in camelCase to read, and the engine's own JSON to send. */
export class Report {
  #json;

  /** @param {object} json */
  constructor(json) {
    this.#json = json;
    Object.assign(this, camelCased(json));
  }

  toDict() {
    return structuredClone(this.#json);
  }

  toJSON() {
    return this.toDict();
  }
}

export class Move {
  /** @param {number} number @param {string} notation */
  constructor(number, notation) {
    this.number = number;
    this.notation = notation;
    Object.freeze(this);
  }

  toString() {
    return this.notation;
  }

  /** @param {string} hint */
  [Symbol.toPrimitive](hint) {
    return hint === "number" ? this.number : this.notation;
  }
}

/** @param {number} bits */
export const seatsOf = (bits) => [...Array(MAX_SEATS).keys()].filter((seat) => (bits >> seat) & 1);

/**
 * Lets `using` free a class's instances, where the runtime has it.
 * @param {{prototype: {free(): void}}} type
 */
export function disposable({ prototype }) {
  const { dispose } = /** @type {{dispose?: symbol}} */ (Symbol);
  if (dispose) Object.defineProperty(prototype, dispose, { value: prototype.free });
}
