// Tests of the table run in real Chromium, at 360 by 640. A console error or a request to elsewhere fails any of them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, startBrowser } from "./browser.js";
import { SITE, storedGame, visiting, waiting } from "./player.js";

const browser = await startBrowser(SITE);
after(browser.stop);

/** Makes the page's deals and bots the same in every run. */
function fixChance() {
  if (location.protocol !== "http:") return;
  // After a reload, a new game must not get the key of an earlier one.
  let next = 1 + 1000 * localStorage.length;
  crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? BigInt(next++) : next++);
}

/** A test on a page of its own. */
export function onPage(name, options, body) {
  test(name, async (t) => {
    const { page, faults } = await browser.open({
      prepare: fixChance,
      hasTouch: true,
      ...(typeof options === "function" ? options() : options),
    });
    t.after(() => page.context().close());
    try {
      await body(page, faults);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

/** A test that begins at a person's turn in this game, or at its end. */
export function inGame(name, makeGame, body, { viewport = PHONE, reducedMotion = "reduce", ...settings } = {}) {
  onPage(
    name,
    () => ({ viewport, reducedMotion, ...visiting(makeGame(), settings) }),
    async (page) => {
      await waiting(page);
      await body(page, await storedGame(page));
    },
  );
}
