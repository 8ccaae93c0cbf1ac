// Buttons, signs, and choices of the settings.

import { icon } from "../art/drawings.js";
import { h } from "../base/dom.js";
import { remember, settings } from "../base/settings.js";
import { LANGUAGES, say } from "../base/words.js";

/** @param {string} text @param {() => void} onclick @param {Child} [picture] */
export const button = (text, onclick, style = "", picture = null) =>
  h("button", { type: "button", class: `button ${style}`, onclick }, picture, text);

export const winnersCup = () => h("span", { class: "won", role: "img", "aria-label": say("winner") }, icon("cup"));

/**
 * One of a few choices, as radio buttons side by side.
 * @param {string} name @param {string} label @param {[string, Child | Child[]][]} choices values and their labels
 * @param {string} chosen @param {(value: string) => void} choose
 */
export function segments(name, label, choices, chosen, choose) {
  return h(
    "div",
    { class: "segments", role: "radiogroup", "aria-label": label },
    choices.map(([value, text]) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name,
          value,
          checked: value === chosen,
          "data-key": `${name}.${value}`,
          onchange: () => choose(value),
        }),
        h("span", {}, text),
      ),
    ),
  );
}

/**
 * The same, with the label in sight.
 * @param {Parameters<typeof segments>} parts
 */
export const field = (...parts) =>
  h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, parts[1]), segments(...parts));

/**
 * A setting whose name and values are all phrases.
 * @param {"pace" | "takeBacks" | "where" | "clock"} name
 * @param {string[]} values
 */
export const settingField = (name, values, changed = () => {}) =>
  field(
    name,
    say(name),
    values.map((value) => [value, say(/** @type {Word} */ (value))]),
    settings[name],
    (value) => {
      remember({ [name]: value });
      changed();
    },
  );

/** @param {() => void} [changed] */
export const takeBacksField = (changed) => settingField("takeBacks", ["fair", "forgiving"], changed);

/** @param {() => void} changed */
export const languageField = (changed) =>
  field("language", say("language"), Object.entries(LANGUAGES), settings.language, (language) => {
    remember({ language });
    changed();
  });
