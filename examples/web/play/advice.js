// Whether the bots should be stronger or gentler, going by the finished games that are stored.

import { SKILLS, remember, settings } from "../base/settings.js";
import { storedGames } from "./stored.js";

/** @import { LocalSession } from "./local.js" */

/** So many wins or losses in a row suggest a step. */
export const RUN = 3;

/**
 * The seats of the bots that play against every person.
 * @param {LocalSession} session
 */
function rivalsIn({ game: { teams }, people }) {
  return teams.flatMap((team, seat) => (people.some((person) => teams[person] === team) ? [] : [seat]));
}

/**
 * 1 if the people beat the bots, -1 if they lost to them, and otherwise 0.
 * @param {LocalSession} session
 */
function outcome({ game, people }) {
  if (people.length === 0 || !game.winners?.length) return 0;
  return game.winners.some((seat) => people.includes(seat)) ? 1 : -1;
}

/**
 * What the games of one run share: the game, and who sat there.
 * @param {LocalSession} session
 */
const companyOf = ({ game, players }) =>
  JSON.stringify([game.name, players.map(({ name, bot, level }) => (bot ? [level] : name.trim()))]);

/**
 * If this game ends a run of wins or of losses against the same bots, the players with those bots a step up or down.
 * @param {LocalSession} session
 */
export function suggestStep(session) {
  const step = outcome(session);
  if (step === 0) return null;
  const run = storedGames(session.pioche)
    .sessions.flatMap((each) => (each.isOnline || each.imported || !each.game.over ? [] : [each]))
    .filter((each) => companyOf(each) === companyOf(session))
    .slice(0, RUN);
  if (run.length < RUN || run[0].entry.key !== session.entry.key || run.some((each) => outcome(each) !== step))
    return null;
  const rivals = rivalsIn(session);
  const players = session.players.map((player, seat) => {
    const skill = rivals.includes(seat) ? SKILLS.indexOf(player.level) : -1;
    return { ...player, level: (skill >= 0 && SKILLS[skill + step]) || player.level };
  });
  return players.some(({ level }, seat) => level !== session.players[seat].level) ? { step, players } : null;
}

/**
 * Makes these bots' skills the first screen's too.
 * @param {Player[]} players
 */
export function rememberSkills(players) {
  const skilled = (/** @type {Player | undefined} */ player) =>
    player?.bot && SKILLS.includes(player.level) && { level: player.level };
  remember({ players: settings.players.map((player, seat) => ({ ...player, ...skilled(players[seat]) })) });
}
