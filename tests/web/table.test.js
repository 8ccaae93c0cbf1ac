// What a tap does and says in each game, the cues for beginners, and hints.

import assert from "node:assert/strict";
import { inGame } from "./harness.js";
import { cardsAt, count, history, moves, offerOf, press, status, text, use } from "./page.js";
import { click, gameWhere, make, offering, pioche, playedGame, spot, storedGame, touch, waiting } from "./player.js";

const ROW = ["1/11", "2", "3", "4", "5", "6", "7", "8", "9", "10", "1/11", "12", "13"];

const lastMove = async (page, game) => (await history(page))[game.history().length];

inGame(
  "a card lights its legal targets and no others, and a wrong one is explained",
  () => gameWhere("dog-cards", offering("buy 5 with 5")),
  async (page, game) => {
    const view = game.view(0);
    const { from, to } = offerOf(view, "buy 5 with 5");
    await click(page, spot(from, "5"));
    const lit = await page
      .locator(".target")
      .evaluateAll((spots) => spots.map((each) => Number(each.dataset.zone)).sort());
    assert.deepEqual(
      lit,
      view.legalMoves
        .filter((move) => move.card === "5" && move.from.zone === from.zone)
        .map((move) => move.to.zone)
        .sort(),
    );
    await click(page, spot({ ...to, index: 8 }));
    assert.throws(() => game.checkMove("buy 9 with 5", "fr"), { message: await status(page) });
    assert.deepEqual(await history(page), moves(game));
  },
  { language: "fr" },
);

inGame(
  "looking through the discard pile spends nothing, and says how to fetch",
  () => gameWhere("dog-cards", offering("fetch")),
  async (page, game) => {
    const fetch = offerOf(game.view(0), "fetch");
    await touch(page, spot(fetch.from));
    await touch(page, ".tray .choice");
    assert.deepEqual(await history(page), moves(game));
    assert.equal(await text(page, ".tray .note"), "To take one, tap your 14 and then this pile.");
    await touch(page, spot(fetch.to, "14"));
    await touch(page, spot(fetch.from));
    assert.equal(await count(page, '.tray [data-move="discard 14"]'), 1);
    await touch(page, `.tray [data-move="${fetch.notation}"]`);
    assert.equal(await lastMove(page, game), fetch.notation);
  },
);

inGame(
  "a robber takes only the card that is lit",
  () => gameWhere("dog-cards", (game) => offering("rob 1a")(game) && game.position().rows["1a"].length === 3),
  async (page, game) => {
    const { from, to } = offerOf(game.view(0), "rob 1a");
    await click(page, spot(from, "robber"));
    for (const index of [11, 3, 0]) {
      await click(page, spot({ ...to, index }));
      assert.deepEqual([await history(page), await status(page)], [moves(game), "Now tap a place that lights up."]);
    }
    await click(page, spot({ ...to, index: 2 }));
    assert.equal(await lastMove(page, game), "rob 1a");
  },
);

inGame(
  "after a look, a closed tray leaves the stock lit and a button to open it again",
  () => gameWhere("dog-cards", offering("pick")),
  async (page, game) => {
    for (const cue of [".stock .target", ".actions button"]) {
      await press(page, "Close");
      assert.equal(await status(page), "Pick one of the cards that you see.");
      await touch(page, cue);
      assert.equal(await count(page, ".tray .playable"), 7);
    }
    await touch(page, ".tray .playable");
    assert.equal(await lastMove(page, game), `pick ${game.position().stock[0]}`);
  },
);

inGame(
  "the taken card may be tapped before its slot",
  () => gameWhere("quelle-heure", offering("place")),
  async (page, game) => {
    const { from, to, notation } = offerOf(game.view(0), "place");
    await touch(page, spot(from));
    await touch(page, spot(from));
    await touch(page, spot(to));
    assert.equal(await lastMove(page, game), notation);
  },
);

for (const verb of ["take", "place"]) {
  inGame(
    `a hand of hours is rearranged before a ${verb}, which is no move`,
    () => gameWhere("quelle-heure", (game) => offering(verb)(game) && new Set(game.position().hands[0]).size === 7),
    async (page, game) => {
      const [a, b, c, ...rest] = game.position().hands[0];
      await touch(page, '.own .hand [data-index="0"]');
      assert.match(await status(page), /where it should go in your hand/);
      await touch(page, '.own .hand [data-index="2"]');
      await waiting(page);
      assert.deepEqual(await cardsAt(page, ".own .hand"), [b, c, a, ...rest]);
      assert.deepEqual((await storedGame(page)).position().hands[0], [b, c, a, ...rest]);
      await make(page, game.view(0), offerOf(game.view(0), verb));
      assert.equal(await lastMove(page, game), offerOf(game.view(0), verb).notation);
    },
  );
}

