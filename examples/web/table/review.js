// What an expert would have done otherwise, and why. A review is stored with its game.

import { icon } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { say } from "../base/words.js";
import { review } from "../play/thinker.js";
import { closeDialog, dialog } from "../ui/dialog.js";

/** @import { Gate } from "./gate.js" */
/** @typedef {(past: ReturnType<Gate["recall"]>, back: () => void) => void} Revisit */

/** @param {Session} session @param {Gate} gate @param {number} seat @param {Revisit} revisit */
export async function showReview(session, gate, seat, revisit) {
  const body = h(
    "div",
    { class: "review", "aria-live": "polite" },
    h("p", { class: "note" }, say("reviewing")),
    h("progress", { "aria-label": say("review") }),
  );
  const open = new AbortController();
  dialog(say("reviewOf", session.names[seat]), body).addEventListener("close", () => open.abort());
  try {
    if (!session.reviews[seat]) session.keepReview(seat, await review(session.pioche, session.game, seat, open.signal));
  } catch (error) {
    if (open.signal.aborted) return;
    throw error;
  }
  const entries = session.reviews[seat].map((mistake) => {
    const past = gate.recall(mistake);
    const look = () => {
      closeDialog();
      revisit(past, () => showReview(session, gate, seat, revisit));
    };
    return h(
      "button",
      { type: "button", class: "mistake", onclick: look },
      h(
        "small",
        {},
        `${say("moveNumber", mistake.index + 1)} · ${say("cost", Math.round(100 * mistake.loss))}`,
        icon("eye"),
      ),
      h("span", {}, say("played", String(past.played.text))),
      h("b", {}, say("better", String(past.best.text))),
      h("span", { class: "reason" }, past.reason),
    );
  });
  fill(body, entries.length > 0 ? entries : h("p", {}, say("flawless")));
}
