// Shows what moves did, one event at a time, on the view from before them.

import { all, h } from "../base/dom.js";
import { PACES, settings } from "../base/settings.js";
import { isNews } from "./gate.js";

/** @import { Board } from "./board.js" */

const FLIGHT_MS = 380;
/** A player who has missed more moves than this is shown the table as it is. */
const MOST_MOVES = 4;
/**
 * How long the table rests after an event, so that its words can be read.
 * @type {Record<string, number>}
 */
const RESTS = { trick: 900, meld: 1300, notice: 900, score: 1500 };

const isStill = () => PACES[settings.pace] === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Waits, by the player's pace, and throws if the table has moved on meanwhile.
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export async function rest(ms, signal) {
  if (ms * PACES[settings.pace] > 0) await new Promise((resume) => setTimeout(resume, ms * PACES[settings.pace]));
  signal.throwIfAborted();
}

/**
 * Where the card of a button is, or would be.
 * @param {HTMLElement | undefined} button
 */
function boxOf(button) {
  return ([...(button?.querySelectorAll(".card") ?? [])].at(-1) ?? button)?.getBoundingClientRect();
}

/** @param {Element} picture @param {DOMRect | undefined} from @param {DOMRect | undefined} to @param {number} ms */
function fly(picture, from, to, ms, delay = 0) {
  if (!from || !to || isStill()) return;
  const flier = document.body.appendChild(h("div", { class: "flier" }, picture));
  const at = (/** @type {DOMRect} */ box) => ({
    transform: `translate(${box.x + box.width / 2 - 50}px, ${box.y + box.height / 2 - 70}px) scale(${box.height / 140})`,
  });
  const pace = PACES[settings.pace];
  flier.animate([at(from), at(to)], {
    duration: ms * pace,
    delay: delay * pace,
    easing: "ease-in-out",
    fill: "both",
  }).onfinish = () => flier.remove();
}

export const removeFliers = () => all(document, ".flier").forEach((flier) => flier.remove());

/** @param {View} view @param {Spot} spot @param {string | null} card */
function lift(view, spot, card) {
  const { cards, layout, id } = view.zones[spot.zone];
  const index = spot.index ?? cards.indexOf(card);
  if (layout === "slots" || layout === "run") cards[index] = null;
  else cards.splice(index, 1);
  view.facts = view.facts.filter((fact) => fact.zone !== id || (fact.kind !== "at" && fact.card !== card));
}

/**
 * Returns the index at which it lands.
 * @param {Board} board
 * @param {View} view
 * @param {Spot} spot
 * @param {string | null} card
 */
function land(board, view, spot, card) {
  const { cards, layout, faceUp, sorted } = view.zones[spot.zone];
  const face = (faceUp && card) || "?";
  const order = (/** @type {string | null} */ name) => board.deck.get(name ?? "?")?.id ?? 0;
  const index = spot.index ?? (sorted ? cards.filter((other) => order(other) <= order(face)).length : cards.length);
  if (layout === "slots" || layout === "run") cards[index] = face;
  else cards.splice(index, 0, face);
  return index;
}

/**
 * @param {Board} board
 * @param {View} view
 * @param {Extract<GameEvent, {kind: "card"}>} event
 * @param {number} ms
 * @param {AbortSignal} signal
 */
async function carry(board, view, { card, from, to }, ms, signal) {
  const start = from ? boxOf(board.button(from, card)) : undefined;
  if (from) lift(view, from, card);
  // A pile keeps its old top card until the new one is there.
  const isPile = view.zones[to.zone].layout === "pile";
  const index = isPile ? null : land(board, view, to, card);
  board.draw(view);
  const button = board.button({ zone: to.zone, index });
  if (!isPile && !isStill()) button?.classList.add("awaited");
  fly(board.picture(card), start, boxOf(button), ms);
  await rest(ms, signal);
  button?.classList.remove("awaited");
  if (isPile) land(board, view, to, card);
  if (isPile) board.draw(view);
}

/**
 * Deals out a view from the middle of the table.
 * @param {Board} board
 * @param {View} view
 * @param {AbortSignal} signal
 */
export async function deal(board, view, signal) {
  board.draw(view);
  const stock = boxOf(board.find(".stock .spot")[0]);
  if (isStill() || !stock) return;
  const cards = board.find(".zone:not(.pile) .card");
  cards.forEach((card, at) => {
    const box = card.getBoundingClientRect();
    const from = { translate: `${stock.x - box.x}px ${stock.y - box.y}px`, opacity: 0 };
    const timing = {
      duration: FLIGHT_MS * PACES[settings.pace],
      delay: (at / cards.length) * 600 * PACES[settings.pace],
    };
    card.animate([from, { opacity: 1, offset: 0.2 }, { translate: "0 0" }], {
      ...timing,
      easing: "ease-out",
      fill: "backwards",
    });
  });
  await rest(600 + FLIGHT_MS, signal);
}

/**
 * @param {Board} board
 * @param {{before: View, events: GameEvent[], after: View}} news `before` is used up
 * @param {(text: string) => void} tell
 * @param {AbortSignal} signal
 */
export async function replay(board, { before: view, events, after }, tell, signal) {
  // With no move among them, the events are of a hand that was rearranged, or of a resignation.
  const moves = events.filter(({ kind }) => kind === "move").length;
  if (PACES[settings.pace] === 0 || moves === 0 || moves > MOST_MOVES) return;
  // A long chain of cards goes faster, so that no move drags.
  const kinds = [...events.map(({ kind }) => kind), "deal"];
  const ms =
    FLIGHT_MS * Math.min(1, 4 / kinds.slice(0, kinds.indexOf("deal")).filter((kind) => kind === "card").length);
  for (const event of events) {
    if (isNews(event) && event.kind !== "end") tell(String(event.text));
    if (event.kind === "deal") return deal(board, after, signal);
    if (event.kind === "card") {
      await carry(board, view, event, ms, signal);
      continue;
    }
    if (event.kind === "shuffle") {
      if (event.from) view.zones[event.from.zone].cards = [];
      view.zones[event.to.zone].cards.push(...Array(event.count).fill("?"));
    } else if (event.kind === "trick" || event.kind === "meld") {
      view.points[event.seat] += event.points;
      if (event.kind === "meld") Object.assign(view, { melds: [...view.melds, event], trump: event.suit });
    } else if (event.kind === "score") {
      view.scores[event.seat] = event.total;
      view.points[event.seat] = 0;
    } else if (event.kind !== "notice") {
      continue;
    }
    board.draw(view);
    await rest(RESTS[event.kind] ?? FLIGHT_MS, signal);
  }
}
