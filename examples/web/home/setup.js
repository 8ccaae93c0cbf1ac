// The form for a new game: which one, who plays, where, and by which rules.

import { sampleCards } from "../art/cards.js";
import { avatar } from "../art/drawings.js";
import { all, fill, h, keepingFocus, range } from "../base/dom.js";
import { CLOCKS, remember, settings } from "../base/settings.js";
import { Fault, nameOf, say } from "../base/words.js";
import { catalogue } from "../play/catalogue.js";
import { LocalSession } from "../play/local.js";
import { createTable, linkIn } from "../play/server.js";
import { button, field, settingField, takeBacksField } from "../ui/controls.js";
import { faultLine } from "../ui/dialog.js";
import { showHelp } from "../ui/help.js";
import { seatControl } from "../ui/seats.js";
import { choiceOf, optionControl, setOption, valueOf } from "./options.js";

/** Keeps "est-il ?" on one line. @param {string} title */
const keptTogether = (title) => title.replace("-", "-\u2060").replace(" ?", "\u00a0?");

export class Setup {
  element = h("div", { class: "setup" });
  #fault = faultLine();
  #rules = h("details");
  /** What depends on the server is drawn apart, since its answer may come while the player is busy with the rest. */
  #online = {
    where: h("div", { class: "part" }),
    rule: h("div"),
    start: button("", () => this.#start(), "primary start"),
  };
  /** Whoever last played online keeps that choice while the server is silent, or a tap would start a game on the device. */
  #offersOnline = settings.where === "online";
  #isCreating = false;
  #app;
  #signal;
  #games;

  /** @param {App} app @param {AbortSignal} signal aborts when the screen goes */
  constructor(app, signal) {
    this.#signal = signal;
    this.#app = app;
    this.#games = catalogue(app.pioche);
    this.#draw();
    this.#drawWhere();
  }

  /** @param {boolean} hasServer */
  setServer(hasServer) {
    if (hasServer === this.#offersOnline) return;
    this.#offersOnline = hasServer;
    this.#drawWhere();
  }

  showHelp() {
    this.#withNewGame((game) => showHelp(this.#info, game));
  }

  get #info() {
    return this.#games.find(({ name }) => name === settings.game) ?? this.#games[0];
  }

  get #isOnline() {
    return this.#offersOnline && settings.where === "online";
  }

  /** The numbers of players that the game allows. */
  get #counts() {
    const [players] = this.#info.options;
    return "min" in players
      ? range(players.max + 1)
          .slice(players.min)
          .map(String)
      : [];
  }

  get #players() {
    return settings.players.slice(0, Number(choiceOf(this.#info, "players", this.#counts)));
  }

  get #first() {
    return choiceOf(this.#info, "first", range(this.#players.length).map(String));
  }

  get #houseRules() {
    return this.#info.options.filter(({ name }) => name !== "players" && name !== "first");
  }

  #draw = () => {
    const [info, players] = [this.#info, this.#players];
    const choose = (/** @type {string} */ name) => (/** @type {string} */ value) => {
      setOption(info, name, value);
      this.#draw();
    };
    const counts = this.#counts.map((count) => /** @type {[string, string]} */ ([count, count]));
    const starters = players.map(
      (player, seat) =>
        /** @type {[string, Child[]]} */ ([
          String(seat),
          [avatar(seat), h("i", { class: "unseen" }, nameOf(player, seat))],
        ]),
    );
    keepingFocus(() =>
      fill(
        this.element,
        h(
          "div",
          { class: "tiles", role: "radiogroup", "aria-label": say("game") },
          this.#games.map((game) => this.#tile(game)),
        ),
        h(
          "div",
          { class: "panel" },
          counts.length > 1 &&
            field("players", info.options[0].label, counts, String(players.length), choose("players")),
          players.map((player, seat) => seatControl(player, seat, () => remember({ players: settings.players }))),
          field("first", say("starts"), starters, this.#first, choose("first")),
          this.#online.where,
          fill(
            this.#rules,
            h("summary", {}, say("options")),
            this.#houseRules.map((option) => optionControl(info, option)),
            this.#online.rule,
          ),
          fill(this.#fault.line),
        ),
        this.#online.start,
      ),
    );
  };

  #drawWhere = () => {
    const { where, rule, start } = this.#online;
    keepingFocus(() => fill(where, this.#offersOnline && settingField("where", ["here", "online"], this.#drawWhere)));
    where.inert = this.#isCreating;
    fill(rule, this.#isOnline ? settingField("clock", Object.keys(CLOCKS)) : takeBacksField());
    fill(start, say(this.#isCreating ? "connecting" : this.#isOnline ? "createTable" : "play"));
  };

  /** @param {CatalogueGame} game */
  #tile(game) {
    const onchange = () => {
      remember({ game: game.name });
      this.#draw();
    };
    const checked = game === this.#info;
    return h(
      "label",
      { class: "tile" },
      h("input", { type: "radio", name: "game", value: game.name, checked, "data-key": game.name, onchange }),
      h("span", {}, sampleCards(game), h("b", {}, keptTogether(game.title))),
    );
  }

  /**
   * Deals a game under the chosen options, or else leads the player to the one that is wrong.
   * @param {(game: Game) => unknown} use
   */
  async #withNewGame(use) {
    const [wrong] = all(this.#rules, '[aria-invalid="true"]');
    if (wrong) {
      this.#rules.open = true;
      return wrong.focus();
    }
    const info = this.#info;
    const rules = Object.fromEntries(this.#houseRules.map((option) => [option.name, valueOf(info, option)]));
    const options = { ...rules, players: this.#players.length, first: this.#first };
    await this.#fault.attempt(() => use(new this.#app.pioche.Game(info.name, options)));
    this.#fault.line.scrollIntoView({ block: "center" });
  }

  /** @param {boolean} isCreating */
  #setCreating(isCreating) {
    this.#isCreating = isCreating;
    this.#drawWhere();
  }

  #start() {
    const [app, players] = [this.#app, this.#players];
    this.#withNewGame(async (game) => {
      if (!this.#isOnline) return app.play(LocalSession.begin(app.pioche, game, { players }));
      if (players.every(({ bot }) => bot)) throw new Fault("needsPerson");
      this.#setCreating(true);
      const invitations = await createTable(game.spec, players, CLOCKS[settings.clock]).finally(() =>
        this.#setCreating(false),
      );
      if (!this.#signal.aborted) app.join(/** @type {Link} */ (linkIn(invitations[0].url)), invitations, true);
    });
  }
}
