// The forms in which hosts hand values over.

import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { load } from "../../target/js/index.js";
import { fails, formsOfBytes } from "./support.js";

const pioche = await load();
const { Game, Bot } = pioche;

test("saves, records and positions may be bytes in any form", () => {
  const game = new Game("dog-cards", { seed: 1 });
  const inputs = {
    load: game.save(),
    fromRecord: Buffer.from(game.record()),
    fromPosition: Buffer.from(JSON.stringify(game.position())),
  };
  for (const [call, bytes] of Object.entries(inputs)) {
    for (const [name, form] of Object.entries(formsOfBytes(bytes))) {
      assert.deepEqual(Game[call](form).position(), game.position(), `${call} of ${name}`);
    }
  }
});

test("an order may be any array or typed array", () => {
  const order = [1, 2, 3, 4, 5, 6, 0];
  const forms = [
    Object.freeze([...order]),
    Uint8Array.from(order),
    Float64Array.from(order),
    BigInt64Array.from(order, BigInt),
    runInNewContext(`[${order}]`),
    runInNewContext(`Int32Array.of(${order})`),
  ];
  for (const form of forms) {
    const game = new Game("quelle-heure", { seed: 1 });
    const [first, ...rest] = game.position().hands[0];
    game.arrange(0, form);
    assert.deepEqual(game.position().hands[0], [...rest, first]);
    fails("bad_argument", () => game.arrange(0, Float32Array.of(0.5, 1, 2, 3, 4, 5, 6)));
  }
});

test("null is the same as leaving something out", () => {
  const game = new Game("dog-cards", { seed: 1 });
  const [move] = game.view(game.turn).legalMoves;
  const position = { ...game.position(), stock: [] };
  const started = (bot) => (bot.start(game), bot);
  const calls = [
    (none) => new Game("tausendeins", none).spec,
    (none) => new Game("dog-cards", { seed: 1, players: none, hostChance: none }).save(),
    (none) => new Game("tausendeins", { seed: none, hostChance: true }).save(),
    (none) => Game.fromPosition(position, none).save(),
    (none) => Game.fromPosition(position, { hostChance: none }).save(),
    (none) => Game.fromPosition(position, { seed: none, hostChance: true }).save(),
    (none) => [game.view(0, none), game.viewText(0, none), game.events(0, none), game.moveText(0, move, none)],
    (none) => game.events(0, { cursor: none, language: none, names: none }),
    (none) => [game.checkMove(move, none), game.aim(move, none)],
    (none) => [pioche.catalogue(none), pioche.phrase("tausendeins", "label.trump", none)],
    (none) => pioche.playouts("tausendeins(target=0)", none).games,
    (none) => pioche.playouts("tausendeins(target=0)", { seed: 1, games: none, first: none, threads: none }),
    (none) => started(new Bot("easy", none)).think(none),
    (none) => started(new Bot("easy", { seed: 1 })).hints(none),
    (none) => started(new Bot("ismcts", { seed: 1, iterations: none, timeMs: none })).think(1000),
  ];
  for (const call of calls) assert.deepEqual(call(null), call(undefined), String(call));
});

test("a position's seed is 0 if it is left out, and random if it is null", () => {
  const position = new Game("tausendeins", { seed: 1 }).position();
  const save = (source) => Game.fromPosition(position, source).save();
  assert.deepEqual(save({ seed: undefined }), save({ seed: 0 }));
  assert.notDeepEqual(save({ seed: null }), save({ seed: null }));
});

test("a value of the wrong kind is named in the error", () => {
  const game = new Game("quelle-heure", { seed: 1 });
  const refusals = [
    [() => Game.load(new Blob([game.save()])), "a save must be bytes, not Blob"],
    [() => Game.load(Promise.resolve(game.save())), "a save must be bytes, not Promise"],
    [() => Game.load(JSON.parse(JSON.stringify(game.save()))), "a save must be bytes, not Object"],
    [() => game.arrange(0, new DataView(new ArrayBuffer(7))), "an order must be an array, not DataView"],
    [() => new Game("tausendeins", new Map([["seed", 1]])), "the settings must be a plain object, not Map"],
    [() => game.view(0, new URLSearchParams("language=de")), /not URLSearchParams/],
    [() => new Bot("easy", Promise.resolve({ seed: 1 })), /not Promise/],
    [() => game.aim(null), "a gesture must be an object, not null"],
    [() => game.aim({ from: { zone: 1 }, to: null }), "to must be a spot such as { zone: 2 }, not null"],
  ];
  for (const [call, message] of refusals) assert.throws(call, { name: "TypeError", message });
});
