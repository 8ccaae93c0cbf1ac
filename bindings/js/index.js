// The entry of the package. index.d.ts documents it.

import * as check from "./arguments.js";
import { defineBot } from "./bot.js";
import { Engine } from "./engine.js";
import { PiocheError } from "./error.js";
import { defineGame } from "./game.js";
import { camelCased } from "./values.js";

export { PiocheError };

const PLAYOUTS = { players: 4, games: 8, moves: 16, draws: 24, truncated: 32, wins: 40, size: 104 };

/** MobX would turn the classes of a plain object into actions, which cannot be called with `new`. */
class Pioche {}

/** @param {import("./index.js").WasmSource} source @returns {Promise<WebAssembly.Module>} */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return WebAssembly.compile(source);
  if (source instanceof URL && source.protocol === "file:") {
    // Named at run time, so that a bundler for the browser does not go looking for it.
    const files = "node:fs/promises";
    return compile(await (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(source));
  }
  if (typeof source === "string" || source instanceof URL) return compile(await fetch(source));
  if (!(source instanceof Response)) throw new TypeError("load takes a URL, a Response, bytes or a compiled module");
  if (!source.ok) throw new Error(`cannot load ${source.url}: HTTP status ${source.status}`);
  // Not compileStreaming, which fails where a server or a web view gives the wrong content type.
  return compile(await source.arrayBuffer());
}

/** @type {typeof import("./index.js").load} */
export async function load(source = new URL("./pioche.wasm", import.meta.url)) {
  const engine = new Engine(await WebAssembly.instantiate(await compile(source)));
  const version = engine.plain("version");
  /** @param {string} call */
  const names = (call) => {
    const found = [];
    for (let name; (name = engine.constant(call, found.length)) !== null;) found.push(name);
    return Object.freeze(found);
  };
  /** @type {import("./index.js").Pioche["catalogue"]} */
  const catalogue = (language) => camelCased(JSON.parse(engine.text("catalogue_json", [check.language(language)])));
  const games = catalogue().map((game) => game.name);

  /** @type {import("./index.js").Pioche} */
  const members = {
    version: [version / 10000, (version / 100) % 100, version % 100].map(Math.floor).join("."),
    languages: names("language_code"),
    levels: names("level_name"),
    Game: defineGame(engine),
    Bot: defineBot(engine),
    PiocheError,
    catalogue,

    phrase(game, key, language) {
      const index = games.indexOf(check.text(game, "a game"));
      if (index < 0) throw new PiocheError("unknown_game", `unknown game "${game}"; the games are ${games.join(", ")}`);
      return engine.text("catalogue_phrase", [index, check.text(key, "a key"), check.language(language)]);
    },

    playouts(spec, settings = {}) {
      const {
        games = 1000,
        first = 0,
        seed,
        threads = 1,
      } = check.settings(settings, "games", "first", "seed", "threads");
      const run = [
        check.uint64(first, "first"),
        check.uint64(games, "games"),
        check.seed(seed),
        check.index(threads, "threads"),
      ];
      const result = engine.struct("playouts_run", [check.text(spec, "a spec"), ...run], PLAYOUTS.size);
      return {
        games: result.i64(PLAYOUTS.games),
        moves: result.i64(PLAYOUTS.moves),
        draws: result.i64(PLAYOUTS.draws),
        truncated: result.i64(PLAYOUTS.truncated),
        wins: Array.from({ length: result.u32(PLAYOUTS.players) }, (_, seat) => result.i64(PLAYOUTS.wins + 8 * seat)),
      };
    },
  };
  return Object.assign(new Pioche(), members);
}
