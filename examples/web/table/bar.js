// The strip at the top of the table: its tools, and whether the game is stored and connected.

import { icon } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { say } from "../base/words.js";
import { dialog } from "../ui/dialog.js";

/** The turn clock shows once so few seconds are left. */
const SHOWN_SECONDS = 600;

/** @param {number} seconds */
const clockFace = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export class Bar {
  #line = h("span", { class: "chip line", role: "status" });
  #clock = h("span", { class: "chip clock", role: "timer" });
  #unsaved = h(
    "button",
    { type: "button", class: "chip unsaved", onclick: () => dialog(say("notSaved"), h("p", {}, say("unsaved"))) },
    say("notSaved"),
  );
  #session;
  #undo;
  #hint;
  #reclaim;

  /**
   * @param {Session} session
   * @param {Record<"menu" | "help" | "undo" | "hint" | "reclaim", () => void>} actions
   * @param {AbortSignal} signal
   */
  constructor(session, actions, signal) {
    const tool = (/** @type {"menu" | "help" | "undo" | "hint"} */ name) =>
      h(
        "button",
        { type: "button", class: "round", id: name, "aria-label": say(name), title: say(name), onclick: actions[name] },
        icon(name),
      );
    this.#session = session;
    this.#undo = tool("undo");
    this.#hint = tool("hint");
    this.#reclaim = h("button", { type: "button", class: "chip reclaim", onclick: actions.reclaim }, say("reclaim"));
    this.element = h(
      "header",
      { class: "bar" },
      tool("menu"),
      h("h1", {}, session.info.title),
      this.#unsaved,
      this.#reclaim,
      this.#clock,
      this.#line,
      tool("help"),
      !session.isOnline && this.#undo,
      this.#hint,
    );
    if (session.isOnline) {
      const ticking = setInterval(() => this.draw(), 1000);
      signal.addEventListener("abort", () => clearInterval(ticking));
    }
    this.draw();
  }

  /**
   * Dims the tools that cannot be used. The arrow still answers a tap, to say why.
   * @param {{undo: boolean, hint: boolean}} usable
   */
  enable({ undo, hint }) {
    this.#undo.setAttribute("aria-disabled", String(!undo));
    this.#hint.setAttribute("aria-disabled", String(!hint));
  }

  draw() {
    const session = this.#session;
    const online = session.isOnline && !session.game.over ? session : null;
    const status = online?.line?.status;
    const seconds = status === "connected" ? (online?.secondsLeft ?? Infinity) : Infinity;
    this.#unsaved.hidden = session.entry.isSaved;
    this.#reclaim.hidden = online?.absence(online.people[0]) !== "away";
    fill(this.#clock, seconds <= SHOWN_SECONDS && clockFace(seconds));
    // A screen reader says it whenever it is filled.
    if (this.#line.dataset.status !== (status ?? "")) fill(this.#line, status && h("span", {}, say(status)));
    this.#line.dataset.status = status ?? "";
  }
}
