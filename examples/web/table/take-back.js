// Who must agree before a move is taken back.

import { h } from "../base/dom.js";
import { remember, settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { button } from "../ui/controls.js";
import { closeDialog, dialog } from "../ui/dialog.js";

/** @import { LocalSession, TakeBack } from "../play/local.js" */

/**
 * Between people, any move may be taken back if the others agree. Against bots the player's setting decides.
 * @param {LocalSession} session
 * @param {TakeBack | null} plan
 */
export const isAllowed = ({ people }, plan) =>
  plan !== null && (people.length > 1 || plan.isFair || settings.takeBacks === "forgiving");

/** @param {() => void} takeBack */
export function offerForgiving(takeBack) {
  const forgive = () => {
    remember({ takeBacks: "forgiving" });
    closeDialog();
    takeBack();
  };
  dialog(say("undo"), h("p", {}, say("unfairUndo")), button(say("forgive"), forgive));
}

/**
 * Asks each of the other people in turn. Even a move that showed its maker nothing needs this, since they may have seen
 * the answer to it, in a move that was taken back before.
 * @param {LocalSession} session
 * @param {TakeBack} plan
 * @param {Viewer} holder whose cards were shown. Unless they were the maker's, anyone may have pressed the arrow, so
 *   the maker is asked first.
 * @param {import("./cover.js").Cover} cover
 */
export async function allAgree({ people, names }, plan, holder, cover) {
  const asker = names[plan.seat];
  const lines = plan.isFair ? [] : [say("hasSeen", asker)];
  const others = people.filter((seat) => seat !== plan.seat);
  for (const seat of holder === plan.seat || others.length === 0 ? others : [plan.seat, ...others]) {
    const title = seat === plan.seat ? say("wantUndo", asker) : say("askUndo", names[seat], asker);
    const agrees = await new Promise((answer) =>
      cover.show({ seat, title, lines }, [say("no"), () => answer(false)], [say("yes"), () => answer(true)]),
    );
    if (!agrees) return false;
  }
  return true;
}
