// What a view's facts tell of its face-down zones.

import { range } from "../base/dom.js";

/**
 * The cards that the viewer knows to be in a face-down zone, but not where.
 * @param {View} view
 * @param {Zone} zone
 */
export const knownIn = (view, zone) =>
  view.facts.flatMap((fact) =>
    fact.zone === zone.id && fact.kind === "at_least" ? range(fact.count).map(() => fact.card) : [],
  );

/**
 * A zone's cards, with those turned up whose place the viewer knows.
 * @param {View} view
 * @param {Zone} zone
 */
export function facesIn(view, zone) {
  const cards = [...zone.cards];
  for (const fact of view.facts) {
    if (fact.zone === zone.id && fact.kind === "at" && fact.index < cards.length) cards[fact.index] = fact.card;
  }
  return cards;
}

/**
 * The same, with the other known cards in the last hidden places.
 * @param {View} view
 * @param {Zone} zone
 */
export function allKnownIn(view, zone) {
  const known = knownIn(view, zone);
  return facesIn(view, zone)
    .reverse()
    .map((card) => (card === "?" ? (known.pop() ?? card) : card))
    .reverse();
}
