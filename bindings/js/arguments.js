// WebAssembly wraps any number to fit its parameter, so every argument is checked here first.

import {
  MAX_CARDS,
  MAX_LANGUAGE_BYTES,
  MAX_PHRASES_BYTES,
  MAX_SEATS,
  MAX_UPDATE_BYTES,
  NONE,
  REFEREE,
  SPECTATOR,
} from "./abi.js";
import { Pointee } from "./bytes.js";
import { PiocheError } from "./error.js";

const VIEWERS = new Map([
  ["spectator", SPECTATOR],
  ["referee", REFEREE],
]);

/**
 * The name of a built-in class. Unlike instanceof, it holds for a value from a frame or a test's sandbox.
 * @param {unknown} value
 */
export const classOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/** @param {string} what @param {string} wanted @param {unknown} value */
export function wrongType(what, wanted, value) {
  const given = value === null ? "null" : typeof value === "object" ? classOf(value) : typeof value;
  return new TypeError(`${what} must be ${wanted}, not ${given}`);
}

/**
 * JSON and databases have no undefined, so null also means that something is left out.
 * @param {unknown} value
 * @returns {value is null | undefined}
 */
export const isAbsent = (value) => value === undefined || value === null;

/** @param {unknown} value @param {string} what @param {bigint} max @param {string} status */
function whole(value, what, max, status) {
  if (typeof value !== "number" && typeof value !== "bigint") throw wrongType(what, "a number", value);
  if (!(value >= 0 && value <= max) || (typeof value === "number" && !Number.isInteger(value))) {
    throw new PiocheError(status, `${what} must be a whole number from 0 to ${max}, not ${value}`);
  }
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new PiocheError(status, `${what} is too large to be exact as a number: give it as a BigInt`);
  }
  return BigInt(value);
}

/**
 * A whole number that suits a parameter of 32 bits, signed or not.
 * @param {unknown} value
 * @param {string} what
 */
export const index = (value, what, status = "bad_argument") => Number(whole(value, what, 2n ** 31n - 1n, status));

/** @param {unknown} value @param {string} what */
export const uint64 = (value, what, status = "bad_argument") => whole(value, what, 2n ** 64n - 1n, status);

/** @param {unknown} value */
export const seat = (value) => index(value, "a seat", "bad_seat");

/** @param {unknown} value */
export function viewer(value) {
  if (typeof value !== "string") return seat(value);
  const number = VIEWERS.get(value);
  if (number === undefined) throw new PiocheError("bad_seat", 'a viewer is a seat\'s number, "spectator" or "referee"');
  return number;
}

/** @param {unknown} value */
export const revision = (value) => (isAbsent(value) ? null : text(value, "a revision"));

/** @param {unknown} value */
export const update = (value) => bytes(value, "an update", MAX_UPDATE_BYTES);

/** @param {unknown} value */
export const seed = (value) => uint64(value ?? crypto.getRandomValues(new BigUint64Array(1))[0], "a seed");

/**
 * Text that C will read up to its first NUL.
 * @param {unknown} value
 * @param {string} what
 */
export function text(value, what) {
  if (typeof value !== "string") throw wrongType(what, "a string", value);
  if (value.includes("\0")) throw new PiocheError("bad_text", `${what} must not hold a NUL character`);
  return wellFormed(value, what);
}

/** UTF-8 would turn half a surrogate pair into another character. @param {string} value @param {string} what */
function wellFormed(value, what) {
  if (/\p{Surrogate}/u.test(value)) throw new PiocheError("bad_text", `${what} holds half of a surrogate pair`);
  return value;
}

/** A code, or a Language. That goes by its field, so that a clone of it serves too. @param {any} value */
export function language(value) {
  if (isAbsent(value)) return null;
  if (typeof value === "string") return text(value, "a language");
  if (typeof value.pack !== "string") throw wrongType("a language", "a string or a Language", value);
  checkSize(value.pack, "a language", MAX_LANGUAGE_BYTES);
  return new Pointee(new TextEncoder().encode(`${text(value.pack, "a language")}\0`));
}

/** A name for every seat that a game may have. @param {unknown} value @param {{players: number}} game */
export function names(value, game = { players: MAX_SEATS }) {
  const given = value ?? [];
  if (!Array.isArray(given)) throw wrongType("names", "an array", given);
  if (given.length > 0 && given.length > game.players) {
    throw new PiocheError("bad_argument", `there are ${given.length} names for ${game.players} seats`);
  }
  return Array.from({ length: MAX_SEATS }, (_, at) => text(given[at] ?? "", "a name"));
}

/**
 * Refuses as the engine would, but before the input is copied into a memory that never shrinks.
 * @param {{length: number}} input @param {string} what @param {number} limit
 */
function checkSize({ length }, what, limit) {
  if (length > limit) throw new PiocheError("too_large", `${what} may have at most ${limit} bytes, and this has more`);
}