inGame(
  "a row that is out of order marks the cards at fault, and says that it can be mended",
  () =>
    pioche.Game.fromPosition({
      game: "quelle-heure",
      hands: [
        ["6", "7"],
        ["20", "ghost"],
      ],
      rows: [["8", "15", null, "10", "18", null, null], Array(7).fill(null)],
    }),
  async (page) => {
    const marked = page.locator(".own .spot:has(.badge)");
    assert.deepEqual(await marked.evaluateAll((spots) => spots.map((each) => each.dataset.card)), ["15", "10"]);
    assert.match(await status(page), /Or mend your row/);
    await touch(page, '.own .row [data-card="10"]');
    await touch(page, '.own .row [data-card="15"]');
    await waiting(page);
    assert.equal(await count(page, ".own .outOfOrder"), 0);
  },
);

function threeFullRows() {
  const game = pioche.Game.fromPosition({
    game: "quelle-heure",
    options: { players: 3 },
    turn: 2,
    hands: [["20"], ["21", "ghost"], ["22"]],
    rows: [
      ["7", "6", "8", "9", "10", "11", "12"],
      ["6", "7", "8", "9", "10", "11", "12"],
      ["14", "13", "15", "16", "17", "18", "19"],
    ],
  });
  game.apply("swap 1 with 2");
  return game;
}

inGame("a result of 7, 7 and 7 has the winner first, and says why the others lost", threeFullRows, async (page) => {
  assert.equal(await text(page, ".result h2"), "Bear wins.");
  assert.deepEqual(await page.locator(".standings li").allTextContents(), ["Bear7", "Fox7", "Owl7"]);
  assert.match(await text(page, ".result .note"), /in order\..*out of order\..*Owl.* ghost\./);
});

const isBound = (game) => game.legalMoves().length < game.position().hands[0].length;
inGame(
  "a card that may not be played says which rule forbids it",
  () => gameWhere("tausendeins", isBound),
  async (page, game) => {
    const card = await page.locator(".own .idle").first().getAttribute("data-card");
    await click(page, `.own [data-card="${card}"]`);
    assert.throws(() => game.checkMove(`play ${card}`, "de"), { rule: /^must_/, message: await status(page) });
  },
  { language: "de" },
);

inGame(
  "the cards that can meld are marked",
  () => gameWhere("tausendeins", offering("meld")),
  async (page, game) => {
    const marked = await page
      .locator(".spot:has(.badge)")
      .evaluateAll((spots) => spots.map((each) => `meld ${each.dataset.card}`));
    assert.deepEqual(
      marked.sort(),
      game
        .legalMoves()
        .map(String)
        .filter((move) => move.startsWith("meld"))
        .sort(),
    );
    assert.equal(await status(page), "Lead a card. You can meld!");
  },
);

inGame(
  "the target is on the table, and opens the score sheet",
  () => playedGame("tausendeins(target=300)", ["medium", "medium"]),
  async (page, game) => {
    await press(page, "Close");
    await use(page.getByText("Over 300 wins"));
    const rows = await page
      .locator("tbody tr")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => Number(cell.textContent) || 0)));
    assert.ok(rows.length > 1);
    const sum = (column) => rows.reduce((sum, row) => sum + row[column], 0);
    for (const row of rows) assert.equal(row[1] + row[4], 120);
    assert.deepEqual([sum(1) + sum(2), sum(4) + sum(5)], game.scores);
    assert.deepEqual([rows.at(-1)[3], rows.at(-1)[6]], game.scores);
  },
);

for (const [spec, when] of [
  ["tausendeins", () => true],
  ["dog-cards", (_, moves) => moves > 10],
  ["quelle-heure", offering("place")],
]) {
  inGame(
    `a hint in ${spec} gives a legal move and its reason, and outlasts a tap on its card`,
    () => gameWhere(spec, when),
    async (page, game) => {
      await press(page, "Hint");
      await page.waitForSelector(".hinted");
      const [wording, hint] = [{ language: "en", names: ["Fox", "Owl"] }, await status(page)];
      const move = game.view(0, wording).legalMoves.find(({ text }) => `Hint: ${text}` === hint);
      assert.equal(await text(page, ".reason"), game.reasonText(move, wording));
      await touch(page, ".selected");
      assert.deepEqual([await status(page), await history(page)], [hint, moves(game)]);
      await touch(page, ".target.hinted");
      if (await count(page, ".tray .hinted")) await touch(page, ".tray .hinted");
      assert.equal(await lastMove(page, game), move.notation);
    },
  );
}

