// The entry for bundlers that would leave pioche.wasm behind, as esbuild and Vite's dev server do. It carries the
// module inside. package.json sends them here by the condition "module", which Node does not set, after it has sent
// webpack and Vite's builds, which copy the file, to index.js.

import { compile } from "./compile.js";
import gzippedBase64 from "./embedded-wasm.js";
import { start } from "./pioche.js";

export { PiocheError } from "./error.js";

function unpack() {
  const gzipped = Uint8Array.from(atob(gzippedBase64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** @type {typeof import("./index.js").load} */
export async function load(source) {
  return start(await compile(source ?? unpack()));
}
