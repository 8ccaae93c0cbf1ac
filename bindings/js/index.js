// The entry of the package, which finds pioche.wasm beside itself. index.d.ts documents it.

import { isAbsent } from "./arguments.js";
import { compile } from "./compile.js";
import { start } from "./pioche.js";

export { PiocheError } from "./error.js";

const ADVICE =
  "If a bundler has left it behind, copy node_modules/pioche/pioche.wasm among the files that you ship, and give its " +
  'URL or path to load(). With Vite: import url from "pioche/pioche.wasm?url", then load(url).';

async function compileOwn() {
  try {
    // Bundlers that copy the file look for exactly this expression.
    return await compile(new URL("./pioche.wasm", import.meta.url));
  } catch (cause) {
    throw new Error(`cannot load the package's own pioche.wasm (${cause}). ${ADVICE}`, { cause });
  }
}

/** @type {typeof import("./index.js").load} */
export async function load(source) {
  return start(await (isAbsent(source) ? compileOwn() : compile(source)));
}
