// Where an acrostic's solver is. Each cell is in two places: a word of the quotation, and an answer.

import { Cursor } from "../crossword/cursor.js";
import { nearest } from "../grid/nearest.js";

/**
 * @import { Game } from "../crossword/game.js"
 * @import { Axis } from "../crossword/puzzle.js"
 */

/** The axes of the two tracks through a cell. */
export const IN_QUOTATION = "across";
export const IN_ANSWER = "down";

export class AcrosticCursor extends Cursor {
  /**
   * @param {Game} game
   * @param {number[][]} words The quotation's, with their punctuation.
   * @param {() => number[][]} corners The x and y of each cell in the quotation, as it is wrapped.
   */
  constructor(game, words, corners) {
    super(game);
    const { cells } = this.puzzle;
    const isLetter = (/** @type {number} */ cell) => cells[cell].label || !cells[cell].given;
    this.words = words.map((word) => word.filter(isLetter)).filter((word) => word.length > 0);
    this.letters = this.words.flat();
    this.corners = corners;
    if (this.track.entry < 0 && this.letters.length > 0) this.moveTo(this.letters[0], IN_QUOTATION);
  }

  get isInQuotation() {
    return this.words.includes(this.track.cells);
  }

  /** @override */
  get everything() {
    return this.letters;
  }

  /**
   * In the quotation too, the clue in hand is that of the answer with this letter.
   * @override
   * @param {number} cell
   * @param {Axis} [axis]
   */
  moveTo(cell, axis = this.isInQuotation ? IN_QUOTATION : IN_ANSWER) {
    const { entries, entriesAt } = this.puzzle;
    if (!this.letters.includes(cell)) return;
    const entry = entriesAt[cell].includes(this.entry) ? this.entry : (entriesAt[cell][0] ?? -1);
    const word = this.words.find((each) => each.includes(cell)) ?? [cell];
    const cells = axis === IN_ANSWER && entry >= 0 ? entries[entry].cells : word;
    this.follow({ cells, entry, axis }, cell);
  }

  /** @override */
  turn() {
    this.moveTo(this.cell, this.isInQuotation ? IN_ANSWER : IN_QUOTATION);
  }

  /**
   * @override
   * @param {number} rows
   * @param {number} columns
   */
  step(rows, columns) {
    if (!this.isInQuotation && rows) this.nextEntry(rows > 0 ? 1 : -1);
    else if (rows) this.moveTo(nearest(this.corners(), this.letters, this.cell, rows, 0));
    else this.#along(this.puzzle.rightToLeft ? -columns : columns);
  }

  /**
   * Typing runs on from one word of the quotation to the next.
   * @override
   * @param {boolean} [skipFilled]
   */
  advance(skipFilled) {
    if (!this.isInQuotation) return super.advance(skipFilled);
    const ahead = this.letters.slice(this.letters.indexOf(this.cell) + 1);
    const empty = skipFilled ? ahead.find((cell) => !this.game.isFilled(cell)) : undefined;
    this.moveTo(empty ?? ahead[0] ?? this.cell);
  }

  /** @override */
  retreat() {
    if (this.isInQuotation) this.#along(-1);
    else super.retreat();
  }

  /** @override */
  home() {
    this.moveTo(this.track.cells[0]);
  }

  /** @override */
  end() {
    this.moveTo(this.track.cells[this.track.cells.length - 1]);
  }

  /** @param {number} step */
  #along(step) {
    const cells = this.isInQuotation ? this.letters : this.track.cells;
    this.moveTo(cells[cells.indexOf(this.cell) + step] ?? this.cell);
  }
}
