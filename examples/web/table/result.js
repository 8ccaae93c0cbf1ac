// The end of a game: who won and why, and what to play next.

import { avatar } from "../art/drawings.js";
import { fill, h, range } from "../base/dom.js";
import { say } from "../base/words.js";
import { RUN, rememberSkills, suggestStep } from "../play/advice.js";
import { entryForLink } from "../play/online.js";
import { button, winnersCup } from "../ui/controls.js";
import { dialog, faultLine } from "../ui/dialog.js";
import { hasScoreSheet, showScoreSheet } from "./score-sheet.js";

const confetti = () =>
  h(
    "div",
    { class: "confetti" },
    range(28).map((at) => h("i", { "--at": at, "--chance": Math.random() })),
  );

/**
 * The first sentence of a result, and the rest. A name may have a full stop in it.
 * @param {string} status
 * @param {string[]} winners their names, in the order in which it tells them
 */
function splitResult(status, winners) {
  const afterNames = winners.reduce((from, name) => Math.max(from, status.indexOf(name, from) + name.length), 0);
  const end = status.indexOf(". ", afterNames) + 1 || status.length;
  return [status.slice(0, end), status.slice(end).trim()];
}

/** @param {string[]} names @param {number[]} winners @param {number[]} scores */
function standings(names, winners, scores) {
  // A winner comes first whatever its score.
  const byRank = (/** @type {number} */ a, /** @type {number} */ b) =>
    Number(winners.includes(b)) - Number(winners.includes(a)) || scores[b] - scores[a];
  const line = (/** @type {number} */ seat) =>
    h(
      "li",
      { class: winners.includes(seat) && "winner" },
      avatar(seat),
      h("b", { class: "name" }, names[seat]),
      winners.includes(seat) && winnersCup(),
      h("span", { class: "gap" }),
      String(scores[seat]),
    );
  return h("ol", { class: "standings" }, range(names.length).sort(byRank).map(line));
}

/** @param {App} app @param {import("../play/local.js").LocalSession} session */
function stepOffer(app, session) {
  const suggestion = suggestStep(session);
  if (!suggestion) return null;
  const accept = () => {
    rememberSkills(suggestion.players);
    app.play(session.rematch(suggestion.players));
  };
  const isUp = suggestion.step > 0;
  return h(
    "div",
    { class: "step" },
    h("p", {}, isUp ? say("wonRun", RUN) : say("lostRun")),
    button(say(isUp ? "stepUp" : "stepDown"), accept),
  );
}

/** The way to the next game. A spectator has one only once it is dealt. @param {App} app @param {Session} session */
function nextGameOffer(app, session) {
  if (!session.isOnline) return [button(say("again"), () => app.play(session.rematch()), "primary")];
  const { next } = session;
  if (next) {
    const isJoined = entryForLink(next.link).text !== null;
    const news = !isJoined && h("p", { class: "dealt", role: "alert" }, say("nextDealt"));
    return [news, button(say("toNext"), () => app.join(next.link, next.invitations, false), "primary")];
  }
  if (session.people.length === 0) return [];
  const { line, attempt } = faultLine();
  const ask = () => {
    fill(again, say("connecting"));
    return session.askRematch().finally(() => fill(again, say("again")));
  };
  const again = button(say("again"), () => attempt(ask), "primary");
  return [line, again];
}

/** @param {App} app @param {Session} session @param {import("./gate.js").Gate} gate @param {(seat: number) => void} review */
export function showResult(app, session, gate, review) {
  const view = gate.look();
  const { people, names } = session;
  const winners = view.winners ?? [];
  const [headline, why] = splitResult(
    String(view.status),
    winners.map((seat) => names[seat]),
  );
  const reviewButton = (/** @type {number} */ seat) => {
    const element = button(say("review"), () => review(seat), "", people.length > 1 && avatar(seat));
    if (people.length > 1) element.setAttribute("aria-label", say("reviewOf", names[seat]));
    return element;
  };
  dialog(
    headline,
    winners.some((seat) => people.includes(seat)) && confetti(),
    // The line of the log before the end names the one who gave up.
    h("p", { class: "note" }, view.ending === "resigned" ? gate.log(2).at(-2) : why),
    h("div", { class: "column" }, standings(names, winners, view.scores), !session.isOnline && stepOffer(app, session)),
    h(
      "div",
      { class: "column" },
      nextGameOffer(app, session),
      h(
        "div",
        { class: "pair" },
        people.map(reviewButton),
        hasScoreSheet(session) && button(say("scoreSheet"), () => showScoreSheet(session)),
        button(say("home"), app.home),
      ),
    ),
  ).classList.add("result");
}
