// One seat of a game that the server referees. Its game is a follower, which holds no other seat's cards.

import { Entry } from "../base/storage.js";
import { Fault } from "../base/words.js";
import { entryNamedAfter } from "./entries.js";
import { Line } from "./line.js";
import { askRematch, hasServer } from "./server.js";
import { Session, fromBase64 } from "./session.js";

/** @import { State } from "./line.js" */
/** @typedef {import("./session.js").Details & {link: Link, invitations: Invitation[], nextTable?: string | null}} Details */

/** @param {Link} link */
export const entryForLink = ({ table, token }) => entryNamedAfter(`${table} ${token}`);

/** @param {State} state @returns {Player[]} */
const playersOf = ({ seats }) =>
  seats.map(({ name, bot }) => ({ name: name ?? "", bot: bot !== null, level: bot ?? "" }));

export class OnlineSession extends Session {
  /** @readonly */
  isOnline = true;
  /** @type {Line | null} */
  line = null;
  hasAskedRematch = false;
  #onChange = () => {};
  /** @type {State["seats"]} */
  #seats = [];
  /** @type {number | null} */
  #deadline = null;

  /** @param {Pioche} pioche @param {Entry} entry @param {Game} game @param {Details} details */
  constructor(pioche, entry, game, details) {
    super(pioche, entry, game, details);
    this.link = details.link;
    /** Only the page that created the table has them. */
    this.invitations = details.invitations;
    /** The table that follows this one, once a player has asked for it. */
    this.nextTable = details.nextTable ?? null;
    /** The seats that are played on this device: one, or none for a spectator. */
    this.people = typeof game.viewer === "number" ? [game.viewer] : [];
  }

  /**
   * Opens a link for the first time, and stores its game. It keeps trying until the server answers.
   * @param {Pioche} pioche
   * @param {Link} link
   * @param {Invitation[]} invitations
   * @param {{signal: AbortSignal, onLost(): void}} watch
   */
  static async join(pioche, link, invitations, { signal, onLost }) {
    if (!/^[0-9a-z]+$/.test(link.table) || !link.token) throw new Fault("badLink");
    if ((await hasServer()) === false) throw new Fault("noServer");
    signal.throwIfAborted();
    const joining = new AbortController();
    signal.addEventListener("abort", () => joining.abort());
    /** @type {State} */
    const state = await new Promise((resolve, reject) => {
      const onState = (/** @type {State} */ first) => (resolve(first), true);
      const onStatus = () => (line.fault ? reject(line.fault) : line.status === "lost" && onLost());
      const line = new Line(link, { revision: () => null, onState, onStatus }, joining.signal);
    }).finally(() => joining.abort());
    const details = { link, invitations, players: playersOf(state), playedAt: Date.now() };
    const session = new OnlineSession(
      pioche,
      entryForLink(link),
      pioche.Game.follow(fromBase64(state.update)),
      details,
    );
    session.store();
    return session;
  }

  /** @param {() => void} onChange of the game, the company or the line @param {AbortSignal} signal */
  connect(onChange, signal) {
    this.#onChange = () => void (signal.aborted || onChange());
    const onState = (/** @type {State} */ state) => {
      const fits = this.#take(state);
      if (fits) this.#onChange();
      return fits;
    };
    this.line = new Line(this.link, { revision: () => this.#revision, onState, onStatus: this.#onChange }, signal);
  }

  /**
   * Why a person's seat is empty, if it is known to be.
   * @param {number} seat
   */
  absence(seat) {
    const { bot, connected, away } = this.#seats[seat] ?? {};
    if (bot !== null || this.line?.status !== "connected" || this.game.over) return null;
    return away ? "away" : connected ? null : "absent";
  }

  /** Until a bot steps in for the person to move. */
  get secondsLeft() {
    return this.#deadline === null ? null : Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
  }

  /** @param {{notation: string}} move */
  play({ notation }) {
    return this.line?.request({ type: "move", move: notation, revision: this.#revision });
  }

  /** @param {number} _seat @param {number[]} order */
  arrange(_seat, order) {
    return this.line?.request({ type: "arrange", order, revision: this.#revision });
  }

  resign() {
    return this.line?.request({ type: "resign" });
  }

  reclaim() {
    return this.line?.request({ type: "reclaim" });
  }

  /** Opens the table that follows, if nobody has. It is told as any other change is. */
  async askRematch() {
    this.hasAskedRematch = true;
    try {
      this.#keepNextTable(await askRematch(this.link));
    } catch (error) {
      this.hasAskedRematch = false;
      throw error;
    }
    this.#onChange();
  }

  /** The links to the table that follows, if there is one. */
  get next() {
    const table = this.nextTable;
    if (!table) return null;
    const invitations = this.invitations.map(({ seat, url }) => ({ seat, url: url.replace(this.link.table, table) }));
    return { link: { ...this.link, table }, invitations };
  }

  /** @override */
  toJSON() {
    return { ...super.toJSON(), link: this.link, invitations: this.invitations, nextTable: this.nextTable };
  }

  get #revision() {
    return this.game.revision(this.game.viewer);
  }

  /** @param {State} state */
  #take(state) {
    const [update, before] = [fromBase64(state.update), this.#revision];
    try {
      this.game.receive(update);
    } catch (error) {
      if (error instanceof this.pioche.PiocheError && error.status === "out_of_step") return false;
      throw error;
    }
    this.#seats = state.seats;
    this.#deadline = state.seconds_left === null ? null : Date.now() + 1000 * state.seconds_left;
    if (this.#revision !== before) {
      // What the server has just said is as new as anything that another tab can have stored.
      [this.entry, this.playedAt] = [new Entry(this.entry.key), Date.now()];
      this.store();
    }
    if (state.rematch) this.#keepNextTable(state.rematch);
    return true;
  }

  /** @param {string} table */
  #keepNextTable(table) {
    if (table === this.nextTable) return;
    this.nextTable = table;
    this.store();
  }
}
