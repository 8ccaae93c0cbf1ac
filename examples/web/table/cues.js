// Points out what a beginner would overlook. It only draws attention: the engine decides what may be played.

import { icon } from "../art/drawings.js";
import { say } from "../base/words.js";

/** @typedef {{word: Word, icon: "crown" | "warning"}} Badge */

/**
 * The badge of a card, if it has one. Other seats' cards have theirs only at the end, when they explain the result.
 * @param {View} view
 * @param {Zone} zone
 * @param {number} index
 * @param {Map<string, CatalogueCard>} deck
 * @returns {Badge | null}
 */
export function badgeAt({ viewer, turn }, { kind, layout, owner, cards }, index, deck) {
  const known = cards.map((name) => deck.get(name ?? "?"));
  const card = known[index];
  if (!card || owner === null || (owner !== viewer && turn !== null)) return null;
  if (kind === "hand" && card.suit) {
    const couple = known.filter((each) => each?.suit === card.suit && ["K", "Q"].includes(each.rank));
    return couple.length === 2 && couple.includes(card) ? { word: "pair", icon: "crown" } : null;
  }
  if (kind === "row" && layout === "slots") {
    const [left, right] = [known.slice(0, index).findLast(Boolean), known.slice(index + 1).find(Boolean)];
    const isAstray = (left && left.value >= card.value) || (right && right.value <= card.value);
    return isAstray ? { word: "outOfOrder", icon: "warning" } : null;
  }
  return null;
}

/**
 * A sentence about a legal move that the status does not mention, or nothing.
 * @param {View} view
 */
export function cueFor({ legalMoves }) {
  const can = (/** @type {string} */ verb) => legalMoves.some((move) => move.verb === verb);
  if (can("meld")) return say("canMeld");
  // A row that has no room for a shift is full, and the status then says so itself.
  return can("take") && can("shift") ? say("mend") : "";
}

/**
 * For those who cannot read yet, a meld's button has the crown that its cards have.
 * @param {Offer} move
 */
export const signOf = ({ verb }) => verb === "meld" && icon("crown");
