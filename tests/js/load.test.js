// Where the module may come from, and what is said when it is not there.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as embedded from "../../target/js/embedded.js";
import * as entry from "../../target/js/index.js";
import { formsOfBytes } from "./support.js";

const { load } = entry;
const PATH = "target/js/pioche.wasm";
const wasm = readFileSync(PATH);
const deal = ({ Game }) => new Game("tausendeins", { seed: 1 }).save();
const expected = deal(await load());

const server = createServer(({ url }, response) => {
  const body = { "/pioche.wasm": wasm, "/page": "<!doctype html>" }[url];
  response.writeHead(body ? 200 : 404, { connection: "close" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
after(() => server.close());
const origin = `http://127.0.0.1:${server.address().port}`;

test("the module may be named or given in any usual way", async () => {
  const url = `${origin}/pioche.wasm`;
  const sources = {
    null: null,
    "a relative path": PATH,
    "an absolute path": resolve(PATH),
    "a file URL": pathToFileURL(PATH),
    "a file URL as text": pathToFileURL(PATH).href,
    "a URL": new URL(url),
    "a URL as text": url,
    "a data URL": `data:application/wasm;base64,${wasm.toString("base64")}`,
    "a Request": new Request(url),
    "a Response": new Response(wasm),
    "a promised Response": fetch(url),
    "a Blob": new Blob([wasm]),
    "a Module": new WebAssembly.Module(wasm),
    "a promised Module": WebAssembly.compile(wasm),
    "another realm's Module": runInNewContext("new WebAssembly.Module(wasm)", { wasm }),
    ...formsOfBytes(wasm),
  };
  for (const [name, source] of Object.entries(sources)) assert.deepEqual(deal(await load(source)), expected, name);
});

test("a wrong source is named in the error", async () => {
  await assert.rejects(load(`${origin}/none`), /none: HTTP status 404/);
  await assert.rejects(load(`${origin}/page`), { name: "CompileError", message: /page is not WebAssembly/ });
  await assert.rejects(load("none.wasm"), { code: "ENOENT" });
  await assert.rejects(load(7), { name: "TypeError", message: /not number/ });
  await assert.rejects(load(Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0)), /not Pioche/);
});

test("a package that has lost its module says what to do", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "pioche-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("target/js", folder, { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  const moved = await import(pathToFileURL(join(folder, "index.js")));
  await assert.rejects(moved.load(), /ENOENT.*copy node_modules\/pioche\/pioche.wasm .* load\(\)/);
  assert.deepEqual(deal(await moved.load(PATH)), expected);
});

test("the entry for bundlers is the same package", async () => {
  assert.deepEqual(Object.keys(embedded), Object.keys(entry));
  assert.equal(embedded.PiocheError, entry.PiocheError);
  assert.deepEqual(deal(await embedded.load()), expected);
  await assert.rejects(embedded.load("none.wasm"), { code: "ENOENT" });
});
