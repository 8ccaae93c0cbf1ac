// Sets games up, and makes moves by clicking what a person would.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { load } from "../../target/web/pioche/index.js";

export const SITE = fileURLToPath(new URL("../../target/web", import.meta.url));
export const pioche = await load();

export const KEY = "pioche.game.test";

/** A game as the page stores it. */
export function asStored(game, { people = [0], names = [], levels = [], playedAt = 1 } = {}) {
  const players = game.teams.map((_, seat) => ({
    name: names[seat] ?? "",
    bot: !people.includes(seat),
    level: levels[seat] ?? "skill-2",
  }));
  const save = Buffer.from(game.save()).toString("base64");
  return JSON.stringify({ version: 2, save, players, playedAt, reviews: {}, notes: [] });
}

/** The localStorage and the address of a visitor who is in this game. */
export function visiting(game, { people, names, levels, others, ...settings } = {}) {
  const stored = {
    "pioche.settings": JSON.stringify({ pace: "instant", ...settings }),
    [KEY]: asStored(game, { people, names, levels }),
    ...others,
  };
  return { stored, address: `#game=${KEY}` };
}

/** What is stored of the game that the page shows. */
export const storedEntry = async (page) =>
  JSON.parse(await page.evaluate(() => localStorage.getItem(new URLSearchParams(location.hash.slice(1)).get("game"))));

export const gameIn = ({ save }) => pioche.Game.load(Buffer.from(save, "base64"));

export const storedGame = async (page) => gameIn(await storedEntry(page));

/** A game that these bots have played to its end. */
export function playedGame(spec, levels, seed = 1) {
  const [game, bots] = [new pioche.Game(spec, { seed }), levels.map((level) => new pioche.Bot(level, { seed }))];
  while (game.turn !== null) game.apply(bots[game.turn].choose(game));
  return game;
}

/** The first game of this spec, played by bots, in which `holds` comes true at a turn of seat 0. */
export function gameWhere(spec, holds, level = "medium") {
  for (let seed = 1; seed < 200; seed++) {
    const [game, bot] = [new pioche.Game(spec, { seed }), new pioche.Bot(level, { seed })];
    for (let moves = 0; game.turn !== null; moves++) {
      if (game.turn === 0 && holds(game, moves)) return game;
      game.apply(bot.choose(game));
    }
  }
  throw new Error(`no game of ${spec} came to that`);
}

export const offering = (verb) => (game) => game.legalMoves().some((move) => move.notation.startsWith(verb));

/** Waits until the table wants something of a person, and says what. */
export async function waiting(page) {
  const state = await page.waitForFunction(
    () => /turn|covered|over/.exec(document.querySelector(".table")?.dataset.state)?.[0],
  );
  return state.jsonValue();
}

export function spot({ zone, index }, card) {
  const place = typeof index === "number" ? `[data-index="${index}"]` : card ? `[data-card="${card}"]` : "";
  return `.spot[data-zone="${zone}"]${place}`;
}

export const middleOf = (page, selector) =>
  page.evaluate((selector) => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`nothing matches ${selector}`);
    const box = element.getBoundingClientRect();
    return {
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
      mustBeRead: Boolean(element.closest(".tray, .cover")),
    };
  }, selector);

/** Longer than a double tap. */
export const pause = () => setTimeout(550);

const lastPoints = new WeakMap();

/** Pauses as a person does who means it: before a second press on one spot, and to read the tray or the cover. */
export async function comeTo(page, point) {
  const last = lastPoints.get(page);
  if (point.mustBeRead || (last && Math.hypot(last.x - point.x, last.y - point.y) < 50)) await pause();
  lastPoints.set(page, point);
}

/** Clicks with the mouse where the first match is, so that anything lying over it would get the click instead. */
export async function click(page, selector) {
  const point = await middleOf(page, selector);
  await comeTo(page, point);
  await page.mouse.click(point.x, point.y);
}

/** The same with a finger. */
export async function touch(page, selector) {
  const point = await middleOf(page, selector);
  await comeTo(page, point);
  await page.touchscreen.tap(point.x, point.y);
}

/** Makes a legal move of the view by `press`ing its card, then its lit target, then its button if there is a choice. */
export async function make(page, view, move, press = click) {
  const has = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  const button = `[data-move="${move.notation}"]`;
  if (await has(button)) return press(page, button);
  const zone = view.zones[move.from.zone];
  if (move.verb === "fetch") {
    await press(page, spot(move.to, "14"));
    await press(page, `${spot(move.from)}.target`);
    return press(page, button);
  }
  if (!(await has(`${spot(move.from, move.card)}.selected`))) await press(page, spot(move.from, move.card));
  if (!zone.faceUp) return;
  // A 1/11 may light two places of one row: the next one, and a joker's at its start.
  const to = move.verb === "lay" ? { ...move.to, index: view.zones[move.to.zone].cards.length } : move.to;
  await press(page, `${spot(to)}.target`);
  if (await has(`.tray ${button}`)) await press(page, button);
}

/** Makes the move that `bot` chooses for the seat whose cards are shown, and returns it. */
export async function makeBotsMove(page, game, bot, press = click) {
  const [view, { notation }] = [game.view(game.turn), bot.choose(game)];
  await make(
    page,
    view,
    view.legalMoves.find((move) => move.notation === notation),
    press,
  );
  return notation;
}

/** Plays the people's moves as a medium bot would, checking that the page makes each as it was meant. */
export async function playOut(page, press = click) {
  const bot = new pioche.Bot("medium", { seed: 1 });
  for (let expected = []; ;) {
    const state = await waiting(page);
    const game = await storedGame(page);
    const moves = game.history().map(String);
    assert.deepEqual(moves.slice(0, expected.length), expected);
    if (state === "over") return game;
    if (state === "covered") await press(page, ".cover button");
    else expected = [...moves, await makeBotsMove(page, game, bot, press)];
  }
}
