// Tests of the table run in real Chromium, at 360 by 640. A console error or a request to elsewhere fails any of them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { SITE, click, make, pioche, storedGame, storing, waiting } from "./player.js";

const browser = await startBrowser(SITE);
after(browser.stop);

export const INSTANT = { "pioche.settings": JSON.stringify({ pace: "instant" }) };

/** Makes the page's deals and bots the same in every run. */
function fixChance() {
  let next = 1;
  crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? BigInt(next++) : next++);
}

/** A test on a page of its own. */
export function onPage(name, options, body) {
  test(name, async (t) => {
    const { page, faults } = await browser.open({
      prepare: fixChance,
      ...(typeof options === "function" ? options() : options),
    });
    t.after(() => page.context().close());
    try {
      await body(page);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

/** A test that begins at a person's turn in this game. */
export function inGame(name, makeGame, body, { viewport = PHONE, reducedMotion = "reduce", ...settings } = {}) {
  onPage(
    name,
    () => ({ viewport, reducedMotion, stored: storing(makeGame(), settings) }),
    async (page) => {
      await waiting(page);
      await body(page, await storedGame(page));
    },
  );
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const pick = (page, name, value) => page.locator(`label:has([name="${name}"][value="${value}"])`).click();
export const status = (page) => page.locator(".status").textContent();
export const history = async (page) => (await storedGame(page)).history().map(String);
export const offerOf = (view, start) => view.legalMoves.find(({ notation }) => notation.startsWith(start));
export const overflow = (page) =>
  page.evaluate(() => {
    const isOut = ({ left, right, top, bottom }) =>
      left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 0.5;
    return [...document.querySelectorAll(".felt, .spot, .bar button")].filter((each) =>
      isOut(each.getBoundingClientRect()),
    ).length;
  });

/** Plays the people's moves as a medium bot would, checking that the page makes each as it was meant. */
export async function playOut(page, use = click) {
  const bot = new pioche.Bot("medium", { seed: 1 });
  for (let state, expected = []; ;) {
    state = await waiting(page);
    const game = await storedGame(page);
    const moves = game.history().map(String);
    assert.deepEqual(moves.slice(0, expected.length), expected);
    if (state === "over") return game;
    if (state === "covered") {
      await use(page, ".cover button");
      continue;
    }
    const [view, { notation }] = [game.view(game.turn), bot.choose(game)];
    await make(
      page,
      view,
      view.legalMoves.find((move) => move.notation === notation),
      use,
    );
    expected = [...moves, notation];
  }
}
