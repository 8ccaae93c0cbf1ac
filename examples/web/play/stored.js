// Reads the stored games, of every version. One that cannot be read is reported, and is never written over unasked.

import { Entry } from "../base/storage.js";
import { OLD_KEY, entryNamedAfter, gameEntries } from "./entries.js";
import { LocalSession } from "./local.js";
import { OnlineSession } from "./online.js";
import { VERSION, fromBase64 } from "./session.js";

/** @typedef {{entry: Entry, fault: "damaged" | "newer"}} Unreadable */

/** @param {unknown} value @param {Record<string, string>} types */
const has = (value, types) => Object.entries(types).every(([field, type]) => typeof Object(value)[field] === type);

/** @param {unknown} list @param {Record<string, string>} types */
const allHave = (list, types) => Array.isArray(list) && list.every((each) => has(each, types));

/**
 * Version 1 has a save, the players, and one level for all bots.
 * @param {any} stored
 */
function upgrade(stored) {
  if ("version" in stored) return stored;
  const players = stored.players.map((/** @type {object} */ player) => ({ ...player, level: stored.level }));
  return { version: 2, save: stored.save, players, playedAt: null, reviews: {}, notes: [] };
}

/** @param {any} stored @param {Game} game */
function isSound({ version, players, playedAt, reviews, notes, link, invitations, nextTable }, game) {
  const mistake = { index: "number", played: "number", best: "number", loss: "number" };
  const isNote = (/** @type {Note} */ { word }) => word === "tookBack" || word === "exported";
  return (
    version === VERSION &&
    allHave(players, { name: "string", bot: "boolean", level: "string" }) &&
    players.length === game.players &&
    (playedAt === null || Number.isFinite(new Date(playedAt).getTime())) &&
    Object.values(reviews).every((review) => allHave(review, mistake)) &&
    (game.viewer === "referee"
      ? !game.hostChance && allHave(notes, { after: "number" }) && notes.every(isNote)
      : has(link, { table: "string", token: "string" }) &&
        allHave(invitations, { url: "string" }) &&
        typeof (nextTable ?? "") === "string")
  );
}

/** @param {Pioche} pioche @param {Entry} entry @returns {Session | Unreadable} */
function read(pioche, entry) {
  try {
    const stored = upgrade(JSON.parse(String(entry.text)));
    if (stored.version > VERSION) return { entry, fault: "newer" };
    const game = pioche.Game.load(fromBase64(stored.save));
    if (!isSound(stored, game)) return { entry, fault: "damaged" };
    const session = new (game.viewer === "referee" ? LocalSession : OnlineSession)(pioche, entry, game, stored);
    // The engine is the judge of names and levels, and must refuse one now rather than in mid-game.
    game.view(game.viewer, session.wording);
    for (const { bot, level } of session.players) if (bot && !session.isOnline) new pioche.Bot(level).free();
    return session;
  } catch (error) {
    const isNewer = error instanceof pioche.PiocheError && error.status === "newer_version";
    return { entry, fault: isNewer ? "newer" : "damaged" };
  }
}

/**
 * All that is stored, with the game that was played last first.
 * @param {Pioche} pioche
 */
export function storedGames(pioche) {
  const all = gameEntries().map((entry) => read(pioche, entry));
  const sessions = all.flatMap((each) => ("fault" in each ? [] : [each]));
  return {
    sessions: sessions.sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0)),
    unreadable: all.flatMap((each) => ("fault" in each ? [each] : [])),
  };
}

/** @param {Pioche} pioche @param {string} key */
export function storedGame(pioche, key) {
  const entry = new Entry(key);
  return entry.text === null ? null : read(pioche, entry);
}

/**
 * Gives the one game of release 0.1.0 a key of its own, where a tab of that release cannot write over it.
 * Returns that key, if there was such a game.
 */
export function moveOldGame() {
  const old = new Entry(OLD_KEY);
  if (old.text === null) return null;
  const moved = entryNamedAfter(old.text);
  if (moved.text === null) moved.write(old.text);
  const [keep, drop] = moved.isSaved ? [moved, old] : [old, moved];
  drop.remove();
  return keep.key;
}