/** @param {unknown} value @param {string} what @param {number} limit */
export function bytes(value, what, limit) {
  const given = asBytes(value);
  if (!given) throw wrongType(what, "bytes", value);
  checkSize(given, what, limit);
  return given;
}

/** @param {unknown} value */
export function asBytes(value) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (!["ArrayBuffer", "SharedArrayBuffer"].includes(classOf(value))) return null;
  const buffer = /** @type {ArrayBufferLike} */ (value);
  // With its length fixed, since another thread may grow a shared buffer.
  return new Uint8Array(buffer, 0, buffer.byteLength);
}

/** @param {unknown} value @param {string} what @param {number} limit */
export function textOrBytes(value, what, limit) {
  if (typeof value !== "string") return bytes(value, what, limit);
  // No text has fewer bytes than characters, so what is too long already need not be encoded.
  checkSize(value, what, limit);
  return bytes(new TextEncoder().encode(wellFormed(value, what)), what, limit);
}

/** A language's phrases as the bytes of JSON. @param {unknown} value */
export function phrases(value) {
  const isMap = classOf(value) === "Map";
  const isObject = isMap || classOf(value) === "Object";
  if (!isObject && typeof value !== "string" && !asBytes(value)) {
    throw wrongType("the phrases", "an object, a Map, or JSON as text or bytes", value);
  }
  const json = isObject ? JSON.stringify(isMap ? Object.fromEntries(/** @type {any} */ (value)) : value) : value;
  return textOrBytes(json, "a pack", MAX_PHRASES_BYTES);
}

/**
 * The order of a hand. One index over the limit is enough for the engine to refuse it.
 * @param {unknown} value
 */
export function order(value) {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  if (!isList) throw wrongType("an order", "an array", value);
  return Uint32Array.from(/** @type {unknown[]} */ (value).slice(0, MAX_CARDS + 1), (at) => index(at, "an index"));
}

/** A zone and an index. @param {import("./index.js").Spot} value @param {string} what */
export function spot(value, what) {
  if (typeof value !== "object" || value === null) throw wrongType(what, "a spot such as { zone: 2 }", value);
  return [index(value.zone, "a zone"), isAbsent(value.index) ? NONE : index(value.index, "an index")];
}

/**
 * Settings under any names. A Map, a form or a promise has no fields, and would pass for no settings at all.
 * @template {object} T @param {T | null | undefined} given @returns {Partial<T>}
 */
export function anySettings(given) {
  if (isAbsent(given)) return {};
  if (typeof given !== "object" || ["Map", "URLSearchParams", "FormData", "Promise"].includes(classOf(given))) {
    throw wrongType("the settings", "a plain object", given);
  }
  return given;
}

/**
 * The known settings, with undefined for null. Any other is refused, or `time_ms` for `timeMs` would be passed over.
 * @template {object} T @param {T | null | undefined} given @param {...(keyof T & string)} known
 * @returns {{[K in keyof T]?: NonNullable<T[K]>}}
 */
export function settings(given, ...known) {
  const all = anySettings(given);
  const unknown = Object.keys(all).find((key) => !known.some((name) => name === key));
  if (unknown !== undefined) throw new TypeError(`unknown setting "${unknown}"; the settings are ${known.join(", ")}`);
  return /** @type {any} */ (Object.fromEntries(known.map((key) => [key, all[key] ?? undefined])));
}

/**
 * The `language` and `names` of a call for words.
 * @param {import("./index.js").Settings<import("./index.js").Wording> | undefined} wording
 * @param {{players: number}} game
 */
export function words(wording, game) {
  const given = settings(wording, "language", "names");
  return [language(given.language), names(given.names, game)];
}

/** @param {string} key */
export const snakeCase = (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * A spec with more options. The engine judges them.
 * @param {unknown} base
 * @param {object} options
 */
export function spec(base, options) {
  const written = text(base, "a spec").trim();
  const pairs = Object.entries(options)
    .filter(([, value]) => !isAbsent(value))
    .map(([key, value]) => {
      const name = snakeCase(key);
      if (!/^\w+$/.test(name)) throw new PiocheError("unknown_option", `unknown option ${JSON.stringify(key)}`);
      if (!/^[\w.+-]+$/.test(String(value))) {
        throw new PiocheError("bad_option_value", `${name} cannot be ${JSON.stringify(String(value))}`);
      }
      return `${name}=${value}`;
    });
  if (pairs.length === 0) return written;
  const open = written.endsWith(")") ? written.slice(0, -1).trimEnd() : `${written}(`;
  return `${open}${open.endsWith("(") ? "" : ","}${pairs.join(",")})`;
}

/** @param {unknown} value */
export const historyIndex = (value) => index(value, "an index of the history");

/**
 * An index of a game's history, or none for the game as it stands.
 * @param {unknown} value
 */
export const at = (value) => (isAbsent(value) ? NONE : historyIndex(value));
