// Sets games up, and makes moves by clicking what a person would.

import { fileURLToPath } from "node:url";
import { load } from "../../target/web/pioche/index.js";

export const SITE = fileURLToPath(new URL("../../target/web", import.meta.url));
export const pioche = await load();

/** The localStorage of a visitor who left this game unfinished. */
export function storing(game, { people = [0], names = [], ...settings } = {}) {
  const players = game.teams.map((_, seat) => ({ name: names[seat] ?? "", bot: !people.includes(seat) }));
  return {
    "pioche.settings": JSON.stringify({ pace: "instant", ...settings }),
    "pioche.game": JSON.stringify({ save: Buffer.from(game.save()).toString("base64"), players, level: "easy" }),
  };
}

export async function storedGame(page) {
  const { save } = JSON.parse(await page.evaluate(() => localStorage.getItem("pioche.game")));
  return pioche.Game.load(Buffer.from(save, "base64"));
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

/** Clicks with the mouse where the first match is, so that anything lying over it would get the click instead. */
export async function click(page, selector) {
  const { x, y } = await page.evaluate((selector) => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`nothing matches ${selector}`);
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
  await page.mouse.click(x, y);
}

/** Makes a legal move of the view by `press`ing its card, then its lit target, then its button if there is a choice. */
export async function make(page, view, move, press = click) {
  const has = (selector) => page.evaluate((selector) => document.querySelector(selector) !== null, selector);
  const button = `[data-move="${move.notation}"]`;
  if (await has(button)) return press(page, button);
  const zone = view.zones[move.from.zone];
  if (zone.layout === "pile") {
    await press(page, spot({ zone: zone.id }));
    return press(page, button);
  }
  if (!(await has(`${spot(move.from, move.card)}.selected`))) await press(page, spot(move.from, move.card));
  if (!zone.faceUp) return;
  await press(page, `${spot(move.to)}.target`);
  if (await has(`.tray ${button}`)) await press(page, button);
}
