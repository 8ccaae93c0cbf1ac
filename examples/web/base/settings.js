// What the player chose last time. A stored value that makes no sense gives way to its default.

import { Entry } from "./storage.js";

const KEY = "pioche.settings";

export const SKILLS = Array.from({ length: 10 }, (_, step) => `skill-${step + 1}`);

/** How long each pace takes over a move. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

/** The seconds that an online table gives for a move, before a bot steps in. */
export const CLOCKS = { noHurry: 86_400, tenMinutes: 600, twoMinutes: 120 };

/** Release 0.1.0 stored one level for all bots. These skills are the nearest. */
const OLD_LEVELS = new Map([
  ["easy", "skill-2"],
  ["medium", "skill-7"],
  ["expert", "skill-10"],
]);

/** @param {Entry} entry */
function parse({ text }) {
  try {
    return Object(JSON.parse(text ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string[]} allowed @param {unknown[]} wishes */
const first = (allowed, ...wishes) => String(wishes.find((wish) => allowed.includes(/** @type {string} */ (wish))));

const last = parse(new Entry(KEY));

export const settings = {
  language: first(["en", "de", "fr"], last.language, ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"),
  pace: /** @type {keyof typeof PACES} */ (first(Object.keys(PACES), last.pace, "normal")),
  /** Against bots, whether a move may be taken back after it has shown a card. */
  takeBacks: /** @type {"fair" | "forgiving"} */ (first(["fair", "forgiving"], last.takeBacks, "fair")),
  where: /** @type {"here" | "online"} */ (first(["here", "online"], last.where, "here")),
  clock: /** @type {keyof typeof CLOCKS} */ (first(Object.keys(CLOCKS), last.clock, "noHurry")),
  game: typeof last.game === "string" ? last.game : "",
  /**
   * By "game.option", as it was typed.
   * @type {Record<string, string>}
   */
  options: Object.fromEntries(Object.entries(Object(last.options)).filter(([, value]) => typeof value === "string")),
  /** @type {Player[]} */
  players: Array.from({ length: 8 }, (_, seat) => {
    const { name, bot, level } = Object(last.players?.[seat]);
    return {
      name: typeof name === "string" ? plainName(name) : "",
      bot: typeof bot === "boolean" ? bot : seat > 0,
      level: first(SKILLS, level, OLD_LEVELS.get(last.level), "skill-2"),
    };
  }),
};

/**
 * A name that the engine and the server will take: short, and with nothing that breaks a line or turns text around.
 * @param {string} name
 */
export function plainName(name) {
  return [...name.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "")].slice(0, 40).join("");
}

/**
 * Stores only these, so that what another tab has chosen stays.
 * @param {Partial<typeof settings>} changes
 */
export function remember(changes) {
  Object.assign(settings, changes);
  const entry = new Entry(KEY);
  entry.write(JSON.stringify({ ...parse(entry), ...changes }));
}
