// Keeps the index as a solver left it, for when they come back from a puzzle.

import { LocalStore } from "../core/local-store.js";

/**
 * @typedef {object} View
 * @property {string} filters As a query string.
 * @property {number} shown How many cards were made.
 * @property {number} scroll
 */

const NAME = "index view";

export class WayBack {
  /** @param {string} site The site's path. */
  constructor(site) {
    // The session's storage belongs to one tab, as the way back does.
    this.store = new LocalStore(() => sessionStorage, site);
  }

  /** @param {View} view */
  leave(view) {
    this.store.set(NAME, view);
  }

  /**
   * Given only once, so that a later visit starts afresh.
   * @returns {View | null}
   */
  take() {
    const view = this.store.get(NAME);
    if (view) this.store.set(NAME, null);
    return view;
  }
}
