// The index's puzzles, and which of them a search and the filters leave.

/**
 * @import { Saved } from "../core/progress.js"
 * @import { Signature } from "../core/signature.js"
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {boolean} hasOwnId
 * @property {Signature | null} signature
 * @property {string} path
 * @property {string} title
 * @property {string} author
 * @property {string} date
 * @property {string} collection
 * @property {string} kind
 * @property {string} [kindWord] The key of the word for its kind, if the card should name that.
 * @property {string} [className]
 * @property {number[][]} [emblem] For a grid with no boxes: lines to draw over a dot for each
 *   cell, each from x and y to x and y, as shares of the grid's sides.
 * @property {number} width
 * @property {string} pattern One base-32 digit a cell; see `drawThumbnail`.
 * @property {{width: number, pattern: string}} [thumbnail] Drawn in place of those two.
 * @property {boolean} [isSizeless]
 *
 * @typedef {"unplayed" | "started" | "solved"} Stage
 * @typedef {Partial<Record<"search" | "kind" | "size" | "stage" | "collection", string>>} Filters
 */

/**
 * Text without what people type in different ways: case, accents, quotes, dashes, and the sign in
 * a size.
 * @param {string} text
 */
function searchable(text) {
  return text
    .replace(/['"\u0060´ʼ‘’‚“”„«»′]/g, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/[\u2010-\u2015]/g, "-")
    .replace(/(\d)\s*[x×*]\s*(?=\d)/g, "$1x")
    .replace(/×/g, "x");
}

/**
 * A whole size is matched as a word, or "5x5" would find "15x5".
 * @param {string} word
 */
const asSought = (word) => (/^\d+x\d+$/.test(word) ? ` ${word}` : word);

/** @param {Listing} listing */
export function sizeOf({ width, pattern, isSizeless }) {
  return isSizeless ? "" : `${width}×${pattern.length / width}`;
}

export class Catalogue {
  /** @type {Map<string, Saved>} */
  progress = new Map();

  /**
   * @param {Listing[]} listings
   * @param {Record<string, string>} [kinds] What the site calls each kind.
   */
  constructor(listings, kinds = {}) {
    this.listings = listings;
    this.texts = listings.map((each) => {
      const { title, author, date, collection, kind } = each;
      const text = ["", title, author, date, collection, kind, kinds[kind], sizeOf(each)].join(" ");
      return searchable(text);
    });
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
  matching({ search = "", kind, size, stage, collection }) {
    // A hyphen parts words, so that "word-search" is found, but a date stays whole.
    const words = searchable(search)
      .replace(/(\p{L})-/gu, "$1 ")
      .split(/\s+/)
      .map(asSought);
    return this.listings.filter(
      (listing, index) =>
        (!kind || listing.kind === kind) &&
        (!size || sizeOf(listing) === size) &&
        (!stage || this.stage(listing) === stage) &&
        (!collection || `${listing.collection}/`.startsWith(`${collection}/`)) &&
        words.every((word) => this.texts[index].includes(word)),
    );
  }
}
