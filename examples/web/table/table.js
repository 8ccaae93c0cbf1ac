// Runs a game on the table's screen: whose turn it is, and what happens next. Local and online games share all of it.

import { onOtherTabsWrite } from "../base/storage.js";
import { Fault, say } from "../base/words.js";
import { closeDialog, dialog, isDialogOpen } from "../ui/dialog.js";
import { showHelp } from "../ui/help.js";
import { Bar } from "./bar.js";
import { Gate } from "./gate.js";
import { gestureOf } from "./gestures.js";
import { showMenu } from "./menu.js";
import { deal, removeFliers, replay, rest } from "./replay.js";
import { showResult } from "./result.js";
import { showReview } from "./review.js";
import { Screen } from "./screen.js";
import { allAgree, isAllowed, offerForgiving } from "./take-back.js";

const BOT_PAUSE_MS = 700;
const LAST_LOOK_MS = 1200;
const LOGGED_EVENTS = 300;

export class Table {
  #running = new AbortController();
  #isHintWanted = false;
  /** Whether the game cannot go on here, since another tab has it or the server has sent this one away. */
  #isHalted = false;
  #app;
  #session;
  #gate;
  #bar;
  #screen;

  /** @param {App} app @param {Session} session @param {boolean} isNew @param {AbortSignal} signal ends it all */
  constructor(app, session, isNew, signal) {
    this.#app = app;
    this.#session = session;
    const gate = (this.#gate = new Gate(session, () => this.#clear()));
    // A bot may have ended the game while the player was being asked.
    const resign = (/** @type {number} */ seat) => this.#act(() => session.game.over || session.resign(seat));
    const tools = {
      menu: () => showMenu(app, session, gate, { resign, changed: () => this.#resume() }),
      help: () => showHelp(session.info, session.game),
      undo: () => this.#takeBack(),
      hint: () => this.#hint(),
      reclaim: () => this.#act(() => session.isOnline && session.reclaim()),
    };
    const actions = {
      play: (/** @type {Offer} */ move) => this.#act(() => session.play(move)),
      arrange: (/** @type {number[]} */ order) => this.#act(() => session.arrange(Number(gate.viewer), order)),
    };
    this.#bar = new Bar(session, tools, signal);
    this.#screen = new Screen(session, gate, this.#bar.element, actions, signal);
    this.#screen.board.anchor = session.people[0] ?? 0;
    this.element = this.#screen.element;

    signal.addEventListener("abort", () => {
      this.#running.abort();
      removeFliers();
    });
    if (session.isOnline) this.#follow(session, signal);
    else if (!session.game.over)
      onOtherTabsWrite(() => session.entry.isOvertaken && this.#halt(new Fault("otherTab")), signal);
    this.#run(async (signal) => {
      // Cards can be measured and focused once the caller has put the table in the page.
      await rest(0, signal);
      if (isNew) await deal(this.#screen.board, gate.look(), signal);
      await this.#carryOn(signal);
    });
  }

  /**
   * Ends whatever the table was doing, and does this.
   * @param {(signal: AbortSignal) => unknown} work
   */
  async #run(work) {
    if (this.#isHalted) return;
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    this.#enter("busy");
    try {
      await work(signal);
    } catch (error) {
      if (error instanceof Fault && error.word === "otherTab") this.#halt(error);
      else if (!signal.aborted) throw error;
    }
  }

  #resume() {
    this.#run((signal) => this.#carryOn(signal));
  }

  /**
   * Changes the game for a person, and goes on from there.
   * @param {() => unknown} change
   */
  #act(change) {
    this.#run(async (signal) => {
      if (this.#session.isOnline) this.#screen.prompt.ask(say("sending"));
      let refusal = null;
      try {
        await change();
      } catch (error) {
        if (!(error instanceof Fault && this.#session.isOnline)) throw error;
        refusal = error.message;
      }
      signal.throwIfAborted();
      await this.#carryOn(signal);
      // Only now, since going on rewrites the prompt.
      if (refusal) this.#screen.prompt.refuse(refusal);
    });
  }

  /**
   * Shows what has happened, and makes the bots' moves, until a person is needed.
   * @param {AbortSignal} signal
   */
  async #carryOn(signal) {
    const [session, gate] = [this.#session, this.#gate];
    for (;;) {
      const hasMoved = await this.#showNews(signal);
      const turn = /** @type {number | null} */ (session.game.turn);
      if (gate.hasHandToHide && gate.viewer !== turn) {
        this.#settle();
        if (hasMoved) await rest(LAST_LOOK_MS, signal);
        gate.shut();
      }
      const view = this.#settle();
      if (turn === null) return this.#finish(view, hasMoved, signal);
      if (turn === gate.viewer) return this.#enter("turn", view);
      if (session.people.includes(turn)) return this.#askFor(turn);
      this.#enter("waiting", view);
      if (session.isOnline) return;
      const [move] = await Promise.all([session.botsMove(signal), rest(BOT_PAUSE_MS, signal)]);
      signal.throwIfAborted();
      session.play(move);
    }
  }

  /**
   * Animates all that the screen has yet to show, and says whether there was any.
   * @param {AbortSignal} signal
   */
  async #showNews(signal) {
    const hasNews = this.#gate.hasNews;
    while (this.#gate.hasNews) {
      this.#enter("busy");
      await replay(this.#screen.board, this.#gate.news(), (text) => this.#screen.tell(text), signal);
      signal.throwIfAborted();
    }
    return hasNews;
  }

  /** @param {import("./screen.js").State} state @param {View} [view] */
  #enter(state, view) {
    this.#isHintWanted = false;
    this.#screen.enter(state, view);
    this.#showTools();
  }

  /** Draws the game as it stands. */
  #settle() {
    const view = this.#gate.look();
    this.#screen.board.draw(view);
    const lines = this.#gate.log(LOGGED_EVENTS);
    this.#screen.showLog(lines);
    this.#screen.prompt.tell(this.#session.game.over ? "" : (lines.at(-1) ?? ""));
    return view;
  }

