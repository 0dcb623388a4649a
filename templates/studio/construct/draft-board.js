// Paints the draft on the player's grid, with the cursor, the tight spots and any letters on trial.

import { one } from "../../player/core/dom.js";
import { Board } from "../common/board.js";

/**
 * @import { Cursor } from "./cursor.js"
 * @import { Draft } from "./draft.js"
 */

export class DraftBoard {
  /** @type {Map<number, string>} The letters of a fill that is running, or awaits a verdict. */
  proposed = new Map();
  /** @type {Map<number, string>} Those of a word that is pointed at or carried. */
  #previewed = new Map();
  /** @type {Record<"tight" | "impossible", number[]>} */
  spots = { tight: [], impossible: [] };
  /** @type {unknown} */
  #drawn;
  #cell = -1;

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {Cursor} cursor
   */
  constructor(root, draft, cursor) {
    this.root = root;
    this.draft = draft;
    this.cursor = cursor;
    this.board = new Board(root);
    this.board.onResize = () => this.#placeField();
  }

  /** @param {Iterable<[number, string]>} letters */
  preview(letters) {
    this.#previewed = new Map(letters);
    this.show();
  }

  show() {
    if (!this.root.isConnected) return;
    const { board, cursor, draft } = this;
    if (this.#drawn !== draft.data) board.draw(draft.data.board);
    this.#drawn = draft.data;
    const [letters, onTrial] = [draft.letters, new Map([...this.proposed, ...this.#previewed])];
    const changing = [...onTrial.keys()].filter((cell) => onTrial.get(cell) !== letters[cell]);
    board.write(
      letters.map((text, cell) => onTrial.get(cell) ?? text),
      new Set(draft.data.pencilled),
    );
    board.mark("on-trial", changing);
    board.mark("in-word", this.#previewed.size > 0 ? this.#previewed.keys() : cursor.entryCells);
    board.mark("current", [cursor.cell]);
    board.mark("selected", cursor.selection);
    for (const [name, cells] of Object.entries(this.spots))
      board.mark(name, this.proposed.size > 0 ? [] : cells);
    this.#placeField();
    if (cursor.cell !== this.#cell) board.reveal(cursor.cell);
    this.#cell = cursor.cell;
    this.#announce(letters);
  }

  /** The rebus box and an input method's window open where the unseen field is. */
  #placeField() {
    const [sheet, cell] = [one(".sheet", this.root), this.board.cells[this.cursor.cell]];
    if (!cell) return;
    const [outer, inner] = [sheet.getBoundingClientRect(), cell.getBoundingClientRect()];
    const { style } = one("#typing", sheet);
    style.setProperty("--top", `${inner.top - outer.top}px`);
    style.setProperty("--left", `${inner.left - outer.left}px`);
  }

  /** @param {string[]} letters */
  #announce(letters) {
    const { puzzle } = this.draft;
    const { cell, entry, entryCells } = this.cursor;
    const [row, column] = puzzle.position(cell);
    const content = puzzle.isOpen(cell) ? letters[cell] || "empty" : "block";
    const word = entry < 0 ? "" : `${puzzle.entries[entry].name}, ${entryCells.length} cells`;
    const text = `Row ${row + 1}, column ${column + 1}, ${content}. ${word}`;
    const region = one("#whereabouts", this.root);
    if (region.textContent !== text) region.textContent = text;
  }
}
