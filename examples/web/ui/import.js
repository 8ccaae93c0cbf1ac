// Opens a record as one more game. A record does not say who played, so the page asks before it shows or moves a card.

import { h } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { Fault, say } from "../base/words.js";
import { LocalSession } from "../play/local.js";
import { button } from "./controls.js";
import { dialog, faultLine } from "./dialog.js";
import { seatControl } from "./seats.js";

/** @param {App} app @param {Game} game */
function askWhoPlays(app, game) {
  const players = settings.players.slice(0, game.players).map((player) => ({ ...player, bot: false }));
  const open = () => app.open(LocalSession.begin(app.pioche, game, { players, imported: true }).entry.key);
  dialog(
    say("whoPlays"),
    players.map((player, seat) => seatControl(player, seat)),
    button(say("open"), open, "primary"),
  );
}

/** @param {App} app */
export function showImport(app) {
  const text = h("textarea", { rows: 7, spellcheck: "false", autocapitalize: "off", "aria-label": say("record") });
  const { line, attempt } = faultLine();
  const open = (/** @type {string | ArrayBuffer} */ record) => {
    const game = app.pioche.Game.fromRecord(record);
    if (game.hostChance) throw new Fault("hostChance");
    askWhoPlays(app, game);
  };
  const file = h("input", { type: "file", class: "unseen" });
  file.onchange = async () => {
    const [chosen] = file.files ?? [];
    // A file goes to the engine as bytes, since it may be in UTF-16.
    const read = () => chosen.arrayBuffer().catch(() => Promise.reject(new Fault("unreadableFile")));
    if (chosen) await attempt(async () => open(await read()));
    file.value = "";
  };
  dialog(
    say("import"),
    h("p", { class: "note" }, say("paste")),
    text,
    line,
    h(
      "div",
      { class: "pair" },
      h("label", { class: "button" }, file, say("file")),
      button(say("open"), () => attempt(() => open(text.value)), "primary"),
    ),
  );
}
