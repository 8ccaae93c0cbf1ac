// The cards, drawn from what the catalogue says of each. A card is 100 by 140.

import { both, dot, lettering, line, picture, put, shape } from "./drawings.js";
import { h, range } from "../base/dom.js";

const [PAPER, INK, RED, BLUE, GOLD, SKIN] = ["#fffdf7", "#23263a", "#cf2e3c", "#1f66c9", "#ffc933", "#ffdcb8"];
const COLOURS = { black: INK, red: RED, blue: BLUE };
const STAR = "M0-10 2.9-3.9 9.5-3.1 4.7 1.5 5.9 8.1 0 4.9-5.9 8.1-4.7 1.5-9.5-3.1-2.9-3.9z";

const SUITS = {
  C: "M0-10.4a4.9 4.9 0 0 1 4.1 7.6 4.9 4.9 0 1 1-2.9 7.5C1.4 7.5 2.2 9.5 4 10.5h-8c1.8-1 2.6-3 2.8-5.8a4.9 4.9 0 1 1-2.9-7.5A4.9 4.9 0 0 1 0-10.4z",
  S: "M0-10.5c3 4 9.5 8 9.5 13a4.7 4.7 0 0 1-8.3 3C1.4 8 2.2 9.5 4 10.5h-8c1.8-1 2.6-2.5 2.8-5a4.7 4.7 0 0 1-8.3-3c0-5 6.5-9 9.5-13z",
  H: "M0 10C-3 6-10 1.5-10-4A5.3 5.3 0 0 1 0-6.3 5.3 5.3 0 0 1 10-4C10 1.5 3 6 0 10z",
  D: "M0-11Q3.5-5 8.5 0 3.5 5 0 11-3.5 5-8.5 0-3.5-5 0-11z",
};

const blank = `<rect x=".5" y=".5" width="99" height="139" rx="10" fill="${PAPER}" stroke="#0004"/>`;
const panel = (/** @type {string} */ fill) =>
  `${blank}<rect x="4.5" y="4.5" width="91" height="131" rx="7" fill="${fill}"/>`;
const star = (/** @type {number} */ x, /** @type {number} */ y, scale = 1) => put(x, y, scale, shape(STAR, GOLD));

/**
 * A king, queen or jack, about the middle of the face.
 * @param {string} rank
 * @param {string} suit
 * @param {string} colour
 */
function courtier(rank, suit, colour) {
  const robe = colour === RED ? RED : "#2f4a9c";
  const hair = { K: "#b8bcc8", Q: "#a85524", J: "#e0a030" }[rank] ?? INK;
  const hat = {
    K: shape("M-15-9-18-30-8-21 0-34l8 13 10-9-3 21z", GOLD) + dot(0, -16, 2.8, robe) + both(dot(18, -30, 2.4, GOLD)),
    Q:
      shape("M-12-12-14-25-6-19 0-28l6 9 8-6-2 13q-12-4-24 0z", GOLD) +
      dot(0, -29, 2.6, robe) +
      both(dot(14, -26, 2.2, robe)),
    J: shape("M4-19Q8-36 23-33 21-20 4-19z", GOLD) + shape("M-19-7C-21-24 16-29 18-10 6-13-8-12-19-7z", robe),
  }[rank];
  return (
    (rank === "Q" ? dot(0, 4, 20, hair, 22) : dot(0, -1, 17, hair, 15)) +
    shape("M-25 46v-6c0-16 9-23 25-23s25 7 25 23v6q0 3-3 3h-44q-3 0-3-3z", robe) +
    line("M-13 19q13 11 26 0", GOLD, 4) +
    put(0, 38, 0.7, shape(suit, PAPER)) +
    dot(0, 2, 13.5, SKIN, 15) +
    (rank === "K"
      ? shape("M-13.5 3Q-8 10 0 7q8 3 13.5-4C15 16 7 23 0 25-7 23-15 16-13.5 3z", hair)
      : both(dot(8, 6, 2.6, "#ffa99a"))) +
    both(dot(5.2, 0, 1.7, INK)) +
    line(`M-3.5 ${rank === "K" ? 12 : 9}q3.5 3 7 0`, rank === "Q" ? RED : INK, 1.5) +
    hat
  );
}

