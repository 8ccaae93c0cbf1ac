// What the tests of the package share.

import assert from "node:assert/strict";
import { load } from "../../target/js/index.js";

export const fails = (status, call, details = {}) => assert.throws(call, { name: "PiocheError", status, ...details });

/** An engine whose exports the test can see, and replace with what `wrap` makes of them. */
export async function watched(t, wrap = () => ({})) {
  const instantiate = WebAssembly.instantiate;
  let exports;
  const mock = t.mock.method(WebAssembly, "instantiate", async (module) => {
    ({ exports } = await instantiate(module));
    return { exports: { ...exports, ...wrap(exports) } };
  });
  const pioche = await load();
  mock.mock.restore();
  return { pioche, size: () => exports.memory.buffer.byteLength };
}
