// The first screen: the games in progress, a new game, and the finished ones.

import { icon } from "../art/drawings.js";
import { fill, h, keepingFocus } from "../base/dom.js";
import { isUpdateWaiting, onUpdateWaiting, update } from "../base/offline.js";
import { onOtherTabsWrite } from "../base/storage.js";
import { say } from "../base/words.js";
import { hasServer } from "../play/server.js";
import { storedGames } from "../play/stored.js";
import { button, languageField } from "../ui/controls.js";
import { showImport } from "../ui/import.js";
import { gameList, unreadableNotice } from "./games.js";
import { Setup } from "./setup.js";

const RETRY_MS = 4000;

/** @param {App} app @param {AbortSignal} signal aborts when the screen goes */
export function homeScreen(app, signal) {
  const setup = new Setup(app, signal);
  const [above, below] = [h("div", { class: "part" }), h("div", { class: "part" })];
  const list = () => {
    const { sessions, unreadable } = storedGames(app.pioche);
    const [going, finished] = [false, true].map((over) => sessions.filter(({ game }) => game.over === over));
    keepingFocus(() => {
      fill(
        above,
        isUpdateWaiting() && button(say("update"), update, "update"),
        unreadable.map((each) => unreadableNotice(each, list)),
        gameList(app, say("carryOn"), going, list),
      );
      fill(below, gameList(app, say("finished"), finished, list));
    });
  };
  list();
  // A hidden tab gets no frames, so it does not read every game again at each move of another.
  let frame = 0;
  const listSoon = () => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(list);
  };
  onOtherTabsWrite(listSoon, signal);
  onUpdateWaiting(list, signal);

  const lookForServer = async () => {
    const isThere = await hasServer();
    if (signal.aborted) return;
    if (isThere === null) setTimeout(lookForServer, RETRY_MS);
    else setup.setServer(isThere);
  };
  lookForServer();

  return h(
    "main",
    { class: "home" },
    h("header", {}, h("h1", {}, "Pioche"), h("p", {}, say("tagline"))),
    above,
    setup.element,
    below,
    h(
      "footer",
      {},
      button(say("help"), () => setup.showHelp(), "quiet", icon("help")),
      button(say("import"), () => showImport(app), "quiet", icon("import")),
      languageField(app.refresh),
    ),
  );
}
