// The links of an online table, for its creator to hand out.

import { avatar, icon } from "../art/drawings.js";
import { fill, h } from "../base/dom.js";
import { say } from "../base/words.js";
import { button } from "../ui/controls.js";
import { closeDialog, dialog } from "../ui/dialog.js";

/** @param {string} name @param {Invitation} invitation */
function row(name, { seat, url }) {
  const field = h("input", { type: "text", readonly: true, value: url, "aria-label": name });
  field.onfocus = () => field.select();
  const copy = button(say("copy"), async () => {
    field.select();
    // A page that a home network serves over HTTP has only the older way to copy.
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    if (isCopied || document.execCommand("copy")) fill(copy, say("copied"));
  });
  // The promise is rejected if the player thinks better of it.
  const share = "share" in navigator && button(say("share"), () => navigator.share({ url }).catch(() => {}));
  return h(
    "li",
    {},
    seat === null ? icon("eye") : avatar(seat),
    h("b", { class: "name" }, name),
    field,
    h("div", { class: "pair" }, copy, share),
  );
}

/** @param {import("../play/online.js").OnlineSession} session */
export function showInvitations({ invitations, names, people }) {
  const nameAt = (/** @type {number | null} */ seat) =>
    seat === null ? say("spectators") : people.includes(seat) ? `${names[seat]} (${say("you")})` : names[seat];
  const isLocal = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(invitations[0].url);
  dialog(
    say("invite"),
    h("p", { class: "note" }, say("inviteNote")),
    isLocal && h("p", { class: "fault" }, say("localLinks")),
    h(
      "ul",
      { class: "invitations" },
      invitations.map((invitation) => row(nameAt(invitation.seat), invitation)),
    ),
    button(say("play"), closeDialog, "primary"),
  );
}
