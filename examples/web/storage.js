// The game in progress, in localStorage. A stored game that cannot be read is never written over.

import { messageOf } from "./dom.js";
import { Session } from "./session.js";

const KEY = "pioche.game";
const SET_ASIDE = "pioche.damaged.";

/**
 * What this page last stored, and so knows to be sound.
 * @type {string | null}
 */
let sound = null;

/** @param {Pioche} pioche @param {string} text */
function read(pioche, text) {
  try {
    return { session: Session.parse(pioche, text), fault: null };
  } catch (error) {
    return { session: null, fault: messageOf(error) };
  }
}

/** @returns {[string, string][]} */
function entries() {
  try {
    return Object.entries(localStorage).filter(([key]) => key === KEY || key.startsWith(SET_ASIDE));
  } catch {
    return [];
  }
}

/** @param {Pioche} pioche */
export function storedSession(pioche) {
  const entry = entries().find(([key]) => key === KEY);
  return entry ? read(pioche, entry[1]).session : null;
}

/** @param {Pioche} pioche */
export function damagedGames(pioche) {
  return entries().flatMap(([key, text]) => {
    const { fault } = read(pioche, text);
    return fault === null ? [] : [{ text, fault, discard: () => localStorage.removeItem(key) }];
  });
}

/**
 * Returns false if the browser will not store it.
 * @param {Pioche} pioche
 * @param {Session} session
 */
export function store(pioche, session) {
  const text = String(session);
  try {
    const old = localStorage.getItem(KEY);
    if (old !== null && old !== sound && !read(pioche, old).session) {
      let number = 1;
      while (![null, old].includes(localStorage.getItem(SET_ASIDE + number))) number++;
      localStorage.setItem(SET_ASIDE + number, old);
    }
    localStorage.setItem(KEY, text);
    sound = text;
    return true;
  } catch {
    return false;
  }
}
