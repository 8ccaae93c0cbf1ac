// Loads the engine, and starts the page.

import { startApp } from "./app.js";
import { guardInput } from "./base/input.js";
import { keepOffline } from "./base/offline.js";
import { isAllSaved } from "./base/storage.js";
import { load } from "./pioche/index.js";
import { startWorker } from "./play/thinker.js";
import { showFailure } from "./ui/dialog.js";

addEventListener("error", () => showFailure("tryReload"));
addEventListener("unhandledrejection", () => showFailure("tryReload"));
guardInput();

// Every move is stored as it is made, so a reload costs nothing, unless the browser has refused to store something.
keepOffline(() => isAllSaved() && location.reload());

load().then(
  (pioche) => {
    startApp(pioche);
    startWorker();
  },
  (error) => {
    console.error(error);
    showFailure("noEngine");
  },
);
