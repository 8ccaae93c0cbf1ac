// Where the bots think, so that the table never waits for them. A message with no task ends the one of that id.

import { load } from "../pioche/index.js";
import { think } from "./thinking.js";

/** @type {Map<number, AbortController>} */
const running = new Map();

/** @param {Pioche} pioche @param {{id: number, task?: import("./thinking.js").Task}} message */
async function answer(pioche, { id, task }) {
  if (!task) return running.get(id)?.abort();
  const control = new AbortController();
  running.set(id, control);
  try {
    self.postMessage({ id, answer: await think(pioche, task, control.signal) });
  } catch {
    if (!control.signal.aborted) self.postMessage("failed");
  } finally {
    running.delete(id);
  }
}

load().then(
  (pioche) => {
    self.onmessage = ({ data }) => answer(pioche, data);
    self.postMessage("ready");
  },
  () => self.postMessage("failed"),
);
