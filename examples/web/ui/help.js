import { sampleCards } from "../art/cards.js";
import { h } from "../base/dom.js";
import { settings } from "../base/settings.js";
import { say } from "../base/words.js";
import { dialog } from "./dialog.js";

/** @param {CatalogueGame} info @param {Game} game whose options the rules follow */
export function showHelp(info, game) {
  const sentences = game.howToPlay(settings.language).split(/(?<=[.!]) (?=\p{Lu})/u);
  dialog(
    say("help"),
    sampleCards(info),
    h(
      "ul",
      { class: "rules" },
      sentences.map((text) => h("li", {}, text)),
    ),
    h("p", { class: "note" }, say("taps")),
    info.name === "quelle-heure" && h("p", { class: "note" }, say("arrangeHelp")),
  );
}
