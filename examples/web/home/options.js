// A game's options, as the catalogue lists them.

import { fill, h } from "../base/dom.js";
import { remember, settings } from "../base/settings.js";
import { say } from "../base/words.js";

/** @param {CatalogueGame} info @param {string} name */
const lastValue = (info, name) => settings.options[`${info.name}.${name}`];

/** @param {CatalogueGame} info @param {string} name @param {string} value */
export const setOption = (info, name, value) =>
  remember({ options: { ...settings.options, [`${info.name}.${name}`]: value } });

/**
 * The last choice among these, or else the first of them.
 * @param {CatalogueGame} info @param {string} name @param {string[]} values
 */
export const choiceOf = (info, name, values) => values.find((value) => value === lastValue(info, name)) ?? values[0];

/**
 * A number stays as it was typed, even if it is wrong.
 * @param {CatalogueGame} info
 * @param {CatalogueOption} option
 */
export function valueOf(info, option) {
  if (!("choices" in option)) return lastValue(info, option.name) ?? String(option.default);
  return choiceOf(info, option.name, [option.default, ...option.choices.map(({ value }) => value)].map(String));
}

/** @param {CatalogueOption} option @param {string} value */
function faultIn(option, value) {
  if ("choices" in option) return null;
  const isAllowed = /^\d+$/.test(value) && Number(value) >= option.min && Number(value) <= option.max;
  return isAllowed ? null : say("badNumber", option.label, option.min, option.max);
}

/** @param {CatalogueGame} info @param {CatalogueOption} option */
export function optionControl(info, option) {
  const { name, label } = option;
  const value = valueOf(info, option);
  const control =
    "choices" in option
      ? h(
          "select",
          { name },
          option.choices.map((choice) =>
            h("option", { value: String(choice.value), selected: String(choice.value) === value }, choice.label),
          ),
        )
      : h("input", { type: "text", inputmode: "numeric", autocomplete: "off", name, value });
  const line = h("p", { class: "fault" });
  const check = () => {
    const fault = faultIn(option, control.value.trim());
    control.setAttribute("aria-invalid", String(fault !== null));
    fill(line, fault);
  };
  control.oninput = () => {
    setOption(info, name, control.value.trim());
    check();
  };
  check();
  return h("div", {}, h("label", { class: "option" }, h("span", {}, label), control), line);
}
