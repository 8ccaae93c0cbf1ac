// The screen between opening a link and the server's first answer.

import { fill, h } from "../base/dom.js";
import { explain, say } from "../base/words.js";
import { OnlineSession } from "../play/online.js";
import { button } from "../ui/controls.js";

/**
 * @param {App} app
 * @param {Link} link
 * @param {Invitation[]} invitations
 * @param {(session: OnlineSession) => void} joined
 * @param {AbortSignal} signal aborts when the screen goes
 */
export function joiningScreen(app, link, invitations, joined, signal) {
  const status = h("p", { role: "status" }, say("connecting"));
  OnlineSession.join(app.pioche, link, invitations, { signal, onLost: () => fill(status, say("retrying")) }).then(
    joined,
    (error) => signal.aborted || fill(status, explain(error)),
  );
  return h(
    "main",
    { class: "home joining" },
    h("header", {}, h("h1", {}, "Pioche")),
    h("div", { class: "panel" }, status, button(say("home"), app.home)),
  );
}
