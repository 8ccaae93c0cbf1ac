// The package as a user gets it: packed, installed in another folder, and run on the samples of the manual.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { startBrowser } from "./browser.js";
import { RECORD, expectedRecord, folder, run, write } from "./project.js";

const samples = [...readFileSync("docs/web.md", "utf8").matchAll(/^```js\n(.*?)^```/gms)].map((match) => match[1]);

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
  write(
    "loose.ts",
    `import { load } from "pioche";
    const game = new (await load(fetch("pioche.wasm"))).Game("quelle-heure", { seed: null, players: 3 });
    game.arrange(0, Uint8Array.of(1, 0));
    game.events(0, { cursor: null, names: null });
    game.view(0, null);`,
  );
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"];
  const files = ["wrong.ts", "loose.ts", ...samples.map((_, at) => `typed${at}.ts`)];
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

test("a stack overflow in a page or a web worker harms no game", async (t) => {
  const start = `import { load } from "./node_modules/pioche/index.js"; ${RECORD}
    const recurse = () => (game.legalMoves(), game.undo(), game.redo(), recurse(), 0);
    let outcome;
    try {
      recurse();
    } catch (error) {
      if (game.canRedo) game.redo();
      outcome = [error.name, game.record()];
    }`;
  write("worker.js", `${start} postMessage(outcome);`);
  write(
    "index.html",
    `<link rel="icon" href="data:,"><script type="module">${start}
    new Worker("worker.js", { type: "module" }).onmessage = ({ data }) => (window.outcomes = [outcome, data]);</script>`,
  );
  const browser = await startBrowser(folder);
  t.after(browser.stop);
  const { page } = await browser.open();
  const outcomes = await (await page.waitForFunction(() => window.outcomes)).jsonValue();
  assert.deepEqual(outcomes, Array(2).fill(["RangeError", expectedRecord()]));
});
