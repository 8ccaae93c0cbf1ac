// The legal moves of a view as taps: which card is picked up, and where it is put.

/**
 * @typedef {object} Gesture
 * @property {Offer} move
 * @property {string | null} card what is picked up, where `from` has no index
 * @property {Spot} from
 * @property {Spot} to
 */

/** @param {Spot} a @param {Spot} b */
export const isSame = (a, b) => a.zone === b.zone && (a.index ?? null) === (b.index ?? null);

/**
 * The gesture of a move, or null if it is a button or a pick.
 * @param {View} view
 * @param {Offer} move
 * @param {import("./gate.js").Journey[]} journeys
 * @returns {Gesture | null}
 */
export function gestureOf({ zones }, move, journeys) {
  const { card, from, to } = move;
  if (!from || !to) return null;
  if (zones[from.zone].layout === "pile") {
    // To take from a pile at a price, the price is what is picked up, so that none is paid unawares.
    const price = journeys.find((journey) => journey.from?.zone === to.zone);
    return price ? { move, card: price.card, from: to, to: from } : null;
  }
  if (to.index !== null || zones[to.zone].layout !== "run") return { move, card, from, to };
  const changed = journeys.flatMap((journey) => [journey.to, journey.from]).find((spot) => spot?.zone === to.zone);
  return { move, card, from, to: changed ?? to };
}

export class Gestures {
  /** @param {View} view @param {import("./gate.js").Gate} gate */
  constructor(view, gate) {
    this.view = view;
    const moves = view.legalMoves.filter(({ from, to }) => from && to);
    const journeys = gate.journeys(moves);
    this.all = moves.flatMap((move, at) => gestureOf(view, move, journeys[at]) ?? []);
    /** Moves that take a card out of a pile and cost nothing, as after a look. They are chosen from the tray. */
    this.picks = moves.filter((move) => !this.all.some((gesture) => gesture.move === move));
    // Two cards of one zone that change places may be tapped in either order.
    const reversed = this.all
      .filter(({ from, to }) => from.zone === to.zone)
      .map((gesture) => ({ ...gesture, from: gesture.to, to: gesture.from }));
    this.all.push(...reversed.filter((gesture) => gate.aim(gesture).number === gesture.move.number));
  }

  /** @param {Place} place */
  from(place) {
    const isPickedUp = (/** @type {Gesture} */ { from, card }) =>
      from.zone === place.zone && (from.index === null ? card === place.card : from.index === place.index);
    return place.index === null ? [] : this.all.filter(isPickedUp);
  }

  /** @param {Gesture} gesture @param {Place} place */
  endsAt({ to }, place) {
    return to.zone === place.zone && (this.#isOneTarget(to) || isSame(to, place));
  }

  /**
   * Whether the viewer may put this zone's cards in any order.
   * @param {Zone} zone
   */
  isArrangeable({ layout, sorted, owner, cards }) {
    return layout === "fan" && !sorted && owner === this.view.viewer && this.view.turn !== null && cards.length > 1;
  }

  /**
   * A pile or a trick takes a card wherever it is tapped. In a row, only the very place does.
   * @param {Spot} spot
   */
  #isOneTarget({ zone }) {
    const { layout, owner } = this.view.zones[zone];
    return layout === "pile" || (layout === "run" && owner === null);
  }
}
