// The table in real Chromium, at 360 by 640. Any console error, and any request to elsewhere, fails a test.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { DESKTOP, PHONE, startBrowser } from "./browser.js";
import { SITE, click, gameWhere, make, offering, pioche, spot, storedGame, storing, waiting } from "./player.js";

const browser = await startBrowser(SITE);
after(browser.stop);

const INSTANT = { "pioche.settings": JSON.stringify({ pace: "instant" }) };
const HOSTILE = "<img src=x onerror=alert(1)>";

/** Makes the page's deals and bots the same in every run. */
function fixChance() {
  let next = 1;
  crypto.getRandomValues = (array) => array.fill(array instanceof BigUint64Array ? BigInt(next++) : next++);
}

/** A test on a page of its own. */
function onPage(name, options, body) {
  test(name, async (t) => {
    const { page, faults } = await browser.open({ prepare: fixChance, ...(typeof options === "function" ? options() : options) });
    t.after(() => page.context().close());
    try {
      await body(page);
    } finally {
      assert.deepEqual(faults, []);
    }
  });
}

/** A test that begins at a person's turn in this game. */
function inGame(name, makeGame, body, { viewport = PHONE, reducedMotion = "reduce", ...settings } = {}) {
  onPage(name, () => ({ viewport, reducedMotion, stored: storing(makeGame(), settings) }), async (page) => {
    await waiting(page);
    await body(page, await storedGame(page));
  });
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const pick = (page, name, value) => page.locator(`label:has([name="${name}"][value="${value}"])`).click();
const status = (page) => page.locator(".status").textContent();
const history = async (page) => (await storedGame(page)).history().map(String);
const offerOf = (view, start) => view.legalMoves.find(({ notation }) => notation.startsWith(start));
const overflow = (page) => page.evaluate(() => {
  const isOut = ({ left, right, top, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 0.5;
  return [...document.querySelectorAll(".felt, .spot, .bar button")].filter((each) => isOut(each.getBoundingClientRect())).length;
});

/** Plays the people's moves as a medium bot would, checking that the page makes each as it was meant. */
async function playOut(page, use = click) {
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
    await make(page, view, view.legalMoves.find((move) => move.notation === notation), use);
    expected = [...moves, notation];
  }
}

for (const [name, players, spec] of [
  ["tausendeins", 2, "tausendeins(target=150)"],
  ["quelle-heure", 3, "quelle-heure(players=3)"],
  ["dog-cards", 4, "dog-cards(players=4)"],
]) {
  onPage(`${spec} is set up, and played to a winner, by clicking`, { stored: INSTANT }, async (page) => {
    await pick(page, "game", name);
    if (players > 2) await pick(page, "players", players);
    await pick(page, "level", "medium");
    if (name === "tausendeins") {
      await page.getByText("House rules").click();
      await page.getByLabel("Target").fill("150");
    }
    await press(page, "Play");
    let game = await playOut(page);
    for (let tries = 0; game.winners.length === 0 && tries < 5; tries++) {
      await press(page, "Play again");
      game = await playOut(page);
    }
    assert.equal(game.spec, spec);
    assert.equal(await overflow(page), 0);
    const winners = await page.locator("dialog .winner .name").allTextContents();
    assert.ok(winners.length > 0);
    assert.deepEqual(winners, game.winners.map((seat) => ["Fox", "Owl", "Bear", "Frog"][seat]));
  });
}

for (const [spec, verb, level] of [
  ["tausendeins", "meld"],
  ["quelle-heure", "pass"],
  ...["shift", "swap", "done"].map((verb) => ["quelle-heure", verb, "random"]),
  ...["look", "pick", "fetch", "rob", "swap", "buy"].map((verb) => ["dog-cards", verb]),
]) {
  inGame(`"${verb}" of ${spec} can be made by clicking`, () => gameWhere(spec, offering(verb), level), async (page, game) => {
    const view = game.view(0);
    await make(page, view, offerOf(view, verb));
    assert.equal((await history(page))[game.history().length], offerOf(view, verb).notation);
  });
}

inGame("a 14 that is aimed at the discard pile offers to fetch", () => gameWhere("dog-cards", offering("fetch")), async (page, game) => {
  const fetch = offerOf(game.view(0), "fetch");
  await click(page, spot(fetch.to, "14"));
  await click(page, spot(fetch.from));
  assert.equal(await page.locator('.tray [data-move="discard 14"]').count(), 1);
  await click(page, `.tray [data-move="${fetch.notation}"]`);
  assert.equal((await history(page))[game.history().length], fetch.notation);
});

inGame("a card lights its legal targets and no others, and a wrong one is explained", () => gameWhere("dog-cards", offering("buy 5 with 5")), async (page, game) => {
  const view = game.view(0);
  const { from, to } = offerOf(view, "buy 5 with 5");
  await click(page, spot(from, "5"));
  const lit = await page.locator(".target").evaluateAll((spots) => spots.map((each) => Number(each.dataset.zone)).sort());
  assert.deepEqual(lit, view.legalMoves.filter((move) => move.card === "5" && move.from.zone === from.zone).map((move) => move.to.zone).sort());
  await click(page, spot({ ...to, index: 8 }));
  assert.throws(() => game.check("buy 9 with 5", "fr"), { message: await status(page) });
  assert.deepEqual(await history(page), game.history().map(String));
}, { language: "fr" });

const isBound = (game) => game.legalMoves().length < game.position().hands[0].length;
inGame("a card that may not be played says which rule forbids it", () => gameWhere("tausendeins", isBound), async (page, game) => {
  const card = await page.locator(".own .idle").first().getAttribute("data-card");
  await click(page, `.own [data-card="${card}"]`);
  assert.throws(() => game.check(`play ${card}`, "de"), { rule: /^must_/, message: await status(page) });
}, { language: "de" });

inGame("a hint points to a legal move", () => new pioche.Game("tausendeins", { seed: 1 }), async (page, game) => {
  await press(page, "Hint");
  const card = await page.locator(".selected").getAttribute("data-card");
  const texts = game.view(0, { language: "en" }).legalMoves.filter((move) => move.card === card).map(({ text }) => `Hint: ${text}`);
  assert.ok(texts.includes(await status(page)));
  assert.equal(await page.locator(".target.hinted").count(), 1);
});

inGame("a move can be taken back, but not once it has shown a card", () => gameWhere("quelle-heure", offering("place")), async (page, game) => {
  const view = game.view(0);
  await make(page, view, offerOf(view, "place"));
  assert.equal(await waiting(page), "covered");
  await press(page, "Take back");
  assert.deepEqual(await history(page), game.history().map(String));
  await press(page, "Show my cards");
  await press(page, "Take back");
  assert.match(await status(page), /not be fair/);
  assert.deepEqual(await history(page), game.history().map(String));
}, { people: [0, 1] });

inGame("a reload brings the same table back", () => gameWhere("dog-cards(players=3)", (_, moves) => moves > 20), async (page, game) => {
  const view = game.view(0);
  await make(page, view, offerOf(view, "discard"));
  await waiting(page);
  const table = () => page.locator(".spot").evaluateAll((spots) => spots.map((each) => each.ariaLabel));
  const [before, moves] = [await table(), await history(page)];
  await page.reload();
  await waiting(page);
  assert.ok(moves.length >= game.history().length + 3);
  assert.deepEqual([await table(), await history(page)], [before, moves]);
});

const sound = storing(new pioche.Game("tausendeins", { seed: 1 }))["pioche.game"];
for (const [what, damaged] of [["is cut short", sound.slice(0, 30)], ["has a changed save", sound.replace(/(?<="save":".{12})./, (old) => (old === "A" ? "B" : "A"))]]) {
  onPage(`a stored game that ${what} is reported and kept`, { stored: { "pioche.settings": "[[", "pioche.game": damaged } }, async (page) => {
    const isKept = () => page.evaluate((text) => Object.values(localStorage).includes(text), damaged);
    assert.match(await page.locator(".damage").textContent(), /cannot be read/);
    await press(page, "Play");
    await waiting(page);
    assert.ok(await isKept());
    await press(page, "Menu");
    await press(page, "New game");
    await press(page, "Delete it");
    assert.ok(!(await isKept()));
    assert.equal((await storedGame(page)).name, "tausendeins");
  });
}

const refuseStorage = () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); });
onPage("a browser that stores nothing still plays, and says so", { stored: INSTANT, prepare: refuseStorage }, async (page) => {
  await press(page, "Play");
  assert.equal(await waiting(page), "turn");
  assert.ok(await page.getByText("will not store the game").isVisible());
});

inGame("records go out and come in, and hostile text stays text", () => gameWhere("tausendeins", (_, moves) => moves > 4), async (page, game) => {
  assert.equal(await page.locator(".own .name").textContent(), HOSTILE);
  await press(page, "Menu");
  await press(page, "Export the record");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  assert.equal(await readFile(await download.path(), "utf8"), game.record());

  await press(page, "Close");
  await press(page, "Menu");
  await press(page, "Import a record");
  await page.getByRole("textbox").fill(`${game.record()}${HOSTILE}\n`);
  await press(page, "Open");
  assert.match(await page.locator("dialog .fault").textContent(), /line \d+.*<img src=x/);
  assert.equal(await page.locator("img").count(), 0);
  assert.deepEqual(await history(page), game.history().map(String));

  const other = gameWhere("dog-cards", (_, moves) => moves > 4);
  const buffer = Buffer.from(`\ufeff${other.record()}# ${HOSTILE}\n`, "utf16le");
  await page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await page.waitForSelector('[data-game="dog-cards"][data-state="turn"]');
  assert.deepEqual((await storedGame(page)).position(), other.position());
  assert.equal(await page.locator("img").count(), 0);
}, { names: [HOSTILE, HOSTILE] });

/** Tabs to the first match, and presses Enter. */
async function byKeys(page, selector) {
  for (let tabs = 0; tabs < 40; tabs++) {
    if (await page.evaluate((selector) => document.activeElement.matches(selector), selector)) return page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${selector}`);
}

inGame("a game is played to its end by keyboard", () => new pioche.Game("tausendeins(target=0)", { seed: 2 }), async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  assert.match(await focused(), /^Hand \(Fox\), 1: \w+ of \w+$/);
  await page.keyboard.press("ArrowRight");
  assert.match(await focused(), /^Hand \(Fox\), 2: /);
  await page.keyboard.press("Enter");
  assert.equal(await focused(), "Trick, 1: empty");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".selected, .target").count(), 0);
  assert.equal((await playOut(page, byKeys)).history().length, 24);
  await page.waitForSelector("dialog.result");
});

inGame("a passed device shows each hand only to its owner", () => new pioche.Game("tausendeins", { seed: 3 }), async (page) => {
  const labels = new Map(pioche.catalogue()[0].cards.map(({ name, label, id }) => [name, [`"${name}"`, label, `card-suit-${id}"`]]));
  const shown = async (seat) => {
    const [html, { hands }] = [await page.content(), (await storedGame(page)).position()];
    return hands[seat].filter((card) => labels.get(card).some((trace) => html.includes(trace))).length;
  };
  for (const seat of [0, 1]) {
    assert.equal(await waiting(page), "covered");
    assert.deepEqual([await shown(0), await shown(1)], [0, 0]);
    await page.reload();
    await press(page, "Show my cards");
    assert.deepEqual([await shown(seat), await shown(1 - seat)], [8, 0]);
    const view = (await storedGame(page)).view(seat);
    if (seat === 0) await make(page, view, offerOf(view, "play"));
  }
}, { people: [0, 1] });

inGame("a bot's move is told, and its card flies", () => gameWhere("dog-cards", (_, moves) => moves > 6), async (page, game) => {
  await page.evaluate(() => {
    window.seen = [];
    const note = () => document.querySelector(".flier") && window.seen.push(document.querySelector(".news").textContent);
    new MutationObserver(note).observe(document.body, { childList: true });
  });
  const view = game.view(0);
  await make(page, view, offerOf(view, "discard"));
  await waiting(page);
  assert.ok((await page.evaluate(() => window.seen)).some((text) => text.startsWith("Owl ")));
}, { pace: "fast", reducedMotion: "no-preference" });

function carelessGame() {
  const [game, bot] = [new pioche.Game("tausendeins(target=0)", { seed: 1 }), new pioche.Bot("random", { seed: 1 })];
  while (game.turn !== null) game.apply(bot.choose(game));
  return game;
}

inGame("the review shows the table before a mistake", carelessGame, async (page, game) => {
  await press(page, "Review");
  await page.locator(".mistake").first().click({ timeout: 120_000 });
  assert.match(await status(page), /^Better: /);
  assert.equal(await page.locator(".own .selected").count(), 1);
  await press(page, "Back");
  await page.waitForSelector(".mistake");
  assert.deepEqual((await storedGame(page)).save(), game.save());
});

for (const spec of ["tausendeins", "quelle-heure", "quelle-heure(players=3)", "quelle-heure(players=4)", "dog-cards(players=3)", "dog-cards(players=4)"]) {
  inGame(`${spec} fits a phone and a desktop, and every button has a name`, () => gameWhere(spec, (_, moves) => moves > 8), async (page) => {
    for (const size of [PHONE, DESKTOP]) {
      await page.setViewportSize(size);
      assert.equal(await overflow(page), 0, `${size.width} by ${size.height}`);
    }
    assert.equal(await page.locator("button").evaluateAll((buttons) => buttons.filter((each) => !(each.ariaLabel || each.textContent)).length), 0);
  }, { language: "de" });
}
