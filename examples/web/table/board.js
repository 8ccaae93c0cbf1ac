// Draws a view. It knows zones by their kind and layout, and nothing of any game's rules.

import { cardPicture, suitPicture } from "../art/cards.js";
import { avatar, icon } from "../art/drawings.js";
import { all, fill, h, keepingFocus, range } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { winnersCup } from "../ui/controls.js";
import { badgeAt } from "./cues.js";
import { allKnownIn, facesIn, knownIn } from "./known.js";

/** @param {HTMLElement} button @returns {Place} */
export const placeOf = ({ dataset: { zone, index, card } }) => ({
  zone: Number(zone),
  index: index === undefined ? null : Number(index),
  card: card ?? null,
});

export class Board {
  opponents = h("div", { class: "opponents" });
  centre = h("div", { class: "centre" });
  own = h("div", { class: "own" });
  /** The seat that is drawn at the bottom. */
  anchor = 0;

  /** @param {Session} session */
  constructor(session) {
    const { pioche, info } = session;
    this.session = session;
    this.deck = new Map(info.cards.map((card) => [card.name, card]));
    this.phrase = (/** @type {string} */ key) => pioche.phrase(info.name, key, settings.language);
  }

  /** @param {View} view */
  draw(view) {
    const count = view.teams.length;
    const [mine, ...others] = range(count).map((turn) => this.#seat(view, (this.anchor + turn) % count, turn));
    const shared = view.zones.filter((zone) => zone.owner === null).map((zone) => this.#zone(view, zone));
    keepingFocus(() => {
      fill(this.opponents, others);
      fill(this.centre, h("div", { class: "shared" }, shared, view.points.length > 0 && this.#trump(view)));
      fill(this.own, mine);
    });
    this.showAbsences();
  }

  /** Says who is missing from an online table, and leaves the cards as they are. */
  showAbsences() {
    const { session } = this;
    for (const tag of this.find(".absence")) {
      const absence = session.isOnline && session.absence(Number(tag.dataset.of));
      fill(tag, absence && say(absence));
    }
  }

  /** @param {string} selector */
  find(selector) {
    return [this.opponents, this.centre, this.own].flatMap((part) => all(part, selector));
  }

  /**
   * The button of a place, or the nearest that its zone has.
   * @param {Spot} spot
   * @param {string | null} [card]
   */
  button({ zone, index }, card) {
    const buttons = this.find(`.spot[data-zone="${zone}"]`);
    const isIt = (/** @type {Place} */ place) =>
      typeof index === "number" ? place.index === index : card && place.card === card;
    return buttons.find((button) => isIt(placeOf(button))) ?? buttons.at(-1);
  }

  /** @param {string | null} card */
  picture(card) {
    return cardPicture(this.deck.get(card ?? "?"));
  }

  /** @param {string | null} card */
  label(card) {
    return card === null ? say("empty") : (this.deck.get(card)?.label ?? say("hidden"));
  }

  /** @param {View} view @param {number} seat @param {number} turn how many seats it is after the anchor */
  #seat(view, seat, turn) {
    const zones = view.zones.filter((zone) => zone.owner === seat);
    const rows = zones.filter((zone) => zone.places > 0);
    // A phone has room for few hands: the player's own, a lone one, and the nearest if its cards are told by place.
    const isSpread = (/** @type {Zone} */ zone) =>
      turn === 0 || rows.length === 0 || (!zone.sorted && turn === view.teams.length - 1);
    const hands = zones.filter((zone) => zone.layout === "fan" && isSpread(zone));
    const small = zones.filter((zone) => !rows.includes(zone) && !hands.includes(zone));
    const known = hands.filter((zone) => !zone.sorted).flatMap((zone) => knownIn(view, zone));
    const tags = /** @type {const} */ ([
      ["you", seat === view.viewer],
      ["partner", turn > 0 && view.teams[seat] === view.teams[this.anchor]],
      ["dealer", seat === view.dealer],
      ["outOfOrder", rows.some((row) => row.cards.some((_, index) => badgeAt(view, row, index, this.deck)))],
    ]).filter(([, holds]) => holds);
    const name = this.session.names[seat];
    const figure = (/** @type {string} */ kind, /** @type {string} */ text) =>
      h(
        "span",
        { class: kind, title: this.phrase(`label.${kind}`) },
        h("span", { class: "unseen" }, this.phrase(`label.${kind}`)),
        text,
      );

    return h(
      "section",
      { class: "seat", "aria-label": name, "aria-current": view.turn === seat && "true", "data-seat": seat },
      h(
        "header",
        {},
        avatar(seat),
        h("b", { class: "name" }, name),
        tags.map(([word]) => h("small", { class: `tag ${word}` }, say(word))),
        h("small", { class: "tag absence", "data-of": seat }),
        view.winners?.includes(seat) && winnersCup(),
        h("span", { class: "gap" }),
        known.length > 0 &&
          h(
            "span",
            {
              class: "known",
              role: "img",
              "aria-label": `${say("known")}: ${known.map((card) => this.label(card)).join(", ")}`,
            },
            icon("eye"),
            this.#minis(known),
          ),
        small.map((zone) => this.#bundle(view, zone)),
        view.points.length > 0 && view.turn !== null && figure("points", `+${view.points[seat]}`),
        figure("scores", String(view.scores[seat])),
      ),
      [...rows, ...hands].map((zone) => this.#zone(view, zone)),
    );
  }

  /** @param {(string | null)[]} cards */
  #minis(cards) {
    return h(
      "span",
      { class: "minis" },
      cards.map((card) => h("span", { class: card === "?" ? "down" : "up" }, this.picture(card))),
    );
  }

  /**
   * A whole zone as one button.
   * @param {View} view
   * @param {Zone} zone
   */
  #bundle(view, zone) {
    const cards = allKnownIn(view, zone);
    const top = zone.faceUp && !zone.sorted ? zone.cards[0] : "?";
    const label = [zone.label, say("cards", cards.length), ...(top && top !== "?" ? [this.label(top)] : [])].join(", ");
    const attributes = { type: "button", "aria-label": label, "data-zone": zone.id, "data-key": zone.id };
    if (zone.layout === "fan") return h("button", { ...attributes, class: "spot bundle" }, this.#minis(cards));
    return h(
      "button",
      { ...attributes, class: `spot stack ${["vacant", "single"][cards.length] ?? "deep"}` },
      cards.length > 0 && [this.picture(top), h("span", { class: "count" }, String(cards.length))],
      !zone.faceUp && cards.some((card) => card !== "?") && h("span", { class: "peek" }, icon("eye")),
    );
  }

  /** @param {View} view @param {Zone} zone */
  #zone(view, zone) {
    const cards = zone.sorted ? allKnownIn(view, zone) : facesIn(view, zone);
    const count = Math.max(zone.places, cards.length);
    // Where order means nothing, suits go together, as players hold them.
    const suitAt = (/** @type {number} */ index) => "CHSD".indexOf(this.deck.get(cards[index] ?? "?")?.suit ?? "?");
    const order = range(count).sort((a, b) => (zone.sorted ? suitAt(a) - suitAt(b) : 0));
    const spot = (/** @type {number} */ index, /** @type {number} */ shownAt) => {
      const card = cards[index] ?? null;
      const badge = badgeAt(view, zone, index, this.deck);
      return h(
        "button",
        {
          type: "button",
          class: card === null ? "spot vacant" : "spot",
          "aria-label": `${zone.label}, ${shownAt + 1}: ${this.label(card)}${badge ? `, ${say(badge.word)}` : ""}`,
          "data-zone": zone.id,
          "data-index": index,
          "data-card": card === "?" ? null : card,
          "data-key": `${zone.id}.${index}`,
          "--lean": shownAt - (count - 1) / 2,
        },
        card !== null && this.picture(card),
        zone.places > 2 && h("span", { class: "number" }, String(index + 1)),
        badge && h("span", { class: `badge ${badge.word}` }, icon(badge.icon)),
      );
    };
    const spots = zone.layout === "pile" ? [this.#bundle(view, zone)] : order.map(spot);
    const groups = (zone.groups.length > 0 ? zone.groups : [spots.length]).map((size) =>
      h("div", { class: "group" }, spots.splice(0, size)),
    );
    // Where a seat has several rows, sentences call them by the letter that ends their names: "Ben's row A".
    const hasTwin = view.zones.some(
      ({ id, kind, owner }) => id !== zone.id && kind === zone.kind && owner === zone.owner,
    );
    const tag = hasTwin && zone.name.match(/\d([a-z])$/)?.[1].toUpperCase();
    return h(
      "div",
      { class: `zone ${zone.layout} ${zone.kind}`, role: "group", "aria-label": zone.label },
      tag && h("span", { class: "row-name", "aria-hidden": "true" }, tag),
      groups,
      zone.owner === null && h("span", { class: "label", "aria-hidden": "true" }, zone.label),
    );
  }

  /** @param {View} view */
  #trump({ trump, melds }) {
    const suit = (/** @type {import("../pioche/index.js").Suit} */ letter) =>
      h("span", { role: "img", "aria-label": this.phrase(`suit.${letter}`) }, suitPicture(letter));
    return h(
      "div",
      { class: "zone trump" },
      h("span", { class: trump ? "medal" : "medal none" }, trump ? suit(trump) : "–"),
      h("span", { class: "label" }, this.phrase("label.trump")),
      melds.length > 0 &&
        h(
          "ul",
          { class: "melds", "aria-label": this.phrase("label.melds") },
          melds.map((meld) =>
            h(
              "li",
              {},
              avatar(meld.seat),
              h("span", { class: "unseen" }, this.session.names[meld.seat]),
              suit(meld.suit),
              String(meld.points),
            ),
          ),
        ),
    );
  }
}
