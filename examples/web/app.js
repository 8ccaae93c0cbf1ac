// Which screen is shown. The fragment of the address says so: nothing, "#game=KEY", or a link to an online table. So a
// reload and the Back button work, and each tab keeps to its own game.

import { keepingFocus } from "./base/dom.js";
import { screenChanged } from "./base/input.js";
import { settings } from "./base/settings.js";
import { say } from "./base/words.js";
import { homeScreen } from "./home/home.js";
import { joiningScreen } from "./home/joining.js";
import { entryOf } from "./play/online.js";
import { linkIn } from "./play/server.js";
import { moveOldGame, storedGame } from "./play/stored.js";
import { showInvitations } from "./table/invitations.js";
import { Table } from "./table/table.js";
import { closeDialog, dialog } from "./ui/dialog.js";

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

  /** @param {Link} link @param {Invitation[]} invitations @param {(session: Session) => void} joined */
  function showLink(link, invitations, joined) {
    const known = storedGame(pioche, entryOf(link).key);
    if (known) showTable(known);
    else show((signal) => joiningScreen(app, link, invitations, joined, signal));
  }

  function showAddress() {
    const link = linkIn(location.href);
    if (link) return showLink(link, [], showTable);
    const key = new URLSearchParams(location.hash.slice(1)).get("game");
    const session = key && storedGame(pioche, key);
    if (session) return showTable(session);
    history.replaceState(null, "", location.pathname + location.search);
    show((signal) => homeScreen(app, signal));
    if (key) dialog(say("notHere"));
  }

  /** @param {Record<string, string>} fields @param {() => void} showIt */
  function go(fields, showIt) {
    history.pushState(null, "", addressOf(fields));
    showIt();
    scrollTo(0, 0);
  }

  /** @type {App} */
  const app = {
    pioche,
    home: () => go({}, showAddress),
    open: (key) => go({ game: key }, showAddress),
    play: (session) => go({ game: session.entry.key }, () => showTable(session, true)),
    join: (link, invitations) =>
      go({ ...link }, () =>
        showLink(link, invitations, (session) => {
          showTable(session, true);
          if (session.isOnline && invitations.length > 0) showInvitations(session);
        }),
      ),
    refresh: showAddress,
  };

  const old = moveOldGame();
  if (old && !location.hash && storedGame(pioche, old)) history.replaceState(null, "", addressOf({ game: old }));
  addEventListener("popstate", showAddress);
  showAddress();
}
