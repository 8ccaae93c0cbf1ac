// Revisions, updates and followers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../target/js/index.js";
import { fails, formsOfBytes } from "./support.js";

const { Game, Bot } = await load();

const catchUp = (client, table) => client.receive(table.updateFor(client.viewer, client.revision(client.viewer)));

/** What a screen would read. */
const shown = (game, viewer) => [
  [game.spec, game.name, game.teams, game.hostChance, game.turn, game.over, game.winners, game.ending, game.scores],
  [game.view(viewer, { language: "fr" }), game.viewText(viewer), game.eventCount(viewer), game.revision(viewer)],
];

for (const spec of ["tausendeins(target=200,first=1)", "quelle-heure(players=3)", "dog-cards(players=4)"]) {
  test(`${spec}: a client plays from its follower while a spectator watches`, () => {
    const table = new Game(spec, { seed: 7 });
    const [client, spectator] = [1, "spectator"].map((viewer) => Game.follow(table.updateFor(viewer)));
    const bot = new Bot("medium", { seed: 1 });
    assert.deepEqual([table.viewer, client.viewer, spectator.viewer], ["referee", 1, "spectator"]);
    while (!table.over) {
      assert.deepEqual(client.legalMoves(), table.turn === 1 ? table.legalMoves() : []);
      if (client.turn === 1) table.applyAs(1, bot.choose(client), client.revision(1));
      else table.apply(bot.choose(table));
      for (const follower of [client, spectator]) {
        catchUp(follower, table);
        assert.deepEqual(shown(follower, follower.viewer), shown(table, follower.viewer));
      }
    }
    assert.deepEqual(client.events(1, { language: "de" }), table.events(1, { language: "de" }));
    assert.deepEqual(shown(Game.load(client.save()), 1), shown(table, 1));
  });
}

test("a table and a follower go back to before a move", () => {
  const table = new Game("tausendeins", { seed: 7 });
  const screens = [0, 1, 2].map(() => {
    const screen = shown(table, 1);
    table.apply(table.legalMoves()[0]);
    return screen;
  });
  for (const game of [table, Game.follow(table.updateFor(1))]) {
    screens.forEach((screen, index) => assert.deepEqual(shown(game.beforeMove(index), 1), screen));
    assert.equal(game.beforeMove(0).viewer, game.viewer);
    for (const index of [3, -1, 2 ** 32]) fails("bad_argument", () => game.beforeMove(index));
  }
});

test("a follower explains a wrong tap, hints and reviews as the table does", () => {
  const table = new Game("tausendeins(target=0)", { seed: 7 });
  for (let moves = 0; moves < 18 || table.turn !== 0; moves++) table.apply(table.legalMoves()[0]);
  const client = Game.follow(table.updateFor(0));
  const [offer] = table.view(0).legalMoves;
  const coach = () => new Bot("expert", { seed: 1, iterations: 20 });
  const help = (game) => [game.aim(offer), game.moveText(0, offer), coach().hints(game), coach().review(game, 0)];
  assert.deepEqual(help(client), help(table));
  fails("illegal_move", () => client.checkMove(table.history()[0]), { rule: "not_in_hand" });
});

test("a stale or out-of-turn seat gets one answer whatever its move", () => {
  const table = new Game("tausendeins", { seed: 7 });
  const [seen, [lead]] = [table.revision(0), table.legalMoves()];
  fails("bad_notation", () => table.applyAs(0, "juggle", seen));
  fails("stale", () => table.applyAs(0, lead, ""));
  assert.throws(() => table.applyAs(0, lead, 0), { name: "TypeError", message: /a revision must be a string/ });
  table.applyAs(0, lead, seen);
  for (const move of [lead, table.legalMoves()[0], "meld 9H", "juggle", "\0", -1, 9999, {}]) {
    fails("stale", () => table.applyAs(0, move, seen));
    fails("not_your_turn", () => table.applyAs(0, move, table.revision(0)));
    fails("not_your_turn", () => table.applyAs(0, move, null));
  }
  assert.deepEqual(table.history(), [lead]);
});

test("receiving says how many events still stand", () => {
  const table = new Game("quelle-heure", { seed: 1 });
  const [client, dealt] = [Game.follow(table.updateFor(1)), table.eventCount(1)];
  table.apply("take 1");
  assert.equal(catchUp(client, table), dealt);
  assert.equal(catchUp(client, table), table.eventCount(1));
  table.undo();
  assert.equal(catchUp(client, table), dealt);
});

test("a follower tells no secret and takes no change", () => {
  const table = new Game("quelle-heure", { seed: 1 });
  const client = Game.follow(table.updateFor(1));
  const save = client.save();
  for (const call of ["history", "position", "record", "revealed"]) fails("secret", () => client[call]());
  for (const call of ["view", "events", "observation", "revision", "updateFor"]) fails("secret", () => client[call](0));
  fails("secret", () => new Bot("easy").choose(client));
  for (const call of ["undo", "redo", "abandon"]) fails("read_only", () => client[call]());
  fails("read_only", () => client.apply("take 1"));
  fails("read_only", () => client.applyAs(1, "take 1"));
  fails("read_only", () => client.resign(1));
  assert.deepEqual(client.save(), save);
});

test("an update may be any form of bytes, and a wrong one changes nothing", () => {
  const table = new Game("quelle-heure", { seed: 1 });
  const client = Game.follow(table.updateFor(0, null));
  const save = client.save();
  table.apply("take 1");
  fails("out_of_step", () => client.receive(table.updateFor(0, table.revision(0))));
  fails("bad_update", () => client.receive(table.updateFor(1)));
  fails("bad_update", () => client.receive(new Uint8Array()));
  fails("bad_update", () => Game.follow(save));
  fails("bad_argument", () => table.updateFor("referee"));
  fails("bad_argument", () => table.updateFor(0, ""));
  assert.throws(() => client.receive("PIOU"), { name: "TypeError", message: /an update must be bytes/ });
  assert.deepEqual(client.save(), save);

  for (const [form, update] of Object.entries(formsOfBytes(table.updateFor(0)))) {
    const behind = client.copy();
    behind.receive(update);
    assert.deepEqual([behind.view(0), Game.follow(update).view(0)], [table.view(0), table.view(0)], form);
  }
});

test("a follower waits while its table waits for the host's chance", () => {
  const table = new Game("tausendeins", { hostChance: true });
  const client = Game.follow(table.updateFor(0));
  assert.deepEqual([client.turn, client.hostChance, client.over], ["chance", true, false]);
  fails("secret", () => client.chanceRequest());
  while (table.turn === "chance") table.supplyChance(table.chanceRequest().outcomes[0]);
  catchUp(client, table);
  assert.deepEqual(shown(client, 0), shown(table, 0));
});
