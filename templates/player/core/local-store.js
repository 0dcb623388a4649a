// One site's share of the browser's storage, which may be full or blocked.

/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">} Backing */

export class LocalStore {
  /** @type {Map<string, {text: string | null, value: any}>} So as to parse only what has changed. */
  #parsed = new Map();
  /** @type {(hasFailed: boolean) => void} Called after each write. */
  onWrite = () => {};

  /**
   * @param {() => Backing} backing Merely asking for blocked storage throws.
   * @param {string} site The site's path, which keeps two sites on one origin apart.
   */
  constructor(backing, site) {
    this.backing = backing;
    this.prefix = `gridpress ${site} `;
  }

  /**
   * @param {string} name
   * @returns {any} null if there is nothing readable. It is shared, and must not be altered.
   */
  get(name) {
    try {
      const text = this.backing().getItem(this.prefix + name);
      if (this.#parsed.get(name)?.text !== text) {
        this.#parsed.set(name, { text, value: JSON.parse(text ?? "null") });
      }
      return this.#parsed.get(name)?.value;
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    try {
      const text = JSON.stringify(value);
      this.backing().setItem(this.prefix + name, text);
      this.#parsed.set(name, { text, value });
    } catch {
      this.onWrite(true);
      return false;
    }
    this.onWrite(false);
    return true;
  }

  /** @param {string} name */
  remove(name) {
    try {
      this.backing().removeItem(this.prefix + name);
    } catch {
      this.onWrite(true);
    }
  }

  /**
   * What follows `start` in each stored name that has it.
   * @param {string} start
   */
  names(start) {
    const lead = this.prefix + start;
    try {
      const backing = this.backing();
      const keys = Array.from({ length: backing.length }, (_, index) => backing.key(index) ?? "");
      return keys.filter((key) => key.startsWith(lead)).map((key) => key.slice(lead.length));
    } catch {
      return [];
    }
  }
}
