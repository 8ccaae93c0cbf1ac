// Who plays: a row for each seat.

import { avatar } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { SKILLS, plainName } from "../base/settings.js";
import { nameOf, say } from "../base/words.js";
import { segments } from "./controls.js";

/** @param {Player} player @param {number} seat @param {() => void} changed */
function skillControl(player, seat, changed) {
  const skill = SKILLS.indexOf(player.level) + 1;
  const shown = h("span", { "aria-hidden": "true" }, say("skill", skill));
  const dial = h("input", {
    type: "range",
    name: `skill${seat}`,
    min: 1,
    max: SKILLS.length,
    value: skill,
    "aria-label": say("skillOf", nameOf(player, seat)),
  });
  dial.oninput = () => {
    player.level = SKILLS[dial.valueAsNumber - 1];
    fill(shown, say("skill", dial.value));
    changed();
  };
  return h("div", { class: "skill", hidden: !player.bot }, shown, dial);
}

/**
 * Edits `player` in place.
 * @param {Player} player
 * @param {number} seat
 */
export function seatControl(player, seat, changed = () => {}) {
  const name = h("input", {
    type: "text",
    maxlength: 16,
    value: player.name,
    placeholder: nameOf({ ...player, name: "" }, seat),
    "aria-label": say("nameOf", seat + 1),
    autocomplete: "off",
    enterkeyhint: "done",
  });
  name.oninput = () => {
    player.name = plainName(name.value);
    changed();
  };
  const skill = skillControl(player, seat, changed);
  const kinds = segments(
    `seat${seat}`,
    nameOf(player, seat),
    [
      ["person", say("person")],
      ["bot", say("bot")],
    ],
    player.bot ? "bot" : "person",
    (kind) => {
      player.bot = kind === "bot";
      skill.hidden = !player.bot;
      changed();
    },
  );
  return h("div", { class: "player" }, avatar(seat), name, kinds, skill);
}
