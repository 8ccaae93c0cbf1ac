// The package as a user gets it: packed, installed in another folder, and run on the samples of the manual.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { startBrowser } from "./browser.js";
import { pioche } from "./player.js";

const folder = mkdtempSync(join(tmpdir(), "pioche user "));
after(() => rmSync(folder, { recursive: true }));
const write = (name, text) => writeFileSync(join(folder, name), text);
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }).trim();

write("package.json", '{"type": "module"}');
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  "--no-fund",
  `./${run("npm", "pack", "--silent", resolve("target/js"))}`,
);

const samples = [...readFileSync("docs/web.md", "utf8").matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);
const RECORD = `
  const pioche = await load();
  const game = new pioche.Game("dog-cards", { seed: 7n });
  game.apply(new pioche.Bot("expert", { seed: 1, iterations: 20 }).choose(game));
  const record = game.record();`;

function expectedRecord() {
  const game = new pioche.Game("dog-cards", { seed: 7 });
  game.apply(new pioche.Bot("expert", { seed: 1, iterations: 20 }).choose(game));
  return game.record();
}

test("the manual's samples run in Node, and print what their comments say", () => {
  assert.ok(samples.length >= 3);
  samples.forEach((sample, at) => {
    write(`sample${at}.js`, sample);
    const said = [...sample.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
    assert.deepEqual(run(process.execPath, `sample${at}.js`).split("\n"), said);
  });
});

test("the types accept the samples, and refuse a wrong call", () => {
  samples.forEach((sample, at) => write(`typed${at}.ts`, sample));
  write(
    "wrong.ts",
    'import { load } from "pioche";\n// @ts-expect-error\nnew (await load()).Game("tausendeins").view("dealer");',
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"];
  const files = ["wrong.ts", ...samples.map((_, at) => `typed${at}.ts`)];
  assert.equal(run(resolve("node_modules/.bin/tsc"), ...options, ...files), "");
});

test("it runs in a worker of Node", () => {
  write(
    "thread.js",
    `import { load } from "pioche"; import { parentPort } from "node:worker_threads"; ${RECORD} parentPort.postMessage(record);`,
  );
  write(
    "main.js",
    'import { Worker } from "node:worker_threads"; new Worker("./thread.js").on("message", console.log);',
  );
  assert.equal(run(process.execPath, "main.js"), expectedRecord().trim());
});

test("it runs in a page and in a web worker", async (t) => {
  const start = `import { load } from "./node_modules/pioche/index.js"; ${RECORD}`;
  write("worker.js", `${start} postMessage(record);`);
  write(
    "index.html",
    `<link rel="icon" href="data:,"><script type="module">${start}
    new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (window.records = [record, data]);</script>`,
  );
  const browser = await startBrowser(folder);
  t.after(browser.stop);
  const { page, faults } = await browser.open();
  assert.deepEqual(await (await page.waitForFunction(() => window.records)).jsonValue(), [
    expectedRecord(),
    expectedRecord(),
  ]);
  assert.deepEqual(faults, []);
});
