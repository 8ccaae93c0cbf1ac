// Marks the places on the board: what can be picked up, what is held, where it may go, and what a hint points to.

import { all } from "../base/dom.js";
import { placeOf } from "./board.js";
import { isSame } from "./gestures.js";

/**
 * @typedef {object} Marks
 * @property {import("./gestures.js").Gestures} gestures
 * @property {Place | null} held
 * @property {import("./gestures.js").Gesture[]} options where the held card may go
 * @property {Offer} [hinted]
 */

/** @param {import("./board.js").Board} board @param {Marks | null} marks */
export function markPlaces(board, marks) {
  const { gestures, held, options = [], hinted } = marks ?? {};
  const pile = gestures?.picks[0]?.from;
  const hint = gestures?.all.find(({ move }) => move === hinted);
  const heldHint = options.find(({ move }) => move === hinted);
  const pointedAt = heldHint ? board.button(heldHint.to) : hint && board.button(hint.from, hint.card);
  const targets = options.map(({ to }) => board.button(to));

  for (const button of board.find(".spot")) {
    const place = placeOf(button);
    const isArrangeable = gestures?.isArrangeable(gestures.view.zones[place.zone]) ?? false;
    const leadingHere = options.filter((_, at) => targets[at] === button);
    const playable = (gestures?.from(place).length ?? 0) > 0;
    const selected = Boolean(held && isSame(held, place));
    const target =
      leadingHere.length > 0 || pile?.zone === place.zone || (isArrangeable && held?.zone === place.zone && !selected);
    const idle =
      !playable && place.card !== null && (gestures?.all.some(({ from }) => from.zone === place.zone) ?? false);
    for (const [mark, holds] of Object.entries({ playable, selected, target, idle, hinted: button === pointedAt })) {
      button.classList.toggle(mark, holds);
    }
    // Tab stops at what can be used; the arrow keys reach everything.
    button.tabIndex = playable || target || isArrangeable || place.index === null ? 0 : -1;
    if (playable || isArrangeable) button.setAttribute("aria-pressed", String(selected));
    else button.removeAttribute("aria-pressed");
    // A tooltip for the mouse, and a description for a screen reader.
    button.title = leadingHere.map(({ move }) => move.text).join(". ");
  }
}

/** Marks the button of a hinted move, if `element` has one. @param {HTMLElement} element @param {string | undefined} move in notation */
export function markButton(element, move) {
  for (const button of all(element, "[data-move]")) button.classList.toggle("hinted", button.dataset.move === move);
}