/** @param {CatalogueCard} card */
function suited({ rank, suit, colour }) {
  const [outline, ink] = [SUITS[suit ?? "S"], COLOURS[colour]];
  const pip = shape(outline, ink);
  const corner = put(rank.length > 1 ? 22 : 16, 20, 1.35, lettering(rank, ink)) + put(16, 46, 0.9, pip);
  const sides = [43, 61, 79, 97].flatMap((y) => [
    [37.5, y],
    [62.5, y],
  ]);
  const pips = { 9: [...sides, [50, 70]], 10: [...sides, [50, 52], [50, 88]] }[rank];
  let middle = put(50, 72, 2.5, pip);
  if (pips) middle = pips.map(([x, y]) => put(x, y, 0.6, pip, y > 70 ? 180 : 0)).join("");
  else if (rank !== "A") middle = put(50, 64, 0.95, courtier(rank, outline, ink));
  return blank + middle + corner + put(100, 140, 0.75, corner, 180);
}

/**
 * The sky until each hour.
 * @type {[number, string][]}
 */
const SKIES = [
  [7, "#ffd0b0"],
  [10, "#ffeaa0"],
  [14, "#a8e0ff"],
  [17, "#b5ecc4"],
  [19, "#ffb27a"],
  [24, "#2c3a7c"],
];

/** @param {CatalogueCard} card */
function clock({ rank, value }) {
  const isNight = value > 19;
  const rays = range(8)
    .map((ray) => put(0, 0, 1, line("M0-10v-3", "#e8890c", 2.5), ray * 45))
    .join("");
  const light = isNight ? shape("M2-11A11 11 0 1 0 11 4 9.5 9.5 0 0 1 2-11z", GOLD) : rays + dot(0, 0, 7, "#f7a21b");
  const marks = range(12).map((hour) =>
    put(0, 0, 1, line(hour % 3 ? "M0-29v1" : "M0-29v4", INK, hour % 3 ? 2 : 3), hour * 30),
  );
  const face =
    dot(0, 0, 38, isNight ? GOLD : INK) +
    dot(0, 0, 34, "#fff") +
    marks.join("") +
    line("M0 0v-23", INK, 3) +
    put(0, 0, 1, line("M0 0v-16", RED, 5.5), value * 30) +
    dot(0, 0, 4, INK);
  return (
    panel(SKIES.find(([until]) => value <= until)?.[1] ?? PAPER) +
    put(79, 22, 0.95, light) +
    put(50, 93, 1, face) +
    put(rank.length > 1 ? 36 : 24, 30, 1.85, lettering(rank, isNight ? "#fff" : INK))
  );
}

function ghost() {
  const sheet =
    "M-30 0c0-44 60-44 60 0 5-1 9-4 12-8 1 10-4 17-12 20v32q-5-9-10 0t-10 0-10-1-10 1-10-1-10 1V12c-8-3-13-10-12-20 3 4 7 7 12 8z";
  return (
    panel("#5b3a9e") +
    star(18, 20, 0.7) +
    star(82, 18, 0.5) +
    star(78, 124, 0.45) +
    put(
      50,
      66,
      1,
      shape(sheet, "#fff") + both(dot(11, -7, 4.5, INK, 6.5) + dot(19, 4, 4, "#ffd0dc")) + dot(0, 10, 5.5, INK, 7.5),
    )
  );
}

/** A dog's head, with something behind its eyes. */
function dog(mask = "") {
  return (
    dot(0, 0, 27, "#f6d9a8", 28) +
    both(shape("M14-24C32-30 44-6 38 12 33 20 24 12 23 0 22-10 19-17 14-24z", "#6b3f22")) +
    dot(0, 15, 16, "#fff", 13) +
    mask +
    both(dot(11, -4, 5.5, "#fff") + dot(10.5, -4, 3.4, INK)) +
    dot(0, 24, 4.5, "#ff7d8e", 6) +
    dot(0, 9, 6.5, INK, 4.8) +
    both(line("M0 12v4q4 6 10 1", INK, 2))
  );
}

