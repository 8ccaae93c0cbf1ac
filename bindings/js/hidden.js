// Private state that a proxy can reach. Vue and its like call methods on a Proxy of an object, which has none of the
// object's #fields and is not its key in a WeakMap.

/**
 * A field under a symbol. It is not enumerable, so it stays out of JSON, copies and comparisons. It holds its value in
 * a function, which no library proxies, clones or freezes through.
 * @template T
 */
export class HiddenField {
  #key = Symbol("pioche");

  /** @param {object} owner @param {T} value */
  set(owner, value) {
    Object.defineProperty(owner, this.#key, { value: () => value, configurable: true });
  }

  /** @param {any} owner @returns {T | undefined} */
  get(owner) {
    return owner?.[this.#key]?.();
  }
}
