// The score sheet of a game that is scored by deals.

import { avatar, icon } from "../art/drawings.js";
import { h } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { dialog } from "../ui/dialog.js";

/** @param {Session} session */
export const hasScoreSheet = ({ game }) => game.scoreSheet().length > 0;

/** @param {Session} session */
function targetOf({ options, info }) {
  const target = Number(options.target ?? info.options.find(({ name }) => name === "target")?.default);
  return target > 0 ? say("target", target) : say("oneDeal");
}

/** @param {Session} session */
export function showScoreSheet(session) {
  const { pioche, game, names } = session;
  const heading = (/** @type {string} */ key, attributes = {}) =>
    h("th", { scope: "col", ...attributes }, pioche.phrase(game.name, `label.${key}`, settings.language));
  const seats = names.map((name, seat) =>
    h("th", { scope: "colgroup", colspan: 3 }, h("div", {}, avatar(seat), h("span", { class: "name" }, name))),
  );
  const lines = game.scoreSheet().map(({ finished, cardPoints, meldPoints, totals }, at) =>
    h(
      "tr",
      { class: !finished && "unfinished" },
      h("th", { scope: "row" }, String(at + 1)),
      names.flatMap((_, seat) => [
        h("td", {}, String(cardPoints[seat])),
        h("td", {}, String(meldPoints[seat] || "–")),
        h("td", { class: "total" }, finished ? String(totals[seat]) : "…"),
      ]),
    ),
  );
  const columns = names.flatMap(() => ["card_points", "melds", "total"].map((key) => heading(key)));
  dialog(
    say("scoreSheet"),
    h("p", { class: "note" }, targetOf(session)),
    h(
      "table",
      { class: "score-sheet" },
      h("thead", {}, h("tr", {}, h("td"), seats), h("tr", {}, heading("deal"), columns)),
      h("tbody", {}, lines),
    ),
  );
}

/**
 * What the table shows of it: the target, which opens the sheet.
 * @param {Session} session
 */
export const targetButton = (session) =>
  h(
    "button",
    { type: "button", class: "goal", title: say("scoreSheet"), onclick: () => showScoreSheet(session) },
    icon("sheet"),
    h("span", { class: "unseen" }, `${say("scoreSheet")}: `),
    targetOf(session),
  );
