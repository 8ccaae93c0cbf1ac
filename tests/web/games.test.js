// Setting a game up, whole games and every kind of move by clicking, and what follows a game.

import assert from "node:assert/strict";
import { inGame, onPage } from "./harness.js";
import { INSTANT, count, fromMenu, history, offerOf, pick, playFirst, press, text, use } from "./page.js";
import { asStored, gameWhere, make, offering, pioche, playOut, storedEntry, storedGame, waiting } from "./player.js";

for (const [name, players, spec] of [
  ["tausendeins", 2, "tausendeins(target=150)"],
  ["quelle-heure", 3, "quelle-heure(players=3)"],
  ["dog-cards", 4, "dog-cards(players=4)"],
]) {
  onPage(`${spec} is set up, and played to a winner, by clicking`, { stored: INSTANT }, async (page) => {
    await pick(page, "game", name);
    if (players > 2) await pick(page, "players", players);
    for (let seat = 1; seat < players; seat++) await page.locator(`[name="skill${seat}"]`).fill("7");
    if (name === "tausendeins") {
      await use(page.getByText("House rules"));
      await page.getByLabel("Target").fill("150");
    }
    await press(page, "Play");
    let game = await playOut(page);
    assert.equal(game.spec, spec);
    for (let tries = 0; game.winners.length === 0 && tries < 5; tries++) {
      await press(page, "Play again");
      game = await playOut(page);
    }
    const winners = await page.locator("dialog .winner .name").allTextContents();
    assert.ok(winners.length > 0);
    assert.deepEqual(
      winners,
      game.winners.map((seat) => ["Fox", "Owl", "Bear", "Frog"][seat]),
    );
  });
}

for (const [spec, verb, level] of [
  ["tausendeins", "meld"],
  ["quelle-heure", "pass"],
  ...["shift", "swap", "done"].map((verb) => ["quelle-heure", verb, "random"]),
  ...["look", "pick", "fetch", "rob", "swap", "buy"].map((verb) => ["dog-cards", verb]),
]) {
  inGame(
    `"${verb}" of ${spec} can be made by clicking`,
    () => gameWhere(spec, offering(verb), level),
    async (page, game) => {
      const view = game.view(0);
      await make(page, view, offerOf(view, verb));
      assert.equal((await history(page))[game.history().length], offerOf(view, verb).notation);
    },
  );
}

const TWO_WAYS = ["lay 1/11 on 0a", "swap 1/11 at 0a:1"];

for (const notation of TWO_WAYS) {
  inGame(
    `a 1/11 that has two places in one row goes to the one that is tapped: ${notation}`,
    () => gameWhere("dog-cards(players=4)", (game) => TWO_WAYS.every((way) => offering(way)(game))),
    async (page, game) => {
      await playFirst(page, notation);
      assert.equal((await history(page))[game.history().length], notation);
    },
  );
}

const levelsAt = async (page) => (await storedEntry(page)).players.map(({ bot, level }) => (bot ? level : "person"));

function noteLevels() {
  window.levels = new Set();
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.task) window.levels.add(message.task.level);
    post.call(this, message);
  };
}

onPage(
  "each bot has its own skill, any seat may start, and a rematch passes the start on",
  { stored: { "pioche.settings": JSON.stringify({ pace: "fast" }) }, prepare: noteLevels },
  async (page) => {
    await pick(page, "game", "dog-cards");
    await pick(page, "players", 3);
    await page.getByLabel("Skill of Owl").fill("1");
    await page.getByLabel("Skill of Bear").fill("6");
    await pick(page, "first", 1);
    await press(page, "Play");
    await waiting(page);
    assert.deepEqual(await page.evaluate(() => [...window.levels]), ["skill-1", "skill-6"]);
    for (const spec of ["dog-cards(players=3,first=1)", "dog-cards(players=3,first=2)", "dog-cards(players=3)"]) {
      assert.equal((await storedGame(page)).spec, spec);
      assert.deepEqual(await levelsAt(page), ["person", "skill-1", "skill-6"]);
      await fromMenu(page, "Resign");
      await press(page, "Resign");
      await press(page, "Play again");
    }
  },
);

