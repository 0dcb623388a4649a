// Letters and blocks that are typed one after another, so that a row can be typed as it is read:
// "cat.dog" and "catdog" both pass over a block that is there already.

import { splitLetters } from "../../player/core/letters.js";

/**
 * @import { Cursor } from "./cursor.js"
 * @import { Drawing } from "./drawing.js"
 */

export class RowTyping {
  /** The cursor's count of moves after the last key. Any other move ends the row. */
  #moves = -1;
  /** The cell that the last key wrote in. At the end of an entry, the cursor is still on it. */
  #written = -1;

  /**
   * @param {Cursor} cursor
   * @param {Drawing} drawing
   */
  constructor(cursor, drawing) {
    this.cursor = cursor;
    this.draft = cursor.draft;
    this.drawing = drawing;
  }

  get #isUnderWay() {
    const isErased = this.#written >= 0 && !this.draft.letters[this.#written];
    return this.#moves === this.cursor.moves && !isErased;
  }

  /** @param {string} text */
  async letter(text) {
    const { cursor, draft, drawing } = this;
    const joined = (draft.letters[this.#written] ?? "") + text;
    // A vowel sign or a conjunct belongs to the letter before it.
    if (this.#isUnderWay && this.#written >= 0 && splitLetters(joined).length === 1) {
      return drawing.write([this.#written], joined);
    }
    if (/^\p{M}/u.test(text)) return;
    let cell = this.#next();
    while (this.#isUnderWay && cell >= 0 && !draft.puzzle.isOpen(cell)) cell = cursor.after(cell);
    if (cell < 0 || !(draft.puzzle.isOpen(cell) || (await drawing.blocks([cell])))) return;
    if (cell !== cursor.cell) cursor.moveTo(cell);
    this.write(text);
  }

  /** @param {string} text For the cursor's cell, whole. */
  write(text) {
    this.#written = this.cursor.cell;
    this.drawing.write([this.#written], text);
    this.cursor.advance(1);
    this.#moves = this.cursor.moves;
  }

  async block() {
    const { cursor, draft, drawing } = this;
    const cell = this.#next();
    if (cursor.selection.size > 0) return drawing.blocks(cursor.targets);
    if (cell < 0) return false;
    const isThere = this.#isUnderWay && !draft.puzzle.isOpen(cell);
    if (!(isThere || (await drawing.blocks([cell])))) return false;
    const isLast = cursor.after(cell) < 0;
    cursor.moveTo(isLast ? cell : cursor.after(cell));
    // A block that was taken away, or cannot be left, begins no row.
    this.#written = -1;
    this.#moves = isLast || draft.puzzle.isOpen(cell) ? -1 : cursor.moves;
    return true;
  }

  /** The cell that the next key is for, or -1 past the edge. */
  #next() {
    const { cell } = this.cursor;
    return this.#isUnderWay && cell === this.#written ? this.cursor.after(cell) : cell;
  }
}
