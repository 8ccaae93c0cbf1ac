// Online tables, between browser contexts that share nothing but the example server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { browse } from "./browser.js";
import { INSTANT, cardsAt, count, fromMenu, otherTab, pick, press, status, storage, text, use } from "./page.js";
import { click, makeBotsMove, pioche, storedGame } from "./player.js";
import { startReferee } from "./referee.js";

/** Keeps all that a page's sockets hear, over reloads too. */
function noteMessages() {
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => (sessionStorage.heard = `${sessionStorage.heard ?? ""}${data}\n`));
    }
  };
}

/** A test with a server of its own. `open` gives another device. */
function online(name, body, ...flags) {
  test(name, async (t) => {
    const referee = await startReferee(...flags);
    const browser = await browse(referee.origin);
    t.after(() => browser.stop().finally(referee.stop));
    const logs = [];
    const open = async (address, options) => {
      const { page, faults } = await browser.open({ stored: INSTANT, address, prepare: noteMessages, ...options });
      logs.push(faults);
      return page;
    };
    await body(open, referee);
    // The browser logs each attempt on a server that is down.
    assert.deepEqual(
      logs.flat().filter((fault) => !/net::ERR_|WebSocket connection to|status of 503/.test(fault)),
      [],
    );
  });
}

const stateOf = (page) => page.evaluate(() => document.querySelector(".table")?.dataset.state);
const until = (page, state) => page.waitForSelector(`.table[data-state="${state}"]`);
const line = (page, status) => page.waitForSelector(`.line[data-status="${status}"]`);
const bot = new pioche.Bot("medium", { seed: 1 });

/** Makes a move on whichever page has the turn, until `moves` are made or the game is over for all. */
async function playOn(pages, moves = Infinity) {
  for (let since = Date.now(); moves > 0;) {
    const states = await Promise.all(pages.map(stateOf));
    if (states.every((state) => state === "over")) return;
    assert.ok(Date.now() - since < 60_000, `the table is stuck: ${states}`);
    const page = pages[states.indexOf("turn")];
    if (!page) {
      await setTimeout(30);
      continue;
    }
    const game = await storedGame(page);
    const notation = await makeBotsMove(page, game, bot);
    await page.waitForFunction(() => document.querySelector(".table").dataset.state !== "busy");
    const made = (await storedGame(page)).events(game.viewer, { cursor: game.eventCount(game.viewer) });
    assert.equal(made[0]?.notation, notation);
    [moves, since] = [moves - 1, Date.now()];
  }
}

/** Checks that all that a page has heard and stored is one viewer's side of the true game. */
async function checkSecrets(page, viewer, table) {
  const messages = (await page.evaluate(() => sessionStorage.heard)).trim().split("\n").map(JSON.parse);
  let follower;
  for (const { type, update, ...rest } of messages) {
    assert.deepEqual(Object.keys(rest), type === "state" ? ["seats", "seconds_left", "rematch"] : ["id"]);
    if (type !== "state") continue;
    const bytes = Buffer.from(update, "base64");
    if (follower) follower.receive(bytes);
    else follower = pioche.Game.follow(bytes);
  }
  for (const game of [follower, await storedGame(page)]) {
    assert.equal(game.viewer, viewer);
    assert.equal(JSON.stringify(game.events(viewer)), JSON.stringify(table.events(viewer)));
  }
  assert.equal(Object.keys(await storage(page)).length, 1);
}

async function trueGame(referee) {
  await referee.kill();
  const [save] = Object.values(await referee.games());
  return pioche.Game.load(Buffer.from(save, "hex"));
}

