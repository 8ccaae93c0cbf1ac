import { icon } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";

/** The strip that says what has just happened, what to do next, and why a tap was wrong. */
export class Prompt {
  #news = h("p", { class: "news", "aria-live": "polite" });
  #status = h("p", { class: "status" });
  #reason = h("p", { class: "reason" });
  #buttons = h("div", { class: "actions" });
  element = h(
    "div",
    { class: "prompt" },
    h(
      "div",
      { class: "bubble" },
      h("div", { class: "lines" }, this.#news, h("div", { role: "status" }, this.#status, this.#reason)),
      this.#buttons,
    ),
  );

  /** @param {string} text */
  tell(text) {
    if (this.#news.textContent !== text) fill(this.#news, text);
  }

  /** @param {string} text @param {"ask" | "hint" | "refusal"} mood */
  ask(text, mood = "ask", reason = "") {
    this.element.dataset.mood = mood;
    fill(this.#status, mood !== "ask" && icon(mood === "hint" ? "hint" : "warning"), text && h("span", {}, text));
    fill(this.#reason, reason);
  }

  /** @param {string} text @param {HTMLElement} [culprit] */
  refuse(text, culprit) {
    this.ask(text, "refusal");
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    culprit?.animate({ translate: ["0", "-4px", "4px", "-3px", "2px", "0"] }, 300);
  }

  /** @param {{text: string, act: () => void, move?: string}[]} actions */
  buttons(actions) {
    fill(
      this.#buttons,
      actions.map(({ text, act, move }) =>
        h("button", { type: "button", class: "button primary", "data-move": move, onclick: act }, text),
      ),
    );
  }
}