  #showTools() {
    const session = this.#session;
    const undo = !session.isOnline && !this.#isHalted && isAllowed(session, session.planTakeBack());
    this.#bar.enable({ undo, hint: this.#screen.state === "turn" });
    this.#bar.draw();
  }

  /** Leaves nothing of the last viewer's in the page. */
  #clear() {
    closeDialog();
    removeFliers();
    this.#enter("busy");
    this.#settle();
  }

  /**
   * Covers the table until the device is with the person at `seat`.
   * @param {number} seat
   */
  #askFor(seat) {
    const reveal = () => {
      this.#gate.open(seat);
      this.#screen.board.anchor = seat;
      this.#resume();
    };
    const [title, lines] = [say("passTo", this.#session.names[seat]), this.#gate.log(40).slice(-3)];
    this.#enter("covered");
    this.#screen.cover.show({ seat, title, lines }, [say("reveal"), reveal]);
  }

  /** @param {Fault} fault */
  #halt({ word, message }) {
    if (this.#isHalted) return;
    this.#isHalted = true;
    this.#running.abort();
    this.#gate.shut();
    closeDialog();
    this.#enter("covered");
    /** @type {[string, () => void][]} */
    const again = word === "otherTab" || word === "replaced" ? [[say("playHere"), this.#app.refresh]] : [];
    this.#screen.cover.show({ title: message }, [say("home"), this.#app.home], ...again);
  }

  /** @param {import("../play/online.js").OnlineSession} session @param {AbortSignal} signal */
  #follow(session, signal) {
    let isNextKnown = session.next !== null;
    session.connect(() => {
      this.#bar.draw();
      this.#screen.board.showAbsences();
      if (session.line?.fault && !session.game.over) return this.#halt(session.line.fault);
      const { next } = session;
      if (next && !isNextKnown) {
        isNextKnown = true;
        if (session.hasAskedRematch) return this.#app.join(next.link, next.invitations, false);
        // The next game's clock is running, so the result comes back to say so, in the place of a review too.
        closeDialog();
        return this.#resume();
      }
      // A busy table comes to the news by itself.
      if (this.#gate.hasNews && this.#screen.state !== "busy") this.#resume();
    }, signal);
  }

  /** @param {View} view @param {boolean} hasJustEnded @param {AbortSignal} signal */
  async #finish(view, hasJustEnded, signal) {
    const [session, gate] = [this.#session, this.#gate];
    const review = (/** @type {number} */ seat) =>
      showReview(session, gate, seat, (past, back) => this.#revisit(past, back));
    const result = () => showResult(this.#app, session, gate, review);
    this.#enter("over", view);
    this.#screen.prompt.buttons([{ text: say("result"), act: result }]);
    if (hasJustEnded) await rest(LAST_LOOK_MS, signal);
    if (!isDialogOpen()) result();
  }

  /** @type {import("./review.js").Revisit} */
  #revisit({ seat, view, best, reason, journeys }, back) {
    const { board, prompt } = this.#screen;
    const leave = () => {
      back();
      this.#resume();
    };
    this.#run(() => {
      board.anchor = seat;
      board.draw(view);
      const { card, from, to } = gestureOf(view, best, journeys) ?? best;
      if (from) board.button(from, card)?.classList.add("selected");
      if (to) board.button(to)?.classList.add("target", "hinted");
      prompt.ask(say("better", String(best.text)), "hint", reason);
      prompt.buttons([{ text: say("back"), act: leave }]);
      prompt.element.querySelector("button")?.focus();
    });
  }

  async #hint() {
    const { signal } = this.#running;
    const { state, prompt, taps } = this.#screen;
    if (state !== "turn" || this.#isHintWanted) return;
    this.#isHintWanted = true;
    prompt.ask(say("thinking"), "hint");
    try {
      await taps.show(this.#gate.hint(signal));
      this.#isHintWanted = false;
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #takeBack() {
    const session = this.#session;
    if (session.isOnline || this.#isHalted) return;
    const plan = session.planTakeBack();
    if (!plan) return void dialog(say(session.game.over ? "overUndo" : "nothingToUndo"));
    if (!isAllowed(session, plan)) return offerForgiving(() => this.#takeBack());
    const holder = this.#gate.viewer;
    this.#run(async (signal) => {
      if (session.people.length > 1) {
        this.#gate.shut();
        this.#enter("covered");
      }
      if (await allAgree(session, plan, holder, this.#screen.cover)) session.takeBack(plan);
      this.#settle();
      await this.#carryOn(signal);
    });
  }
}
