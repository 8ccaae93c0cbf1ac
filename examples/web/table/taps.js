// Turns taps into moves. What may be tapped comes from the legal moves, and why not from the engine.

import { range } from "../base/dom.js";
import { say } from "../base/words.js";
import { placeOf } from "./board.js";
import { cueFor } from "./cues.js";
import { Gestures, isSame } from "./gestures.js";
import { markButton, markPlaces } from "./marks.js";
import { Tray } from "./tray.js";

/** @typedef {{number: number, reason: string}} Hint */

export class Taps {
  /**
   * Null while the table takes no taps.
   * @type {Gestures | null}
   */
  #gestures = null;
  /** @type {Place | null} */
  #held = null;
  /**
   * Where the held card may go.
   * @type {import("./gestures.js").Gesture[]}
   */
  #options = [];
  /** Whether the page lifted the held card. The player's first tap on it then picks it up, and does no more. */
  #isLiftedByPage = false;
  /** @type {Hint | null} */
  #hint = null;
  #tapCount = 0;
  #board;
  #prompt;
  #gate;
  #actions;

  /**
   * @param {import("./board.js").Board} board
   * @param {import("./prompt.js").Prompt} prompt
   * @param {import("./gate.js").Gate} gate
   * @param {{play(move: Offer): void, arrange(order: number[]): void}} actions
   */
  constructor(board, prompt, gate, actions) {
    this.#board = board;
    this.#prompt = prompt;
    this.#gate = gate;
    this.#actions = actions;
    this.tray = new Tray(board, actions.play);
  }

