// The parts of the table's screen, and the state that they are in.

import { all, fill, h } from "../base/dom.js";
import { screenChanged } from "../base/input.js";
import { say } from "../base/words.js";
import { isDialogOpen } from "../ui/dialog.js";
import { Board } from "./board.js";
import { Cover } from "./cover.js";
import { followArrow } from "./keys.js";
import { Prompt } from "./prompt.js";
import { hasScoreSheet, targetButton } from "./score-sheet.js";
import { Taps } from "./taps.js";

/**
 * @typedef {"busy" | "waiting" | "turn" | "covered" | "over"} State
 * "busy" shows a move, and "waiting" is for a bot or for someone elsewhere.
 */

export class Screen {
  prompt = new Prompt();
  cover = new Cover();
  /** @type {State} */
  state = "busy";
  #log = h("ol");
  #felt;

  /**
   * @param {Session} session
   * @param {import("./gate.js").Gate} gate
   * @param {HTMLElement} bar
   * @param {ConstructorParameters<typeof Taps>[3]} actions
   * @param {AbortSignal} signal
   */
  constructor(session, gate, bar, actions, signal) {
    const board = (this.board = new Board(session));
    this.taps = new Taps(board, this.prompt, gate, actions);
    this.#felt = h(
      "div",
      { class: "felt" },
      board.opponents,
      h(
        "div",
        { class: "middle" },
        hasScoreSheet(session) && targetButton(session),
        board.centre,
        this.taps.tray.element,
      ),
      this.prompt.element,
      board.own,
    );
    this.element = h(
      "main",
      { class: "table", "data-game": session.game.name, "data-players": session.players.length },
      bar,
      this.#felt,
      this.cover.element,
      h(
        "aside",
        { class: "log", "aria-label": say("log") },
        h("h2", {}, say("log")),
        h("div", { tabindex: -1 }, this.#log),
      ),
    );
    this.element.addEventListener("click", (event) => this.#onClick(event));
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @param {State} state @param {View | null} view what may be tapped */
  enter(state, view = null) {
    this.element.dataset.state = this.state = state;
    this.#felt.inert = state === "covered";
    if (state !== "covered") this.cover.hide();
    this.prompt.ask("");
    this.taps.offer(view);
    if (state !== "turn") return;
    screenChanged();
    // Hands the focus on only from the table itself, never out of a dialog or the bar.
    const focused = document.activeElement;
    if (this.taps.tray.isOpen || (focused !== document.body && !this.#felt.contains(focused))) return;
    [".target", ".own .fan .playable", ".actions button", ".fan .playable", ".playable"]
      .flatMap((each) => all(this.#felt, each))[0]
      ?.focus({ preventScroll: true });
  }

  /** @param {string} text what is happening at this moment */
  tell(text) {
    this.prompt.tell(text);
    this.#log.append(h("li", {}, text));
  }

  /** @param {string[]} lines */
  showLog(lines) {
    fill(
      this.#log,
      lines.map((text) => h("li", {}, text)),
    );
  }

  /** @param {MouseEvent} event */
  #onClick({ target }) {
    if (!(target instanceof Element) || !target.isConnected) return;
    const spot = target.closest(".spot");
    if (spot instanceof HTMLElement) this.taps.tap(spot);
    else if (!target.closest(".tray, .prompt, button")) this.taps.cancel();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (isDialogOpen()) return;
    const { tray } = this.taps;
    if (event.key === "Escape") this.taps.cancel();
    else followArrow(event, this.state === "covered" ? this.cover.element : tray.isOpen ? tray.element : this.#felt);
  }
}
