// From whatever names or holds pioche.wasm to a compiled module.

import { asBytes, classOf, wrongType } from "./arguments.js";

const MAGIC = [0, 0x61, 0x73, 0x6d];

/** @param {unknown} given @returns {Promise<WebAssembly.Module>} */
export async function compile(given) {
  const source = /** @type {any} */ (await given);
  if (classOf(source) === "WebAssembly.Module") return source;
  const { bytes, origin } = await read(source);
  // A dev server answers for a missing file with its index.html.
  if (!MAGIC.every((byte, at) => bytes[at] === byte))
    throw new WebAssembly.CompileError(`${origin} is not WebAssembly`);
  // Not compileStreaming, which fails where a server or a web view gives the wrong content type.
  return WebAssembly.compile(bytes);
}

/** @param {any} source @returns {Promise<{bytes: Uint8Array<ArrayBuffer>, origin: string}>} */
async function read(source) {
  const given = asBytes(source);
  // A copy, since not every runtime compiles from shared memory.
  if (given) return { bytes: given.slice(), origin: "what load() was given" };
  if (typeof source === "string" || classOf(source) === "URL") return readFrom(String(source));
  if (classOf(source) === "Request") return read(await fetch(source));
  if (typeof source?.arrayBuffer !== "function") {
    throw wrongType("the source", "a URL, a Request, a Response, a Blob, bytes or a compiled module", source);
  }
  if (source.ok === false) throw new Error(`cannot load ${source.url}: HTTP status ${source.status}`);
  return { bytes: new Uint8Array(await source.arrayBuffer()), origin: source.url || "what load() was given" };
}

/** @param {string} address */
async function readFrom(address) {
  const { process, location } = /** @type {any} */ (globalThis);
  const isFileUrl = address.startsWith("file:");
  // A scheme has two letters or more, unlike a drive of Windows. In a page, an address with none is a relative URL.
  const isPath = !location && !/^[a-z][a-z\d+.-]+:/i.test(address);
  if (!process?.versions?.node || !(isFileUrl || isPath)) return read(await fetch(address));
  // Named at run time, so that a bundler for the browser does not go looking for it.
  const files = "node:fs/promises";
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
  return { bytes: await readFile(isFileUrl ? new URL(address) : address), origin: address };
}