  /**
   * Takes taps on the view that is on the board; with null, none.
   * @param {View | null} view
   */
  offer(view) {
    this.tray.close();
    this.#gestures = view && new Gestures(view, this.#gate);
    this.#hint = null;
    const gestures = this.#gestures;
    if (!gestures) {
      this.#prompt.buttons([]);
      return markPlaces(this.#board, null);
    }
    const buttons = gestures.view.legalMoves
      .filter(({ from, to }) => !from || !to)
      .map((move) => ({ text: String(move.text), move: move.notation, act: () => this.#actions.play(move) }));
    const picks = { text: say("showChoices"), act: () => this.#offerPicks(gestures) };
    this.#prompt.buttons(gestures.picks.length > 0 ? [...buttons, picks] : buttons);
    this.#putDown(gestures);
    this.#offerPicks(gestures);
  }

  /**
   * Points a legal move out, until a move is made.
   * @param {Promise<Hint>} coming
   */
  async show(coming) {
    const [gestures, tapsBefore] = [this.#gestures, this.#tapCount];
    const hint = await coming;
    if (!gestures || gestures !== this.#gestures) return;
    this.#hint = hint;
    // Whoever has gone on meanwhile keeps their card and their tray, or their next tap would do something else.
    if (this.#tapCount !== tapsBefore) return this.#hold(gestures, this.#held, this.#isLiftedByPage, true);
    this.tray.close();
    const gesture = gestures.all.find(({ move }) => move.number === hint.number);
    const source =
      gesture && gestures.view.zones[gesture.from.zone].faceUp && this.#board.button(gesture.from, gesture.card);
    if (source) this.#hold(gestures, placeOf(source), true);
    else this.#putDown(gestures);
    this.#offerPicks(gestures);
  }

  /** Puts away the tray, or else the held card. */
  cancel() {
    if (this.tray.isOpen) this.tray.close();
    else if (this.#gestures) this.#putDown(this.#gestures);
  }

  /** @param {HTMLElement} button */
  tap(button) {
    const [gestures, place, held] = [this.#gestures, placeOf(button), this.#held];
    if (!gestures) return;
    this.#tapCount++;
    this.tray.close();
    if (!held) return this.#pickUp(gestures, place, button);
    if (isSame(held, place)) return this.#tapAgain(gestures, held);

    const { view } = gestures;
    const zone = view.zones[place.zone];
    const movesAmong = (/** @type {import("./gestures.js").Gesture[]} */ options) =>
      options.filter((gesture) => gestures.endsAt(gesture, place)).map(({ move }) => move);
    const moves = movesAmong(this.#options);
    // Whoever taps a pile with a card that they did not pick up may only have meant to look.
    const isInDoubt = this.#isLiftedByPage && zone.layout === "pile";
    if (moves.length === 1 && !isInDoubt) return this.#actions.play(moves[0]);
    if (moves.length > 0) return this.tray.choose(view, zone, movesAmong(gestures.from(held)), button);
    if (held.zone === zone.id && gestures.isArrangeable(zone)) return this.#arrange(zone, held, place);
    const isAnotherCard =
      gestures.from(place).length > 0 ||
      gestures.isArrangeable(zone) ||
      (held.zone === zone.id && zone.layout === "fan");
    if (isAnotherCard || (place.index === null && this.#isLiftedByPage)) return this.#pickUp(gestures, place, button);
    this.#prompt.refuse(this.#gate.aim({ card: held.card, from: held, to: place }).text ?? say("aim"), button);
  }

  /** @param {Gestures} gestures @param {Place} place @param {HTMLElement} button */
  #pickUp(gestures, place, button) {
    const [zone, own] = [gestures.view.zones[place.zone], gestures.from(place)];
    if (place.index === null) return this.#inspect(gestures, zone, button);
    if (own.length === 1 && !zone.faceUp) return this.#actions.play(own[0].move);
    if (own.length > 0 || gestures.isArrangeable(zone)) {
      this.#hold(gestures, place, false);
      return this.#board.find(".target")[0]?.focus({ preventScroll: true });
    }
    this.#putDown(gestures);
    this.#prompt.refuse(this.#whyIdle(gestures, place), button);
  }

  /**
   * A second tap puts a card down. It never makes a move.
   * @param {Gestures} gestures @param {Place} held
   */
  #tapAgain(gestures, held) {
    if (this.#isLiftedByPage) this.#hold(gestures, held, false);
    else this.#putDown(gestures);
  }

  /** @param {Zone} hand @param {Place} held @param {Place} place */
  #arrange(hand, held, place) {
    const order = range(hand.cards.length).filter((index) => index !== held.index);
    order.splice(Number(place.index), 0, Number(held.index));
    this.#actions.arrange(order);
  }

  /** @param {Gestures} gestures @param {Zone} zone @param {HTMLElement} button */
  #inspect(gestures, zone, button) {
    const { view, picks, all } = gestures;
    if (picks[0]?.from?.zone === zone.id) return this.#offerPicks(gestures);
    const price = all.find(({ move }) => move.from?.zone === zone.id)?.card;
    const note = price ? say("fetchWith", this.#board.label(price)) : undefined;
    if (!this.tray.inspect(view, zone, button, note)) this.#prompt.refuse(String(view.status), button);
  }

  /** @param {Gestures} gestures */
  #offerPicks({ view, picks }) {
    const pile = picks[0]?.from;
    if (pile) this.tray.choose(view, view.zones[pile.zone], picks, this.#board.button(pile));
  }

  /**
   * A card that lies on the table for a decision stays lifted.
   * @param {Gestures} gestures
   */
  #putDown(gestures) {
    const waiting = gestures.all.find(({ from }) => gestures.view.zones[from.zone].owner === null);
    const button = waiting && this.#board.button(waiting.from);
    this.#hold(gestures, button ? placeOf(button) : null, true);
  }

  /** @param {Gestures} gestures @param {Place | null} held @param {boolean} isLiftedByPage */
  #hold(gestures, held, isLiftedByPage, isHintNew = false) {
    [this.#held, this.#isLiftedByPage] = [held, isLiftedByPage];
    const { view } = gestures;
    const hinted = view.legalMoves.find(({ number }) => number === this.#hint?.number);
    const options = held ? gestures.from(held) : [];
    const isHintHeld = options.some(({ move }) => move === hinted);
    // A card that a hint has lifted from the hand goes only where the hint says, since the player has not chosen it.
    const isOnlyHint = isLiftedByPage && held !== null && view.zones[held.zone].owner !== null;
    this.#options = options.filter(({ move }) => !isOnlyHint || move === hinted);
    markPlaces(this.#board, { gestures, held, options: this.#options, hinted });
    markButton(this.#prompt.element, hinted?.notation);
    this.tray.pointAt(hinted?.notation);

    if (hinted && (isLiftedByPage || isHintHeld || isHintNew))
      this.#prompt.ask(say("hinted", String(hinted.text)), "hint", this.#hint?.reason);
    else if (!held || isLiftedByPage) this.#prompt.ask(`${view.status} ${cueFor(view)}`.trim());
    else this.#prompt.ask(say(options.length > 0 ? "aim" : "arranging"));
  }

  /**
   * The rule that keeps a card where it is, found by aiming it where cards are going.
   * @param {Gestures} gestures
   * @param {Place} place
   */
  #whyIdle({ view, all, picks }, place) {
    const beside = { zone: place.zone, index: place.index ? 0 : 1 };
    const targets = [...all.map(({ to }) => to), ...picks.flatMap(({ from }) => from ?? []), beside];
    const refusal = (place.card === null ? [] : targets)
      .map((to) => this.#gate.aim({ card: place.card, from: place, to }))
      .find(({ rule }) => rule && rule !== "not_allowed");
    return refusal?.text ?? String(view.status);
  }
}
