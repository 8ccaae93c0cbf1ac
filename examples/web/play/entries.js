// Which keys of the storage hold games.

import { Entry, entriesMatching } from "../base/storage.js";

const PREFIX = "pioche.game.";

/** Release 0.1.0 kept its one game here, and set aside those that it could not read as "pioche.damaged.1" and so on. */
export const OLD_KEY = "pioche.game";

export const gameEntries = () => entriesMatching(/^pioche\.(game|damaged)(\.|$)/);

export const newEntry = () => new Entry(PREFIX + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36));

/**
 * The same entry for the same text in every tab, under a key that does not give the text away.
 * @param {string} text
 */
export function entryNamedAfter(text) {
  // FNV-1a, since crypto.subtle is missing from a page that a home network serves over HTTP.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return new Entry(PREFIX + hash.toString(36));
}