for (const [name, players, spec] of [
  ["tausendeins", 2, "tausendeins(target=0,first=1)"],
  ["quelle-heure", 3, "quelle-heure(players=3,first=1)"],
  ["dog-cards", 4, "dog-cards(players=4,first=1)"],
]) {
  online(
    `${spec} is created on the page and played out, through a reload and a crash of the server`,
    async (open, referee) => {
      const anna = await open();
      await pick(anna, "game", name);
      await pick(anna, "where", "online");
      if (players > 2) await pick(anna, "players", players);
      await pick(anna, "seat1", "person");
      await anna.getByLabel("Name of player 1").fill("<b>Anna</b>");
      for (let seat = 2; seat < players; seat++) await anna.locator(`[name="skill${seat}"]`).fill("7");
      await pick(anna, "first", 1);
      await use(anna.locator("summary"));
      if (name === "tausendeins") await anna.getByLabel("Target").fill("0");
      await press(anna, "Create a table");
      const link = (name) => anna.getByRole("textbox", { name }).inputValue();
      const [bens, spectators] = [await link("Owl"), await link("Spectators")];
      await press(anna, "Close");
      await anna.getByText("not here").waitFor();

      const [ben, watcher] = [await open(bens), await open(spectators)];
      await line(ben, "connected");
      assert.equal(await text(ben, '[data-seat="0"] .name'), "<b>Anna</b>");
      assert.doesNotMatch(ben.url(), /token/);
      await playOn([anna, ben], 3);
      await ben.reload();
      await playOn([anna, ben], 3);
      await referee.kill();
      await line(anna, "lost");
      await referee.start();
      await playOn([anna, ben]);

      await until(watcher, "over");
      const table = await trueGame(referee);
      assert.deepEqual([table.spec, table.over], [spec, true]);
      assert.equal(await text(ben, ".result h2"), await text(anna, ".result h2"));
      for (const [page, viewer] of [
        [anna, 0],
        [ben, 1],
        [watcher, "spectator"],
      ])
        await checkSecrets(page, viewer, table);
    },
  );
}

async function sitDown(open, referee, wanted) {
  const links = await referee.create({ seats: [{}, {}], ...wanted });
  const pages = [await open(links[0]), await open(links[1])];
  for (const page of pages) await line(page, "connected");
  return pages;
}

online("a move that is made with the server down is sent once it is back, and made once", async (open, referee) => {
  const [anna, ben] = await sitDown(open, referee, { game: "tausendeins" });
  await press(anna, "Hint");
  await anna.waitForSelector(".reason:not(:empty)");
  await referee.kill();
  await line(anna, "lost");
  const notation = await makeBotsMove(anna, await storedGame(anna), bot);
  assert.equal(await status(anna), "Sending…");
  await referee.start();
  await until(ben, "turn");
  await until(anna, "waiting");
  assert.deepEqual((await trueGame(referee)).history().map(String), [notation]);
});

online("a hand is rearranged out of turn, in both tabs, and the other seat hears nothing", async (open, referee) => {
  const [anna, ben] = await sitDown(open, referee, { game: "quelle-heure" });
  const tab = await otherTab(ben);
  await line(tab, "connected");
  const [[first, ...rest], seen] = [await cardsAt(ben, ".own .hand"), await storage(anna)];
  await click(ben, '.own .hand [data-index="0"]');
  await click(ben, '.own .hand [data-index="6"]');
  for (const page of [ben, tab]) {
    await page.waitForSelector(`[data-state="waiting"] .own .hand [data-index="6"][data-card="${first}"]`);
    assert.deepEqual(await cardsAt(page, ".own .hand"), [...rest, first]);
  }
  assert.deepEqual(await storage(anna), seen);
});

online("after a resignation each seat has its review, and a rematch needs no new link", async (open, referee) => {
  const pages = await sitDown(open, referee, { game: "tausendeins(target=0)" });
  const careless = new pioche.Bot("random", { seed: 1 });
  for (let moves = 0; moves < 22; moves++) {
    await Promise.any(pages.map((page) => until(page, "turn")));
    const page = pages[(await Promise.all(pages.map(stateOf))).indexOf("turn")];
    await makeBotsMove(page, await storedGame(page), careless);
    await page.waitForFunction(() => document.querySelector(".table").dataset.state !== "busy");
  }
  const [anna, ben] = pages;
  await fromMenu(ben, "Resign");
  await press(ben, "Resign");
  assert.equal(await text(anna, ".result h2"), "Fox wins.");
  await press(ben, "Review");
  await ben.waitForSelector(".review:not(:has(progress))", { timeout: 120_000 });
  // One deal in many has no mistake, however careless.
  if (await count(ben, ".mistake")) {
    await use(ben.locator(".mistake").first());
    assert.equal(await count(ben, ".own .selected"), 1);
  }

  await press(anna, "Play again");
  await press(ben, "Go to the next game");
  await until(ben, "turn");
  await playOn(pages, 2);
  assert.equal((await storedGame(anna)).spec, "tausendeins(target=0,first=1)");
  await fromMenu(anna, "All games");
  assert.deepEqual(
    [await count(anna, '[aria-label="Carry on"] li'), await count(anna, '[aria-label="Finished games"] li')],
    [1, 1],
  );
});