inGame(
  "a hint that comes after the player has picked up a card leaves that card in their hand",
  () => new pioche.Game("tausendeins", { seed: 2 }),
  async (page) => {
    // Both in one task, so that no hint can come between them.
    await page.evaluate(() =>
      ["#hint", '.own [data-card="9C"]'].forEach((each) => document.querySelector(each).click()),
    );
    await page.waitForSelector(".hinted");
    assert.match(await status(page), /^Hint: (?!.*nine of clubs)/);
    await touch(page, ".target");
    assert.equal((await history(page))[0], "play 9C");
  },
);

inGame(
  "a card that a hint has lifted is not discarded by a look at the pile",
  () =>
    pioche.Game.fromPosition({
      game: "dog-cards",
      hands: [
        ["14", "2", "3", "5", "6", "8", "9"],
        ["2", "3", "5", "6", "8", "9", "10"],
      ],
      market: ["2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "12", "13", "2"],
      rows: { "0a": [...ROW, "14"], "0b": ROW },
      discard: ["10"],
    }),
  async (page) => {
    await press(page, "Hint");
    await page.waitForSelector(".hinted");
    assert.deepEqual([await status(page), await count(page, ".target")], ["Hint: Lay the 14 on your row B", 1]);
    await touch(page, ".discard .spot");
    assert.deepEqual([await history(page), await count(page, ".tray [data-move]")], [[], 0]);
  },
);

inGame(
  "a hint to fetch opens the pile, and spends the 14 only on a card that is tapped",
  () =>
    pioche.Game.fromPosition({
      game: "dog-cards",
      hands: [
        ["14", "14", "2", "3", "5", "6", "8"],
        ["2", "3", "5", "6", "8", "9", "14"],
      ],
      market: ["2", "3", "4", "5", "6", "8", "8", "9", "10", "12", "12", "9", "2"],
      rows: { "0a": [...ROW, "14"], "0b": ROW.slice(0, 12) },
      discard: ["10", "13"],
    }),
  async (page) => {
    await press(page, "Hint");
    await page.waitForSelector(".hinted");
    assert.equal(await status(page), "Hint: Use the 14 to fetch the 13");
    await touch(page, ".discard .spot");
    assert.deepEqual([await history(page), await count(page, ".tray [data-move]")], [[], 3]);
    await touch(page, ".tray .hinted");
    assert.equal((await history(page))[0], "fetch 13");
  },
);

const isWaiting = (game, move) => ["avoids_ghost", "keeps_hand_small"].includes(game.reason(move).code);
const expertWaits = (game) =>
  [1, 2, 3].every((seed) => isWaiting(game, new pioche.Bot("expert", { seed, iterations: 50 }).choose(game)));

inGame(
  "a hint does not only pass the time, though an expert would",
  () => gameWhere("quelle-heure", (game) => offering("swap")(game) && expertWaits(game)),
  async (page, game) => {
    await press(page, "Hint");
    await page.waitForSelector(".hinted");
    const hint = await status(page);
    const move = game.view(0, { language: "en" }).legalMoves.find(({ text }) => `Hint: ${text}` === hint);
    assert.equal(isWaiting(game, move), false);
  },
);

for (const [spec, when, verb] of [
  ["tausendeins", (_, moves) => moves >= 22, "play"],
  ["quelle-heure", offering("place"), "place"],
  ["dog-cards", (game, moves) => moves > 6 && offering("buy")(game), "buy"],
]) {
  inGame(
    `a bot's move in ${spec} is told, and its card flies`,
    () => gameWhere(spec, when),
    async (page, game) => {
      await page.evaluate(() => {
        window.seen = [];
        const note = () =>
          document.querySelector(".flier") && window.seen.push(document.querySelector(".news").textContent);
        new MutationObserver(note).observe(document.body, { childList: true });
      });
      const view = game.view(0);
      await make(page, view, offerOf(view, verb));
      await waiting(page);
      assert.ok((await page.evaluate(() => window.seen)).some((text) => text.startsWith("Owl ")));
    },
    { pace: "fast", reducedMotion: "no-preference" },
  );
}
