// Loads the engine, and shows either the first screen or the table.

import { closeDialog, showFailure } from "./dialogs.js";
import { keepingFocus } from "./dom.js";
import { homeScreen } from "./home.js";
import { load } from "./pioche/index.js";
import { settings } from "./settings.js";
import { storedSession } from "./storage.js";
import { Table } from "./table.js";

addEventListener("error", (event) => showFailure(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => showFailure(event.reason));

const pioche = await load();
let session = storedSession(pioche);
/** @type {Table | null} */
let table = null;

/** @param {HTMLElement} screen */
function show(screen) {
  closeDialog();
  document.documentElement.lang = settings.language;
  keepingFocus(() => document.getElementById("screen")?.replaceChildren(screen));
}

/** @type {App} */
const app = {
  pioche,
  home() {
    table?.close();
    table = null;
    show(homeScreen(app, session));
  },
  play(next, isNew = false) {
    table?.close();
    session = next;
    table = new Table(app, next);
    show(table.element);
    scrollTo(0, 0);
    table.open(isNew);
  },
  refresh: () => (table ? app.play(table.session) : app.home()),
};

// The table moves the focus about for screen readers, but its ring is only for those who use keys.
addEventListener("pointerdown", () => document.body.classList.remove("keys"));
addEventListener("keydown", (event) => {
  document.body.classList.add("keys");
  if (!document.querySelector("dialog")) table?.press(event);
});

if (session) app.play(session);
else app.home();