onPage(
  "a seat that is not at the table cannot start",
  { stored: { "pioche.settings": JSON.stringify({ game: "dog-cards", options: { "dog-cards.first": "3" } }) } },
  async (page) => {
    await press(page, "Play");
    assert.equal((await storedGame(page)).spec, "dog-cards");
  },
);

onPage(
  "a wrong target is explained in the player's language, and stays as it was typed",
  { stored: { "pioche.settings": JSON.stringify({ language: "de" }) } },
  async (page) => {
    await use(page.locator("summary"));
    const target = page.locator('[name="target"]');
    for (const wrong of ["", "-5", "1.000", "1e3", "100001"]) {
      await target.fill(wrong);
      await pick(page, "first", wrong.length % 2);
      await use(page.locator("summary"));
      await press(page, "Spielen");
      assert.equal(await target.inputValue(), wrong);
      assert.ok(await page.getByText("Gib eine ganze Zahl von 0 bis 100000 ein.").isVisible());
    }
    await target.fill(" 0300 ");
    await press(page, "Spielen");
    assert.equal((await storedGame(page)).spec, "tausendeins(target=300)");
  },
);

inGame(
  "any person may resign, at their turn or not, once they confirm it",
  () => new pioche.Game("quelle-heure(players=3)", { seed: 1 }),
  async (page) => {
    await fromMenu(page, "Resign");
    await press(page, "Cancel");
    assert.equal((await storedGame(page)).over, false);
    await fromMenu(page, "Resign");
    await press(page, "Bear gives up");
    assert.equal(await text(page, ".result h2"), "Mr. Fox and Owl win.");
    assert.deepEqual((await storedGame(page)).winners, [0, 1]);
  },
  { people: [0, 2], names: ["Mr. Fox"] },
);

inGame(
  "resigning just after a bot has ended the game leaves the result as it is",
  () => gameWhere("tausendeins(target=0)", (_, moves) => moves === 22),
  async (page, game) => {
    await fromMenu(page, "Resign");
    // The last trick is played behind the dialog.
    await page.evaluate(() => [".own .playable", ".target"].forEach((each) => document.querySelector(each).click()));
    await page.waitForSelector('[data-state="over"]');
    await press(page, "Resign");
    await page.waitForSelector(".result");
    assert.equal((await history(page)).length, game.history().length + 2);
    assert.notEqual((await storedGame(page)).ending, "resigned");
  },
);

function resignedBy(seat, spec = "dog-cards(players=4)") {
  const game = new pioche.Game(spec, { seed: 1 });
  game.resign(seat);
  return game;
}

const LEVELS = ["", "skill-4", "skill-5", "skill-10"];
const earlier = (...games) =>
  Object.fromEntries(games.map((game, at) => [`pioche.game.${at}`, asStored(game, { levels: LEVELS, playedAt: -at })]));

for (const [run, loser, offer, levels] of [
  ["wins", 1, "Go up a skill", ["person", "skill-5", "skill-5", "skill-10"]],
  ["losses", 0, "Go down a skill", ["person", "skill-3", "skill-5", "skill-9"]],
]) {
  inGame(
    `three ${run} in a row suggest a step for the rivals, and none for the partner`,
    () => resignedBy(loser),
    async (page) => {
      await press(page, offer);
      assert.deepEqual(await levelsAt(page), levels);
      await fromMenu(page, "All games");
      assert.equal(`skill-${await page.getByLabel("Skill of Owl").inputValue()}`, levels[1]);
    },
    { levels: LEVELS, others: earlier(resignedBy(loser), resignedBy(loser), resignedBy(1 - loser)) },
  );
}

inGame(
  "a broken run suggests nothing",
  () => resignedBy(1),
  async (page) => {
    await page.waitForSelector(".result");
    assert.equal(await count(page, ".step"), 0);
  },
  { levels: LEVELS, others: earlier(resignedBy(1), resignedBy(0), resignedBy(1)) },
);
