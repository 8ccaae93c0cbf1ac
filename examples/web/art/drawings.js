// Drawings that are not cards: icons, the players' animals, and the lettering, which looks the same with any font.

/** @type {Map<string, Element>} */
const drawn = new Map();

/**
 * A picture that screen readers pass over. `markup` must be ours, never a user's.
 * @param {string} name
 * @param {string} box
 * @param {() => string} markup
 */
export function picture(name, box, markup) {
  if (!drawn.has(name)) {
    const source = `<svg xmlns="http://www.w3.org/2000/svg" class="${name}" viewBox="${box}" aria-hidden="true"
      stroke-linecap="round" stroke-linejoin="round">${markup()}</svg>`;
    drawn.set(name, new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
  }
  return document.importNode(/** @type {Element} */ (drawn.get(name)), true);
}

/** @param {string} d @param {string} fill */
export const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;

/** @param {string} d @param {string} colour @param {number} width */
export const line = (d, colour, width) => `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** @param {number} x @param {number} y @param {number} r @param {string} fill */
export const dot = (x, y, r, fill, ry = r) => `<ellipse cx="${x}" cy="${y}" rx="${r}" ry="${ry}" fill="${fill}"/>`;

/** @param {number} x @param {number} y @param {number} scale @param {string} markup */
export const put = (x, y, scale, markup, turn = 0) =>
  `<g transform="translate(${x} ${y}) scale(${scale}) rotate(${turn})">${markup}</g>`;

/**
 * A drawing and its mirror image about x = 0.
 * @param {string} markup
 */
export const both = (markup) => `${markup}<g transform="scale(-1 1)">${markup}</g>`;

/**
 * Each is 10 wide and 16 high, but for the narrower 1.
 * @type {Record<string, string>}
 */
const LETTERS = {
  0: "M5 0C1.5 0 0 3 0 8s1.5 8 5 8 5-3 5-8-1.5-8-5-8z",
  1: "M0 3.2 4 0v16",
  2: "M.5 4C.5 1.5 2.5 0 5 0s4.5 1.5 4.5 4.2C9.5 8 4 11 .5 16H10",
  3: "M.8 2.5C1.6.8 3.2 0 5 0c2.5 0 4.2 1.5 4.2 3.7S7.5 7.5 4.5 7.5c3.2 0 5.2 1.6 5.2 4.2S7.7 16 5 16c-2.2 0-3.9-1-4.7-2.8",
  4: "M7.5 16V0L0 11.5h10.3",
  5: "M9 0H2L1.2 7.2C2.2 6.3 3.5 5.8 5 5.8c2.8 0 4.8 2 4.8 5S7.7 16 4.8 16c-2 0-3.6-.9-4.4-2.5",
  6: "M8.5 1.2C7.7.4 6.7 0 5.5 0 2 0 .2 3.5.2 9c0 4.5 1.8 7 4.9 7a4.7 4.8 0 0 0 0-9.6C2.8 6.4.8 7.8.2 10",
  7: "M0 0h10L3.5 16",
  8: "M5 0a4.1 3.7 0 0 0 0 7.4 4.8 4.3 0 0 1 0 8.6 4.8 4.3 0 0 1 0-8.6A4.1 3.7 0 0 0 5 0z",
  9: "M1.5 14.8c.8.8 1.8 1.2 3 1.2C8 16 9.8 12.5 9.8 7c0-4.5-1.8-7-4.9-7a4.7 4.8 0 0 0 0 9.6C7.2 9.6 9.2 8.2 9.8 6",
  A: "M-.5 16 5 0l5.5 16M1.4 11.5h7.2",
  J: "M8.5 0v11.5C8.5 14.5 7 16 4.6 16S1 14.8.5 12.5",
  K: "M.5 0v16M9.5 0 .5 9.5M3.7 6.5 10 16",
  Q: "M5 0C1.2 0-.7 3-.7 8S1.2 16 5 16s5.7-3 5.7-8S8.8 0 5 0zM6 11.5l5 5.5",
};

/**
 * Text 16 high, centred on the origin.
 * @param {string} text
 * @param {string} colour
 */
export function lettering(text, colour) {
  let x = 0;
  const letters = [...text].map((letter) => {
    const markup = put(x, -8, 1, line(LETTERS[letter] ?? "", colour, 3));
    x += letter === "1" ? 9 : 14.5;
    return markup;
  });
  return put((4.5 - x) / 2, 0, 1, letters.join(""));
}

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 8.5a3.6 3.6 0 1 1 5.4 3.1c-1.2.7-1.9 1.4-1.9 2.9M12 19v.1",
  undo: "M8.5 4.5 4 9l4.5 4.5M4.5 9H14a5.25 5.25 0 0 1 0 10.5h-3.5",
  hint: "M9.5 17c0-3-3.5-3.8-3.5-8a6 6 0 0 1 12 0c0 4.2-3.5 5-3.5 8zM10 20.7h4",
  close: "M6.5 6.5l11 11m0-11-11 11",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  warning: "M12 3.5 2.5 20h19zM12 10v4m0 3v.1",
  cup: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5M17 6h3.5c0 3-1 5-4 5M12 14v5m-4 1h8",
  log: "M9 7h11M9 12h11M9 17h11M4.5 7v.1m0 4.9v.1m0 4.9v.1",
  export: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  import: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  home: "M4 11.5 12 4l8 7.5M6.5 10v10h11V10",
  flag: "M6 21V4m0 1h12l-3 4 3 4H6",
  bin: "M4.5 7h15M10 7V4h4v3M6.5 7l1 13h9l1-13",
  link: "M10 14l4-4M8 11l-2.5 2.5a3.5 3.5 0 0 0 5 5L13 16M16 13l2.5-2.5a3.5 3.5 0 0 0-5-5L11 8",
  sheet: "M5 4h14v16H5zM5 9h14M12 4v16",
  crown: "M4 18 3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) => picture(`icon icon-${name}`, "0 0 24 24", () => line(ICONS[name], "currentColor", 2.2));

const DARK = "#2b2233";
const ANIMALS = [
  dot(0, 0, 20, "#ffe3c2") +
    both(shape("M2-7 13-15l1.5 16z", "#c9511a")) +
    shape("M0-9c9 0 14 5 15.5 12L0 15-15.5 3C-14-4-9-9 0-9z", "#f07a2e") +
    both(shape("M15.5 3C9 1 3 5 0 15c6-1 12-5 15.5-12z", "#fff") + dot(5.5, 0, 1.7, DARK)) +
    dot(0, 12.5, 2.4, DARK),
  dot(0, 0, 20, "#e6dcff") +
    both(shape("M3-10l10-5 1 13z", "#5d43a8")) +
    dot(0, 2, 14.5, "#7a5cd0") +
    both(dot(6.2, 0, 6.2, "#fff") + dot(5.6, 0, 2.8, DARK)) +
    shape("M-3 5h6l-3 6.5z", "#ffb62e"),
  dot(0, 0, 20, "#d3edff") +
    both(dot(10, -9.5, 5.2, "#7d4f2d") + dot(10, -9.5, 2.5, "#e9c49a")) +
    dot(0, 2, 14, "#9a643a", 13) +
    dot(0, 7, 6.5, "#f3d9b8", 5.5) +
    both(dot(5.5, -1.5, 1.7, DARK)) +
    dot(0, 5, 2.8, DARK, 2),
  dot(0, 0, 20, "#fff4bd") +
    dot(0, 4, 15.5, "#55b04b", 11) +
    both(dot(7.5, -6.5, 6, "#55b04b") + dot(7.5, -6.5, 3.8, "#fff") + dot(7, -6.3, 2, DARK)) +
    line("M-8 5q8 7 16 0", DARK, 1.6),
];

/** @param {number} seat */
export const avatar = (seat) => picture(`avatar avatar-${seat}`, "-20 -20 40 40", () => ANIMALS[seat % ANIMALS.length]);
