// Which screen is shown. The fragment of the address says so: nothing, "#game=KEY", or a link to an online table. So a
// reload and the Back button work, and each tab keeps to its own game.

import { keepingFocus } from "./base/dom.js";
import { screenChanged } from "./base/input.js";
import { settings } from "./base/settings.js";
import { say } from "./base/words.js";
import { homeScreen } from "./home/home.js";
import { joiningScreen } from "./home/joining.js";
import { entryForLink } from "./play/online.js";
import { linkIn } from "./play/server.js";
import { moveOldGame, storedGame } from "./play/stored.js";
import { showInvitations } from "./table/invitations.js";
import { Table } from "./table/table.js";
import { askFirst, closeDialog, dialog } from "./ui/dialog.js";

/** @param {Record<string, string>} fields */
const addressOf = (fields) => `#${new URLSearchParams(fields)}`;

/** @param {Pioche} pioche */
export function startApp(pioche) {
  let showing = new AbortController();

  /** @param {(signal: AbortSignal) => HTMLElement} makeScreen */
  function show(makeScreen) {
    showing.abort();
    showing = new AbortController();
    closeDialog();
    document.documentElement.lang = settings.language;
    keepingFocus(() => document.getElementById("screen")?.replaceChildren(makeScreen(showing.signal)));
    screenChanged();
  }

  /** @param {Session} session */
  function showTable(session, isNew = false) {
    // A link is a seat, so it leaves the address bar once it is safely stored.
    if (session.entry.isSaved) history.replaceState(null, "", addressOf({ game: session.entry.key }));
    show((signal) => new Table(app, session, isNew, signal).element);
  }

  /**
   * What the page knows of a table that it has just asked for waits in the history, and so outlasts a reload.
   * @param {Link} link
   */
  function showJoining(link) {
    /** @type {{invitations?: Invitation[], isCreated?: boolean}} */
    const { invitations = [], isCreated = false } = history.state ?? {};
    const joined = (/** @type {import("./play/online.js").OnlineSession} */ session) => {
      showTable(session, isCreated);
      if (isCreated) showInvitations(session);
    };
    show((signal) => joiningScreen(app, link, invitations, joined, signal));
  }

  function showAddress() {
    const link = linkIn(location.href);
    const key = link ? entryForLink(link).key : new URLSearchParams(location.hash.slice(1)).get("game");
    const found = key === null ? null : storedGame(pioche, key);
    if (found && !("fault" in found)) return showTable(found);
    if (link && !found) return showJoining(link);
    const { state } = history;
    history.replaceState(null, "", location.pathname + location.search);
    show((signal) => homeScreen(app, signal));
    // The first screen reports a game that cannot be read.
    if (key && !found) dialog(say("notHere"));
    else if (link && found?.fault === "damaged")
      askFirst(say("askRejoin"), say("rejoinNote"), [
        say("rejoin"),
        () => go({ ...link }, state, () => showJoining(link)),
      ]);
  }

  /** @param {Record<string, string>} fields @param {object | null} state */
  function go(fields, state = null, showIt = showAddress) {
    history.pushState(state, "", addressOf(fields));
    showIt();
    scrollTo(0, 0);
  }

  /** @type {App} */
  const app = {
    pioche,
    home: () => go({}),
    open: (key) => go({ game: key }),
    play: (session) => go({ game: session.entry.key }, null, () => showTable(session, true)),
    join: (link, invitations, isCreated) => go({ ...link }, { invitations, isCreated }),
    refresh: showAddress,
  };

  const old = moveOldGame();
  if (old && !location.hash) history.replaceState(null, "", addressOf({ game: old }));
  addEventListener("popstate", showAddress);
  showAddress();
}
