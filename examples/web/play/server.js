// What the page asks of the example server over HTTP. docs/server.md has the protocol.

import { Fault } from "../base/words.js";

const PROTOCOL = 1;
const PATIENCE_MS = 10_000;

/** @type {Record<string, Word | undefined>} */
const REFUSALS = {
  bad_token: "badLink",
  no_table: "noTable",
  replaced: "replaced",
  foreign_origin: "foreignOrigin",
  too_fast: "busy",
  full: "busy",
  unavailable: "busy",
};

/** @param {{code: string}} refusal */
export const faultOf = ({ code }) => new Fault(REFUSALS[code] ?? "refused");

/** @param {string} path @param {object} [body] to post */
async function ask(path, body) {
  const options = {
    signal: AbortSignal.timeout(PATIENCE_MS),
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  };
  const answer = await fetch(path, options)
    .then((response) => response.json())
    .catch(() => Promise.reject(new Fault("unreachable")));
  if (answer.type === "refused") throw faultOf(answer);
  return answer;
}

/**
 * Whether the page's host offers online play, or null if it cannot be reached.
 * @returns {Promise<boolean | null>}
 */
export const hasServer = () =>
  ask("api").then(
    ({ protocol }) => protocol === PROTOCOL,
    () => null,
  );

/**
 * The link in the fragment of an address, if there is one.
 * @param {string} url
 * @returns {Link | null}
 */
export function linkIn(url) {
  const fields = new URLSearchParams(new URL(url).hash.slice(1));
  const table = fields.get("table");
  return table === null ? null : { table, token: fields.get("token") ?? "" };
}

/**
 * Returns an invitation for each person, and then the spectators'.
 * @param {string} spec
 * @param {Player[]} players
 * @param {number} seconds for a move
 * @returns {Promise<Invitation[]>}
 */
export async function createTable(spec, players, seconds) {
  const seats = players.map(({ name, bot, level }) => ({ name: name.trim() || null, bot: bot ? level : null }));
  /** @type {{seats: {link: string | null}[], spectators: string}} */
  const created = await ask("api/tables", { game: spec, seats, turn_seconds: seconds });
  const people = created.seats.flatMap(({ link }, seat) => (link ? [{ seat, url: link }] : []));
  return [...people, { seat: null, url: created.spectators }];
}

/**
 * The table that follows a finished one. Everyone who asks gets the same.
 * @param {Link} link
 * @returns {Promise<string>}
 */
export async function askRematch({ table, token }) {
  return (await ask(`api/tables/${table}/rematch`, { token })).table;
}
