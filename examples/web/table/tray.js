// The tray, which lies over the table with a choice of moves, or with what the viewer knows of a pile or a hand.

import { icon } from "../art/drawings.js";
import { all, fill, h } from "../base/dom.js";
import { screenChanged } from "../base/input.js";
import { say } from "../base/words.js";
import { signOf } from "./cues.js";
import { facesIn, knownIn } from "./known.js";
import { markButton } from "./marks.js";

export class Tray {
  element = h("div", { class: "tray", role: "group", tabindex: -1, hidden: true });
  /** @type {string | undefined} */
  #hinted;
  /** @type {HTMLElement | undefined} */
  #opener;
  #board;
  #play;

  /** @param {import("./board.js").Board} board @param {(move: Offer) => void} play */
  constructor(board, play) {
    this.#board = board;
    this.#play = play;
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * Offers moves: as cards if they take one from this pile, and otherwise in words.
   * @param {View} view
   * @param {Zone} zone
   * @param {Offer[]} moves
   * @param {HTMLElement | undefined} opener
   */
  choose(view, zone, moves, opener) {
    const takes = moves.filter(({ from }) => zone.layout === "pile" && from?.zone === zone.id);
    const taking = (/** @type {string | null} */ card) => takes.find((move) => move.card === card);
    // The cards of a look keep their order. What is known to lie deeper would only confuse.
    const faces = zone.faceUp ? [] : facesIn(view, zone);
    const seen = faces.slice(
      0,
      [...faces, "?"].findIndex((card) => !taking(card)),
    );
    const others = takes.filter(({ card }) => !seen.includes(card));
    this.#open(
      takes.length === moves.length ? String(view.status) : say(takes.length > 0 ? "whichCard" : "which"),
      opener,
      [
        ...seen.map((card, at) => this.#card(card, `${at + 1}.`, taking(card))),
        ...others.map((move) => this.#card(move.card, "", move)),
      ],
      moves
        .filter((move) => !takes.includes(move))
        .map((move) => this.#button(move, { class: "button" }, [signOf(move), move.text])),
    );
  }

  /**
   * Shows what the viewer knows of a zone, only to be looked at. Returns false if that is nothing.
   * @param {View} view
   * @param {Zone} zone
   * @param {HTMLElement} opener
   * @param {string} [note]
   */
  inspect(view, zone, opener, note) {
    const placed = (zone.faceUp ? [] : facesIn(view, zone)).flatMap((card, at) =>
      card === null || card === "?" ? [] : [this.#card(card, `${at + 1}.`)],
    );
    const loose = zone.faceUp ? zone.cards : knownIn(view, zone);
    const counted = [...this.#board.deck.keys()].flatMap((card) => {
      const copies = loose.filter((other) => other === card).length;
      return copies === 0 ? [] : [this.#card(card, copies > 1 ? `×${copies}` : "")];
    });
    const cards = [...placed, ...counted];
    const title = zone.faceUp ? String(zone.label) : `${zone.label} · ${say("known")}`;
    if (cards.length > 0) this.#open(title, opener, cards, note ? [h("p", { class: "note" }, note)] : []);
    return cards.length > 0;
  }

  /** @param {string | undefined} move in notation, which is marked whenever it is offered here */
  pointAt(move) {
    this.#hinted = move;
    markButton(this.element, move);
  }

  close() {
    if (!this.isOpen) return;
    if (this.element.contains(document.activeElement)) this.#opener?.focus({ preventScroll: true });
    fill(this.element).hidden = true;
    this.element.removeAttribute("aria-label");
    screenChanged();
  }

  /** @param {string | null} card @param {string} note @param {Offer} [move] */
  #card(card, note, move) {
    const content = [this.#board.picture(card), note && h("span", { class: "count" }, note)];
    return move
      ? this.#button(move, { class: "choice playable", "aria-label": move.text }, content)
      : h("span", { class: "choice", role: "img", "aria-label": `${this.#board.label(card)} ${note}` }, content);
  }

  /** @param {Offer} move @param {Record<string, unknown>} attributes @param {Child[]} content */
  #button(move, attributes, content) {
    const onclick = () => this.#play(move);
    return h("button", { ...attributes, type: "button", "data-move": move.notation, onclick }, content);
  }

  /** @param {string} title @param {HTMLElement | undefined} opener @param {Child[]} cards @param {Child[]} rest */
  #open(title, opener, cards, rest) {
    fill(
      this.element,
      h("h2", {}, title),
      cards.length > 0 && h("div", { class: "choices" }, cards),
      rest,
      h(
        "button",
        { type: "button", class: "round", "aria-label": say("close"), onclick: () => this.close() },
        icon("close"),
      ),
    );
    this.element.setAttribute("aria-label", title);
    this.element.hidden = false;
    this.#opener = opener;
    markButton(this.element, this.#hinted);
    (all(this.element, ".hinted")[0] ?? all(this.element, "button")[0]).focus({ preventScroll: true });
    screenChanged(this.element.querySelector("[data-move]") ? this.element : undefined);
  }
}
