// The stored games, as lists.

import { sampleCards } from "../art/cards.js";
import { icon } from "../art/drawings.js";
import { download, h } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { button, winnersCup } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";

const IN_SIGHT = 3;

/** @param {Entry} entry @param {string} what @param {() => void} changed */
function askDelete(entry, what, changed) {
  const remove = () => {
    entry.remove();
    changed();
  };
  askFirst(say("askDelete"), `${what} ${say("forGood")}`.trim(), [say("delete"), remove]);
}

/** @param {App} app @param {Session} session @param {() => void} changed */
function row(app, session, changed) {
  const { game, info, names, playedAt, entry } = session;
  const { scores, winners } = game;
  const when =
    playedAt && new Date(playedAt).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "short" });
  const what = `${info.title} (${names.join(", ")})`;
  const standing = names.map((name, seat) =>
    h(
      "span",
      {},
      winners?.includes(seat) && winnersCup(),
      h("span", { class: "name" }, name),
      h("b", {}, String(scores[seat])),
    ),
  );
  const notes = [session.isOnline && say("online"), !entry.isSaved && say("notSaved"), when];
  return h(
    "li",
    {},
    h(
      "button",
      { type: "button", class: "stored", "data-key": entry.key, onclick: () => app.open(entry.key) },
      sampleCards(info),
      h("b", {}, info.title),
      h("span", { class: "standing" }, standing),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    h(
      "button",
      {
        type: "button",
        class: "round",
        "aria-label": say("deleteNamed", what),
        onclick: () => askDelete(entry, `${what}.`, changed),
      },
      icon("bin"),
    ),
  );
}

/** @param {App} app @param {string} title @param {Session[]} sessions @param {() => void} changed */
export function gameList(app, title, sessions, changed) {
  if (sessions.length === 0) return null;
  const rows = (/** @type {Session[]} */ some) => some.map((session) => row(app, session, changed));
  const [list, rest] = [h("ul", {}, rows(sessions.slice(0, IN_SIGHT))), sessions.slice(IN_SIGHT)];
  const more = button(say("more", rest.length), () => {
    list.append(...rows(rest));
    list.children[IN_SIGHT].querySelector("button")?.focus();
    more.remove();
  });
  return h("section", { class: "panel games", "aria-label": title }, h("h2", {}, title), list, rest.length > 0 && more);
}

/** @param {import("../play/stored.js").Unreadable} unreadable @param {() => void} changed */
export const unreadableNotice = ({ entry, fault }, changed) =>
  h(
    "div",
    { class: "panel damage", role: "alert" },
    h("p", {}, icon("warning"), say(fault)),
    h(
      "div",
      { class: "pair" },
      button(say("download"), () => download("pioche-stored-game.txt", String(entry.text))),
      button(say("delete"), () => askDelete(entry, "", changed)),
    ),
  );
