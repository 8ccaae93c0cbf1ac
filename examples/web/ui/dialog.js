// The one dialog that can be open.

import { icon } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { screenChanged } from "../base/input.js";
import { explain, say } from "../base/words.js";
import { button } from "./controls.js";

export const isDialogOpen = () => document.querySelector("dialog") !== null;

export function closeDialog() {
  const element = document.querySelector("dialog");
  if (!element) return;
  element.close();
  element.remove();
  screenChanged();
}

/**
 * Opens a dialog, in the place of any other.
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function dialog(title, ...content) {
  closeDialog();
  const element = h(
    "dialog",
    { "aria-labelledby": "dialog-title" },
    h(
      // A form keeps its radio buttons apart from those of the same name behind it.
      "form",
      { class: "sheet", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      h("h2", { id: "dialog-title", tabindex: -1, autofocus: true }, title),
      content.flat(),
      h("button", { type: "button", class: "round", "aria-label": say("close"), onclick: closeDialog }, icon("close")),
    ),
  );
  element.onclose = () => element.isConnected && closeDialog();
  // The backdrop closes it at the end of a tap. Any sooner, and the rest of that tap would go to what lies beneath.
  let isOnBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === element));
  element.addEventListener("click", ({ target }) => isOnBackdrop && target === element && closeDialog());
  document.body.appendChild(element).showModal();
  screenChanged();
  return element;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} note
 * @param {[string, () => void][]} choices labels, and what each does once the dialog has closed
 */
export function askFirst(title, note, ...choices) {
  const buttons = choices.map(([text, act]) =>
    button(
      text,
      () => {
        closeDialog();
        act();
      },
      "grave",
    ),
  );
  dialog(title, h("p", {}, note), h("div", { class: "pair" }, button(say("cancel"), closeDialog), buttons));
}

/** A line for what has gone wrong. `attempt` runs some work, one at a time, and explains its error there. */
export function faultLine() {
  const line = h("p", { class: "fault", role: "alert" });
  let isBusy = false;
  const attempt = async (/** @type {() => unknown} */ work) => {
    if (isBusy) return;
    isBusy = true;
    fill(line);
    try {
      await work();
    } catch (error) {
      fill(line, explain(error));
    } finally {
      isBusy = false;
    }
  };
  return { line, attempt };
}

/**
 * For a bug, or an engine that will not load. The browser's console has the cause.
 * @param {Word} word
 */
export function showFailure(word) {
  dialog(
    say("failed"),
    h("p", { role: "alert" }, say(word)),
    button(say("reload"), () => location.reload(), "primary"),
  );
}
