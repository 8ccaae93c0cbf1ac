// What the player chose last time. A stored value that makes no sense gives way to its default.

const KEY = "pioche.settings";

export const LEVELS = ["easy", "medium", "expert"];

/** How long each pace takes over a move. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };

function stored() {
  try {
    return Object(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** @param {string[]} allowed @param {unknown[]} wishes */
const first = (allowed, ...wishes) => String(wishes.find((wish) => allowed.includes(/** @type {string} */ (wish))));

const last = stored();

export const settings = {
  language: first(["en", "de", "fr"], last.language, ...navigator.languages.map((tag) => tag.slice(0, 2)), "en"),
  pace: /** @type {keyof typeof PACES} */ (first(Object.keys(PACES), last.pace, "normal")),
  level: first(LEVELS, last.level, "easy"),
  game: typeof last.game === "string" ? last.game : "",
  /**
   * By "game.option", as text.
   * @type {Record<string, string>}
   */
  options: Object.fromEntries(Object.entries(Object(last.options)).filter(([, value]) => typeof value === "string")),
  /** @type {Player[]} */
  players: Array.from({ length: 8 }, (_, seat) => {
    const { name, bot } = Object(last.players?.[seat]);
    return {
      name: typeof name === "string" ? name.replaceAll("\0", "").slice(0, 40) : "",
      bot: typeof bot === "boolean" ? bot : seat > 0,
    };
  }),
};

/** @param {Partial<typeof settings>} changes */
export function remember(changes = {}) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They still hold for this visit, and the table says so when it cannot store a game.
  }
}
