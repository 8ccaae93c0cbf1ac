// One press does one thing: double taps, held keys, dismissed dialogs, and play by keyboard.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { inGame, onPage } from "./harness.js";
import { INSTANT, count, history, moves, offerOf, press, storage } from "./page.js";
import { gameWhere, make, middleOf, offering, pause, pioche, playOut, spot, touch, waiting } from "./player.js";

/** The browser is told when each tap was, so a slow machine cannot make two taps of a double one. */
async function taps(page, ...points) {
  const input = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const [at, point] of points.entries()) {
    const { x, y } = typeof point === "function" ? await point() : point;
    for (const [type, touchPoints] of [
      ["touchStart", [{ x, y }]],
      ["touchEnd", []],
    ]) {
      const timestamp = Math.min(Date.now(), began + 200 * at) / 1000;
      await input.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    }
    await setTimeout(120);
  }
}

async function holdEnter(page) {
  for (let repeats = 0; repeats < 12; repeats++) {
    await page.keyboard.down("Enter");
    await setTimeout(repeats === 0 ? 600 : 30);
  }
  await page.keyboard.up("Enter");
}

for (const [spec, verb] of [
  ["tausendeins", "meld"],
  ["dog-cards", "fetch"],
]) {
  inGame(
    `a double tap opens the choice of a ${verb}, and does not choose`,
    () => gameWhere(spec, offering(verb)),
    async (page, game) => {
      const { from, to, card } = offerOf(game.view(0), verb);
      const [held, target] = verb === "meld" ? [spot(from, card), spot(to)] : [spot(to, "14"), spot(from)];
      await touch(page, held);
      // Wherever a layout puts the tray, one of its moves comes to lie under the finger.
      const point = await middleOf(page, `${target}.target`);
      await page.evaluate(({ x, y }) => {
        const tray = document.querySelector(".tray");
        new MutationObserver(() => {
          const box = tray.querySelector(".button")?.getBoundingClientRect();
          if (box) tray.style.transform = `translate(${x - box.x - box.width / 2}px, ${y - box.y - box.height / 2}px)`;
        }).observe(tray, { childList: true });
      }, point);
      await taps(page, point, point, point);
      assert.deepEqual(await history(page), moves(game));
      await pause();
      await taps(page, point);
      assert.notDeepEqual(await history(page), moves(game));
    },
  );
}

const newDeal = () => new pioche.Game("tausendeins(target=0)", { seed: 2 });

inGame("a double tap picks a card up, and a later tap puts it down", newDeal, async (page) => {
  const point = await middleOf(page, ".own .hand .spot:last-child");
  await taps(page, point, point);
  assert.deepEqual([await history(page), await count(page, ".selected")], [[], 1]);
  await pause();
  await taps(page, point);
  assert.deepEqual([await history(page), await count(page, ".selected")], [[], 0]);
});

inGame("a held Enter picks a card up, and does not play it", newDeal, async (page) => {
  await holdEnter(page);
  assert.deepEqual([await history(page), await count(page, ".selected")], [[], 1]);
});

inGame(
  "neither a held Enter nor a second one shows the next person's cards",
  newDeal,
  async (page) => {
    await press(page, "Show my cards");
    await page.keyboard.press("Enter");
    await holdEnter(page);
    await page.keyboard.press("Enter");
    assert.deepEqual([(await history(page)).length, await waiting(page)], [1, "covered"]);
  },
  { people: [0, 1] },
);

for (const pace of ["instant", "fast"]) {
  inGame(
    `taps that go on after a move do not show the next person's cards, at the ${pace} pace`,
    newDeal,
    async (page) => {
      await press(page, "Show my cards");
      await touch(page, ".own .hand .spot:last-child");
      const point = await middleOf(page, ".target");
      await page.evaluate(() => {
        const cover = document.querySelector(".cover");
        const fill = () => Object.assign(cover.querySelector("button")?.style ?? {}, { position: "fixed", inset: 0 });
        new MutationObserver(fill).observe(cover, { childList: true });
      });
      await taps(page, ...Array(14).fill(point));
      assert.deepEqual([(await history(page)).length, await waiting(page)], [1, "covered"]);
      await pause();
      await taps(page, point);
      assert.equal(await waiting(page), "turn");
    },
    { people: [0, 1], pace },
  );
}

inGame(
  "slow taps on one spot answer one question, and show no hand",
  () => gameWhere("dog-cards(players=3)", (_, moves) => moves > 3),
  async (page, game) => {
    await press(page, "Take back");
    const point = await middleOf(page, ".cover .primary");
    for (let times = 0; times < 4; times++) {
      await pause();
      await taps(page, point);
    }
    assert.match(await page.locator(".cover h2").textContent(), /^Fox, may Bear/);
    assert.deepEqual(await history(page), moves(game));
  },
  { people: [0, 1, 2] },
);

inGame(
  "a choice of moves takes no tap anywhere until it can have been seen",
  () => gameWhere("tausendeins", offering("meld")),
  async (page, game) => {
    const { from, to, card } = offerOf(game.view(0), "meld");
    await touch(page, spot(from, card));
    await page.evaluate(
      () =>
        (performance.now = (
          (now) => () =>
            now
        )(performance.now())),
    );
    await touch(page, `${spot(to)}.target`);
    await page
      .locator(".tray .button")
      .first()
      .tap({ position: { x: 10, y: 10 } });
    assert.deepEqual([await history(page), await count(page, ".tray .icon-crown")], [moves(game), 1]);
  },
);

inGame(
  "a tap that dismisses a dialog does not press Take back",
  () => gameWhere("quelle-heure", offering("shift"), "random"),
  async (page, game) => {
    await make(page, game.view(0), offerOf(game.view(0), "shift"));
    const [made, point] = [await history(page), await middleOf(page, "#undo")];
    await press(page, "Menu");
    await taps(page, point, point);
    assert.deepEqual([await count(page, "dialog"), await history(page)], [0, made]);
  },
);

onPage("a tap that dismisses a dialog does not press Play", { stored: INSTANT }, async (page) => {
  await press(page, "Import a record");
  const point = await middleOf(page, ".start");
  await page.evaluate(() => (document.querySelector("dialog").style.marginTop = 0));
  await taps(page, point, point);
  assert.deepEqual([await count(page, "dialog"), await storage(page)], [0, {}]);
});

const skewClock = () => {
  const now = performance.now.bind(performance);
  performance.now = () => now() + 60_000;
};

onPage(
  "presses count on a phone whose clocks have drifted apart",
  { stored: INSTANT, prepare: skewClock },
  async (page) => {
    await press(page, "Play");
    assert.equal(await waiting(page), "turn");
  },
);

/** Tabs to the first match, and presses Enter. */
async function byKeys(page, selector) {
  for (let tabs = 0; tabs < 40; tabs++) {
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) {
      if (tabs === 0 || (await count(page, ".tray :focus"))) await pause();
      return page.keyboard.press("Enter");
    }
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${selector}`);
}

inGame("a game is played to its end by keyboard", newDeal, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  assert.match(await focused(), /^Fox's hand, 1: \w+ of \w+$/);
  await page.keyboard.press("ArrowRight");
  assert.match(await focused(), /^Fox's hand, 2: /);
  await page.keyboard.press("Enter");
  assert.equal(await focused(), "Trick, 1: empty");
  await page.keyboard.press("Escape");
  assert.equal(await count(page, ".selected, .target"), 0);
  assert.equal((await playOut(page, byKeys)).history().length, 24);
  await page.waitForSelector("dialog.result");
});
