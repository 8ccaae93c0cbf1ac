// Every game fits every screen, either way up, with text that can be read.

import assert from "node:assert/strict";
import { DESKTOP, PHONE, SIDEWAYS } from "./browser.js";
import { inGame } from "./harness.js";
import { count, fromMenu, press } from "./page.js";
import { click, gameWhere, pioche } from "./player.js";

const SIZES = [
  PHONE,
  SIDEWAYS,
  DESKTOP,
  ...[
    [320, 568],
    [568, 320],
    [640, 360],
    [390, 664],
    [844, 340],
    [768, 1024],
    [1024, 768],
    [800, 530],
    [600, 600],
  ].map(([width, height]) => ({ width, height })),
];

/** All that is wrong with the layout. */
function layoutFaults() {
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.push(`scrolls to ${scrollWidth} by ${scrollHeight}`);
  for (const button of document.querySelectorAll("button")) {
    const { left, right, top, bottom, width, height } = button.getBoundingClientRect();
    const name = button.ariaLabel || button.textContent;
    if (!name) faults.push(`${button.className} has no name`);
    if (width === 0) continue;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 0.5)
      faults.push(`${name} is off the screen`);
    // The cards of a fan lean on each other, so only those of other zones count as covering it.
    const above = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!(button.closest(".fan") ?? button).contains(above)) faults.push(`${name} is covered`);
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement, data } = texts.currentNode;
    const isSeen = data.trim() && parentElement.checkVisibility() && !parentElement.closest(".unseen");
    if (isSeen && parseFloat(getComputedStyle(parentElement).fontSize) < 10) faults.push(`"${data}" is too small`);
  }
  const boxes = [...document.querySelectorAll(".seat, .bar, .prompt, .centre .spot")].map((each) => [
    each,
    each.getBoundingClientRect(),
  ]);
  for (const [at, [one, a]] of boxes.entries()) {
    for (const [other, b] of boxes.slice(at + 1)) {
      const overlap = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      if (overlap > 1) faults.push(`${one.ariaLabel ?? one.className} overlaps ${other.ariaLabel ?? other.className}`);
    }
  }
  return faults;
}

for (const spec of [
  "tausendeins",
  ...["quelle-heure", "dog-cards"].flatMap((name) => [2, 3, 4].map((players) => `${name}(players=${players})`)),
]) {
  inGame(
    `${spec} fits every screen, with no text under 10 px and a name for every button`,
    () => gameWhere(spec, (game, moves) => moves > 8 && game.view(0).phase !== "pick"),
    async (page) => {
      const faults = [];
      for (const size of SIZES) {
        await page.setViewportSize(size);
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${size.width} by ${size.height}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    },
    { language: "de", names: Array(4).fill("Wilhelmine-Marie") },
  );
}

/** The phones on which a part of the page is cut off, or must be scrolled. */
async function cramped(page, selector) {
  const found = [];
  for (const size of SIZES.filter(({ width, height }) => Math.min(width, height) < 400)) {
    await page.setViewportSize(size);
    const fits = await page.locator(selector).evaluate((part) => {
      const { top, bottom } = part.getBoundingClientRect();
      return (
        top >= 0 &&
        bottom <= innerHeight &&
        part.scrollHeight <= part.clientHeight + 1 &&
        part.scrollWidth <= part.clientWidth
      );
    });
    if (!fits) found.push(size);
  }
  return found;
}

const LONG_NAMES = { language: "fr", names: Array(4).fill("Maximilian-Alexa") };

inGame(
  "the largest choice of moves fits a phone",
  () => {
    const kinds = pioche.catalogue()[2].cards.map(({ name }) => name);
    const hand = ["14", "2", "3", "5", "6", "8", "9"];
    const market = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "12", "13", "2"];
    return pioche.Game.fromPosition({ game: "dog-cards", hands: [hand, hand], market, discard: kinds });
  },
  async (page) => {
    await click(page, '.own .hand [data-card="14"]');
    await click(page, ".discard .spot");
    assert.equal(await count(page, ".tray [data-move]"), 16);
    assert.deepEqual(await cramped(page, ".tray"), []);
  },
  LONG_NAMES,
);

inGame(
  "the cover and the result of four people fit a phone",
  () => gameWhere("dog-cards(players=4)", (_, moves) => moves > 8),
  async (page) => {
    assert.deepEqual(await cramped(page, ".cover"), []);
    await fromMenu(page, "Abandonner");
    await press(page, "Maximilian-Alexa abandonne");
    assert.deepEqual(await cramped(page, ".result"), []);
  },
  { ...LONG_NAMES, people: [0, 1, 2, 3] },
);
