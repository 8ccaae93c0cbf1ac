// A WebSocket to one seat of a table, which comes back by itself and sends each request until it is answered.

import { faultOf } from "./server.js";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 5000;
/** After so much silence it asks for a sign of life, and after as much again it starts over. */
const PATIENCE_MS = 8000;
const REFUSED_FOR_GOOD = 1008;
/** What the server says to a request that it has carried out before, or that events have overtaken. */
const TOO_LATE = ["stale", "game_over"];

/**
 * @typedef {object} State a message of the server's
 * @property {string} update
 * @property {{name: string | null, bot: string | null, connected: boolean, away: boolean}[]} seats
 * @property {number | null} seconds_left
 * @property {string | null} rematch
 */

/**
 * @typedef {object} Listener
 * @property {() => string | null} revision what it has already
 * @property {(state: State) => boolean} onState false if the update does not fit, and must be sent afresh
 * @property {() => void} onStatus
 */

export class Line {
  /** @type {"connecting" | "connected" | "lost"} */
  status = "connecting";
  /**
   * Why the server has sent it away for good.
   * @type {import("../base/words.js").Fault | null}
   */
  fault = null;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {message: object, resolve(): void, reject(fault: Error): void}>} */
  #unanswered = new Map();
  #nextId = 0;
  #wait = FIRST_WAIT_MS;
  #timer = 0;
  #link;
  #listener;

  /** @param {Link} link @param {Listener} listener @param {AbortSignal} signal closes it */
  constructor(link, listener, signal) {
    this.#link = link;
    this.#listener = listener;
    signal.addEventListener("abort", () => this.#hangUp());
    // A phone that wakes or finds its network again should not sit out the wait.
    const hurry = () => this.#socket === null && this.fault === null && this.#dial();
    addEventListener("online", hurry, { signal });
    document.addEventListener("visibilitychange", hurry, { signal });
    addEventListener("offline", () => this.#socket && this.#redial(), { signal });
    this.#dial();
  }

  /**
   * Settles once the server has answered, and so after the state that shows what became of it.
   * @param {{type: string} & Record<string, unknown>} request
   * @returns {Promise<void>}
   */
  request(request) {
    const id = this.#nextId++;
    const message = { ...request, id };
    if (this.status === "connected") this.#send(message);
    return new Promise((resolve, reject) => this.#unanswered.set(id, { message, resolve, reject }));
  }

  #dial() {
    const url = new URL(`api/tables/${this.#link.table}`, location.href);
    const socket = (this.#socket = new WebSocket(url.href.replace(/^http/, "ws")));
    socket.onopen = () => this.#catchUp();
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#redial();
    this.#after(PATIENCE_MS, () => this.#redial());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #redial() {
    this.#hangUp();
    // At random, so that a restarted server does not get all its clients at once.
    this.#after(this.#wait * (0.5 + Math.random() / 2), () => this.#dial());
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT_MS);
    this.status = "lost";
    this.#listener.onStatus();
  }

  /** A `join` on a joined socket is a `sync`. */
  #catchUp(since = this.#listener.revision()) {
    this.#send({ type: "join", token: this.#link.token, since });
    this.#after(PATIENCE_MS, () => this.#redial());
  }

  /** @param {{type: "state"} & State | {type: "done" | "refused", id: number | null, code: string}} message */
  #hear(message) {
    this.#after(PATIENCE_MS, () => this.#catchUp());
    if (message.type === "state") return this.#takeState(message);
    if (message.id === null) return this.#expectClose(message);
    const waiting = this.#unanswered.get(message.id);
    this.#unanswered.delete(message.id);
    if (message.type === "done" || TOO_LATE.includes(message.code)) waiting?.resolve();
    else waiting?.reject(faultOf(message));
  }

  /** @param {State} state */
  #takeState(state) {
    if (!this.#listener.onState(state)) return this.#catchUp(null);
    if (this.status === "connected") return;
    [this.status, this.#wait] = ["connected", FIRST_WAIT_MS];
    for (const { message } of this.#unanswered.values()) this.#send(message);
    this.#listener.onStatus();
  }

  /**
   * The server says why it closes, and the code of the close says whether to come back.
   * @param {{code: string}} refusal
   */
  #expectClose(refusal) {
    if (!this.#socket) return;
    this.#socket.onclose = ({ code }) => {
      if (code !== REFUSED_FOR_GOOD) return this.#redial();
      this.#hangUp();
      [this.status, this.fault] = ["lost", faultOf(refusal)];
      this.#listener.onStatus();
    };
  }

  /** @param {object} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  /** @param {number} ms @param {() => void} act in the place of whatever was to come */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}
