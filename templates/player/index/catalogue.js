// The index's puzzles, and which of them a search and the filters leave.

/**
 * @import { Saved } from "../core/progress.js"
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {string} path
 * @property {string} title
 * @property {string} author
 * @property {string} date
 * @property {string} collection
 * @property {string} [kindWord] The key of the word for its kind, if the card should name that.
 * @property {string} [className]
 * @property {number[][]} [emblem] For a grid with no boxes: lines to draw over a dot for each
 *   cell, each from x and y to x and y, as shares of the grid's sides.
 * @property {number} width
 * @property {string} pattern One base-32 digit a cell; see `drawThumbnail`.
 *
 * @typedef {"unplayed" | "started" | "solved"} Stage
 * @typedef {{search?: string, size?: string, stage?: string, collection?: string}} Filters
 */

const searchable = (/** @type {string} */ text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

/** @param {Listing} listing */
export function sizeOf({ width, pattern }) {
  return `${width}×${pattern.length / width}`;
}

export class Catalogue {
  /** @type {Map<string, Saved>} */
  progress = new Map();

  /** @param {Listing[]} listings */
  constructor(listings) {
    this.listings = listings;
    this.texts = listings.map((each) =>
      searchable([each.title, each.author, each.date, each.collection].join(" ")),
    );
  }

  /**
   * @param {Listing} listing
   * @returns {Stage}
   */
  stage(listing) {
    const saved = this.progress.get(listing.id);
    if (saved?.status === "solved" || saved?.status === "full") return "solved";
    return saved?.done ? "started" : "unplayed";
  }

  /** @param {Filters} filters */
  matching({ search = "", size, stage, collection }) {
    const words = searchable(search).split(/\s+/);
    return this.listings.filter(
      (listing, index) =>
        (!size || sizeOf(listing) === size) &&
        (!stage || this.stage(listing) === stage) &&
        (!collection || `${listing.collection}/`.startsWith(`${collection}/`)) &&
        words.every((word) => this.texts[index].includes(word)),
    );
  }
}
