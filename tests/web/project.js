// A user's project, in a folder of its own, with the packed package installed.

import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { pioche } from "./player.js";

export const folder = realpathSync(mkdtempSync(join(tmpdir(), "pioche user ")));
after(() => rmSync(folder, { recursive: true }));
export const write = (name, text) => writeFileSync(join(folder, name), text);
export const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }).trim();

write("package.json", '{"type": "module"}');
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  "--no-fund",
  `./${run("npm", "pack", "--silent", resolve("target/js"))}`,
);

/** A script that leaves `expectedRecord()` in `record`. */
export const RECORD = `
  const pioche = await load();
  const game = new pioche.Game("dog-cards", { seed: 7n });
  game.apply(new pioche.Bot("expert", { seed: 1, iterations: 20 }).choose(game));
  const record = game.record();`;

export function expectedRecord() {
  const game = new pioche.Game("dog-cards", { seed: 7 });
  game.apply(new pioche.Bot("expert", { seed: 1, iterations: 20 }).choose(game));
  return game.record();
}