/**
 * Those with a power have a star, as well as their colour.
 * @param {CatalogueCard} card
 */
function numbered({ rank, colour, special }) {
  const [first, second] = rank.split("/");
  const paw =
    shape("M0-2c6 0 13 13 6 14-4 0-3-1-6-1s-2 1-6 1C-13 11-6-2 0-2z", "#fff9") +
    both(dot(4.5, -9, 3.5, "#fff9", 4.8) + dot(12, -2, 3.2, "#fff9", 4.2));
  const number = second
    ? put(26, 36, 2.5, lettering(first, "#fff")) +
      line("M72 20 24 82", "#fff9", 4) +
      put(68, 76, 2.5, lettering(second, "#fff"))
    : put(50, 54, rank.length > 1 ? 3 : 3.6, lettering(rank, "#fff"));
  return panel(COLOURS[colour]) + number + (special ? star(50, 116, 1.45) : put(50, 114, 1.05, paw));
}

/** @param {CatalogueCard} card */
function joker({ colour }) {
  const cap =
    both(shape("M2-20C10-44 30-52 37-36 28-38 24-30 23-16z", "#58c6a0") + dot(37, -35, 4.5, GOLD)) +
    shape("M-12-20Q-9-42 0-54 9-42 12-20z", GOLD) +
    dot(0, -54, 4.5, "#fff") +
    line("M-22-17q22-10 44 0", "#fff", 6);
  return panel(COLOURS[colour]) + put(50, 72, 1.02, dog() + cap) + star(50, 120, 1.2);
}

/** @param {CatalogueCard} card */
function robber({ colour }) {
  const mask = shape("M-28-13h56v12Q14 10 0 1-14 10-28-1z", INK);
  const hat = shape("M-22-22c0-26 44-26 44 0z", INK) + line("M-31-21h62", INK, 7) + line("M-19-28h38", "#fff", 3);
  return panel(COLOURS[colour]) + put(50, 66, 1.05, dog(mask) + hat) + star(50, 120, 1.2);
}

function back() {
  const lattice = range(40)
    .map((at) => `M${18 + (at % 5) * 16} ${10 + Math.floor(at / 5) * 16}l4 4-4 4-4-4z`)
    .join("");
  return (
    panel("#2b3f8c") +
    shape(lattice, "#5670cf") +
    dot(50, 70, 24, "#2b3f8c") +
    dot(50, 70, 20, GOLD) +
    dot(50, 70, 17.5, "#2b3f8c") +
    put(50, 70, 1, line("M-5 10v-20h6a6 6 0 0 1 0 12h-6", GOLD, 4))
  );
}

/** @type {Record<string, (card: CatalogueCard) => string>} */
const FACES = { suit: suited, clock, ghost, joker, robber };

/**
 * A card's face, or with none, a back.
 * @param {CatalogueCard} [card]
 */
export function cardPicture(card) {
  const name = card ? `card card-${card.face}-${card.id}` : "card back";
  return picture(name, "0 0 100 140", () => (card ? (FACES[card.face] ?? numbered)(card) : back()));
}

/** @param {keyof typeof SUITS} suit */
export const suitPicture = (suit) =>
  picture(`suit suit-${suit}`, "-12 -12 24 24", () => shape(SUITS[suit], "HD".includes(suit) ? RED : INK));

/**
 * Three cards that give an idea of a deck.
 * @param {CatalogueGame} info
 */
export function sampleCards({ cards }) {
  const picks = cards[0].suit
    ? ["AS", "QD", "KH"]
    : [cards[2].name, cards[8].name, cards.find((card) => !card.rank)?.name];
  return h(
    "span",
    { class: "sample" },
    picks.map((name) => cardPicture(cards.find((card) => card.name === name))),
  );
}
