// The table's menu, and the dialogs that only it opens.

import { icon } from "../art/drawings.js";
import { download, h } from "../base/dom.js";
import { PACES } from "../base/settings.js";
import { say } from "../base/words.js";
import { button, languageField, settingField, takeBacksField } from "../ui/controls.js";
import { askFirst, dialog } from "../ui/dialog.js";
import { showImport } from "../ui/import.js";
import { showInvitations } from "./invitations.js";
import { hasScoreSheet, showScoreSheet } from "./score-sheet.js";

/** @import { Gate } from "./gate.js" */

/** @param {Gate} gate */
function showLog(gate) {
  const lines = gate.log().map((text) => h("li", {}, text));
  dialog(say("log"), h("ol", { class: "history", reversed: true }, lines.reverse()));
}

/** @param {Session} session @param {Gate} gate @param {() => void} changed */
function showExport({ game, people }, gate, changed) {
  const show = () => {
    const record = gate.record();
    changed();
    dialog(
      say("export"),
      h("textarea", { readonly: true, rows: 9, "aria-label": say("record") }, record),
      button(say("download"), () => download(`${game.name}.txt`, record), "primary"),
    );
  };
  const warning = people.length > 1 ? `${say("secrets")} ${say("othersTold")}` : say("secrets");
  if (game.over) show();
  else askFirst(say("export"), warning, [say("showAnyway"), show]);
}

/** @param {Session} session @param {(seat: number) => void} resign */
function askResign({ people, names }, resign) {
  const choices = people.map(
    (seat) =>
      /** @type {[string, () => void]} */ ([
        people.length > 1 ? say("resigns", names[seat]) : say("resign"),
        () => resign(seat),
      ]),
  );
  askFirst(say("askResign"), say("resignNote"), ...choices);
}

/**
 * @param {App} app
 * @param {Session} session
 * @param {Gate} gate
 * @param {{resign(seat: number): void, changed(): void}} table
 */
export function showMenu(app, session, gate, { resign, changed }) {
  const { game, people } = session;
  /** @param {Word} word @param {Parameters<typeof icon>[0]} picture @param {() => void} act */
  const item = (word, picture, act) => button(say(word), act, "item", icon(picture));
  const isStale = !session.isOnline && !game.over && session.entry.isOvertaken;
  const isAloneWithBots = !session.isOnline && people.length === 1;
  dialog(
    session.info.title,
    item("home", "home", app.home),
    item("log", "log", () => showLog(gate)),
    hasScoreSheet(session) && item("scoreSheet", "sheet", () => showScoreSheet(session)),
    session.isOnline && session.invitations.length > 0 && item("invite", "link", () => showInvitations(session)),
    !session.isOnline && !isStale && item("export", "export", () => showExport(session, gate, changed)),
    item("import", "import", () => showImport(app)),
    !game.over && !isStale && people.length > 0 && item("resign", "flag", () => askResign(session, resign)),
    settingField("pace", Object.keys(PACES)),
    isAloneWithBots && takeBacksField(changed),
    languageField(app.refresh),
  ).classList.add("menu");
}