online("a rematch is told to those who have looked away, and a spectator may follow", async (open, referee) => {
  const links = await referee.create({ game: "tausendeins", seats: [{}, {}] });
  const [anna, ben, watcher] = await Promise.all(links.map((link) => open(link)));
  await fromMenu(anna, "Resign");
  await press(anna, "Resign");
  await watcher.waitForSelector(".result");
  assert.equal(await count(watcher, ".result .primary"), 0);
  await press(ben, "Close");
  await ben.reload();
  await press(ben, "Close");

  await press(anna, "Play again");
  await until(anna, "waiting");
  await ben.getByText("The next game is dealt.").waitFor();
  await referee.kill();
  await press(ben, "All games");
  await use(ben.locator(".stored"));
  await press(ben, "Go to the next game");
  await referee.start();
  await until(ben, "turn");
  await press(watcher, "Go to the next game");
  await until(watcher, "waiting");
  const followed = await storedGame(watcher);
  assert.deepEqual([followed.spec, followed.viewer], ["tausendeins(first=1)", "spectator"]);
});

/** Holds the page's next request to `path` back. Once that has come, it gives the function that lets it through. */
async function holdBack(page, path) {
  let give;
  const held = new Promise((resolve) => (give = resolve));
  await page.route(`**/${path}`, (route) => give(() => route.continue()), { times: 1 });
  return () => held;
}

online("a slow server does not turn an online game into one on the device, nor the reverse", async (open) => {
  const page = await open();
  await pick(page, "where", "online");
  const [looking, creating] = [await holdBack(page, "api"), await holdBack(page, "api/tables")];
  await page.reload();
  await looking();
  await use(page.locator(".start"));
  const answer = await creating();
  await click(page, 'label:has([name="where"][value="here"])');
  assert.deepEqual([await page.getByLabel("Online").isChecked(), await text(page, ".start")], [true, "Connecting…"]);
  await answer();
  await page.waitForSelector(".table");
  assert.equal((await storedGame(page)).viewer, 0);
});

online(
  "whoever asks for a rematch goes to it as soon as it is dealt, though their request hangs",
  async (open, referee) => {
    const [anna, ben] = await sitDown(open, referee, { game: "tausendeins" });
    await fromMenu(anna, "Resign");
    await press(anna, "Resign");
    const asking = await holdBack(anna, "rematch");
    await press(anna, "Play again");
    await asking();
    await press(ben, "Play again");
    await until(anna, "waiting");
    assert.equal((await storedGame(anna)).spec, "tausendeins(first=1)");
  },
);

online("a server that was out of reach is offered once it answers", async (open) => {
  const page = await open();
  await page.getByText("On this device").waitFor();
  await page.route("**/api", (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForEvent("requestfailed"), page.reload()]);
  await pick(page, "where", "online");
  assert.equal(await text(page, ".start"), "Create a table");
});

online(
  "a bot steps in when the clock runs out, until the player is back",
  async (open, referee) => {
    const [, link] = await referee.create({ game: "tausendeins", turn_seconds: 2 });
    const ben = await open(link);
    await ben.waitForSelector(".clock:not(:empty)");
    for (const seat of [0, 1]) await ben.waitForSelector(`[data-seat="${seat}"] .absence:text("bot plays")`);
    await ben.getByText("wins the trick").first().waitFor({ state: "attached" });
    const heard = () => ben.evaluate(() => sessionStorage.heard);
    const before = (await heard()).length;
    await press(ben, "I'm back");
    await ben.waitForFunction((before) => sessionStorage.heard.includes('"done"', before), before);
    assert.match((await heard()).slice(before), /"connected":true,"away":false/);
  },
  "--bot-pause=60",
);

