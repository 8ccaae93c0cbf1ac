// The one owner of localStorage. Other tabs share it, so nothing is replaced or deleted unless it is still what this tab
// last saw there.

/**
 * What the browser would not store, and what it should have replaced. It lasts for this visit.
 * @type {Map<string, {text: string, over: string | null}>}
 */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** The text under one key. */
export class Entry {
  #seen;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.#seen = read(key);
    if (unsaved.get(key)?.over !== this.#seen) unsaved.delete(key);
  }

  get text() {
    return unsaved.get(this.key)?.text ?? this.#seen;
  }

  /** Whether it would outlast a reload. */
  get isSaved() {
    return !unsaved.has(this.key);
  }

  /** Whether another tab has written here since. */
  get isOvertaken() {
    return ![null, this.#seen].includes(read(this.key));
  }

  /**
   * Does nothing if it is overtaken.
   * @param {string} text
   */
  write(text) {
    if (this.isOvertaken) return;
    try {
      localStorage.setItem(this.key, text);
      this.#seen = text;
      unsaved.delete(this.key);
    } catch {
      unsaved.set(this.key, { text, over: read(this.key) });
    }
  }

  /** Does nothing if it is overtaken. */
  remove() {
    if (this.isOvertaken) return;
    unsaved.delete(this.key);
    if (read(this.key) !== null) localStorage.removeItem(this.key);
  }
}

/** @param {RegExp} keys */
export function entriesMatching(keys) {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) all.add(key);
  } catch {
    // A browser that blocks storage has only what this visit made.
  }
  return [...all]
    .filter((key) => keys.test(key))
    .map((key) => new Entry(key))
    .filter(({ text }) => text !== null);
}

/** @param {() => void} listener @param {AbortSignal} signal */
export const onOtherTabsWrite = (listener, signal) => addEventListener("storage", listener, { signal });

export const isAllSaved = () => unsaved.size === 0;
