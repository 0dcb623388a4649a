// The edits that are made in the grid itself, whether by a key, a click or a button.

import { one } from "../../player/core/dom.js";
import { folderMemory } from "../common/memory.js";

/**
 * @import { Cursor } from "./cursor.js"
 * @import { Draft } from "./draft.js"
 */

export class Drawing {
  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   * @param {Cursor} cursor
   */
  constructor(root, draft, cursor) {
    this.draft = draft;
    this.cursor = cursor;
    /** @type {HTMLInputElement} */
    this.shade = one("#shade", root);
    /** @type {HTMLSelectElement} */
    this.symmetries = one("#symmetry", root);
    const stored = `symmetry ${draft.name}`;
    this.symmetries.value = folderMemory.get(stored) ?? draft.data.symmetries[0] ?? "none";
    this.symmetries.addEventListener("change", () => folderMemory.set(stored, this.symmetry));
  }

  get symmetry() {
    return this.symmetries.value;
  }

  /** In an empty cell, it erases the one before. */
  async backspace() {
    const { cursor, draft } = this;
    const isEmpty = draft.puzzle.isOpen(cursor.cell) && !draft.letters[cursor.cell];
    if (isEmpty && cursor.selection.size === 0) cursor.advance(-1);
    await this.erase();
  }

  async erase() {
    const { cell, selection, targets } = this.cursor;
    if (selection.size === 0 && !this.draft.puzzle.isOpen(cell)) await this.blocks([cell]);
    else this.write(targets, "");
  }

  /** Letters that a filled crossing entry needs are kept, unless there are no others. */
  eraseEntry() {
    const { puzzle, letters } = this.draft;
    const { entry, entryCells } = this.cursor;
    const isWhole = (/** @type {number} */ each) =>
      puzzle.entries[each].cells.every((cell) => letters[cell]);
    const own = entryCells.filter(
      (cell) => !puzzle.entriesAt[cell].some((x) => x !== entry && isWhole(x)),
    );
    this.write(own.some((cell) => letters[cell]) ? own : entryCells, "");
  }

  /**
   * It is shown at once, so nothing has to wait for it.
   * @param {number[]} cells
   * @param {string} text
   */
  write(cells, text) {
    if (cells.length > 0) this.#edit("Write", cells, { text });
  }

  /** @param {number[]} cells */
  blocks(cells) {
    return this.#edit("ToggleBlocks", cells, { symmetry: this.symmetry });
  }

  /**
   * @param {number[]} cells
   * @param {"right" | "below"} side
   */
  bars(cells, side) {
    return this.#edit("ToggleBars", cells, { side, symmetry: this.symmetry });
  }

  /** @param {number[]} cells */
  circles(cells) {
    return this.#edit("ToggleCircles", cells);
  }

  /** @param {number[]} cells */
  shading(cells) {
    return this.#edit("ToggleShading", cells, { colour: this.shade.value });
  }

  /** Of the selection, or else of the entry. */
  lock() {
    const { selection, entryCells, targets } = this.cursor;
    return this.#edit(
      "ToggleInk",
      selection.size > 0 || entryCells.length === 0 ? targets : entryCells,
    );
  }

  /**
   * @param {string} type
   * @param {number[]} cells
   * @param {object} [fields]
   */
  #edit(type, cells, fields = {}) {
    return this.draft.edit({ type, cells: this.draft.positionsOf(cells), ...fields });
  }
}