online(
  "a link that opens nothing, a seat that is opened elsewhere and a table that is gone are each explained",
  async (open, referee) => {
    const [link] = await referee.create({ game: "dog-cards" });
    for (const [address, fault] of [
      [link.slice(0, -3), "Ce lien est faux"],
      [link.replace(/&.*/, ""), "Ce lien est faux"],
      [link.replace("table=", "table=../"), "Ce lien est faux"],
      [link.replace("table=", "table=0"), "n'existe plus"],
    ]) {
      const page = await open(address, { locale: "fr" });
      await page.getByText(fault).waitFor();
      assert.deepEqual(await storage(page), {});
    }

    const first = await open(link);
    await line(first, "connected");
    const second = await open(link);
    await first.getByText("opened on another device").waitFor();
    await line(second, "connected");
    await press(first, "Play here");
    await line(first, "connected");

    await referee.kill();
    await referee.start(`${referee.database}-new`);
    await first.getByText("no longer has this table").waitFor();
    assert.equal((await storedGame(first)).name, "dog-cards");
  },
  "--max-devices-per-seat=1",
);

online(
  "a table that cannot be created says why",
  async (open, referee) => {
    const page = await open();
    await pick(page, "where", "online");
    const refusal = async (start) => {
      await press(page, "Create a table");
      await page.locator(".panel > .fault", { hasText: start }).waitFor();
    };
    await pick(page, "seat0", "bot");
    await refusal("An online table needs at least one person");
    await pick(page, "seat0", "person");
    await referee.create({ game: "tausendeins" });
    await refusal("The server is too busy");
    await referee.kill();
    await refusal("The server cannot be reached");
    await pick(page, "language", "de");
    await press(page, "Tisch eröffnen");
    await page.getByText("Der Server ist nicht erreichbar").waitFor();
    assert.deepEqual(await storage(page), {});
  },
  "--max-tables=1",
);

online("the creator's links follow a rematch, and need not be sent again", async (open) => {
  const page = await open();
  await pick(page, "where", "online");
  await press(page, "Create a table");
  const link = () => page.getByRole("textbox", { name: "Spectators" }).inputValue();
  const first = await link();
  await press(page, "Close");
  await fromMenu(page, "Resign");
  await press(page, "Resign");
  await press(page, "Play again");
  await until(page, "turn");
  assert.equal(await count(page, "dialog"), 0);
  await fromMenu(page, "Links to this table");
  assert.notEqual(await link(), first);
  const watcher = await open(await link());
  await line(watcher, "connected");
  assert.equal((await storedGame(watcher)).spec, "tausendeins(first=1)");
});

online("a link does not write over what a later release stored for its seat", async (open, referee) => {
  const [link] = await referee.create({ game: "tausendeins" });
  const page = await open(link);
  await line(page, "connected");
  const [key] = Object.keys(await storage(page));
  await page.evaluate((key) => localStorage.setItem(key, '{"version":3}'), key);
  await page.goto(link);
  await page.getByText("needs a newer version").waitFor();
  assert.deepEqual(await storage(page), { [key]: '{"version":3}' });
});

online("a link offers to replace a damaged copy of its game", async (open, referee) => {
  const [link] = await referee.create({ game: "tausendeins" });
  const page = await open(link);
  await line(page, "connected");
  const [[key], zones] = [Object.keys(await storage(page)), (await storedGame(page)).view(0).zones];
  await page.evaluate((key) => localStorage.setItem(key, "{"), key);
  await page.goto(link);
  await press(page, "Cancel");
  assert.deepEqual(await storage(page), { [key]: "{" });
  await page.goto(link);
  await press(page, "Fetch it");
  await line(page, "connected");
  assert.deepEqual((await storedGame(page)).view(0).zones, zones);
});
