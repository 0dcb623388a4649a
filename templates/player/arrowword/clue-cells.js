// An arrowword's clues in their cells, and the arrows that lead from them.

import { add, Highlight, one } from "../core/dom.js";

/**
 * @import { Cursor } from "../crossword/cursor.js"
 * @import { Play } from "../crossword/play.js"
 *
 * @typedef {object} Box A clue's part of its cell. Lengths are shares of a cell's side.
 * @property {number} entry
 * @property {number} cell
 * @property {number} start The cell that has the arrow.
 * @property {number} height
 * @property {number} size Of the type, in the face that the lines were broken for.
 * @property {string[]} lines
 * @property {string} stem SVG path data, in a cell 40 wide.
 * @property {string} head
 */

const WIDEST_LINE = 0.9;
const MEASURING_SIZE = 100;

export class ClueCells {
  #current = new Highlight("in-hand");
  /** @type {Map<number, Element[]>} By entry, its clue and its arrow. */
  #parts = new Map();

  /** @param {Play} play */
  constructor({ page, grid }) {
    const widthOf = measurer(getComputedStyle(one("#grid")).fontFamily);
    for (const box of /** @type {Box[]} */ (page.data.boxes)) {
      const cell = grid.cells[box.cell];
      cell.classList.add("decorated", "clue-cell");
      const clue = add("cell-clue", one(".letter", cell), box.lines.join("\n"));
      // The reader's own typeface may be wider than the one that the lines were broken for.
      const size = Math.min(box.size, ...box.lines.map((line) => WIDEST_LINE / widthOf(line)));
      clue.style.cssText = `height: ${100 * box.height}%; font-size: calc(var(--cell) * ${size})`;
      clue.dataset.entry = String(box.entry);
      clue.dir = "auto";
      const parts = [clue, addArrow(grid.cells[box.start], box)];
      this.#parts.set(box.entry, [...(this.#parts.get(box.entry) ?? []), ...parts]);
    }
  }

  /** @param {Cursor} cursor */
  showCursor({ entry }) {
    this.#current.show(this.#parts.get(entry) ?? []);
  }
}

/**
 * @param {string} family
 * @returns {(text: string) => number} In ems.
 */
function measurer(family) {
  const context = document.createElement("canvas").getContext("2d");
  if (context) context.font = `${MEASURING_SIZE}px ${family}`;
  return (text) => (context?.measureText(text).width ?? 0) / MEASURING_SIZE;
}

/**
 * @param {HTMLElement} cell
 * @param {Box} box
 */
function addArrow(cell, { stem, head }) {
  const arrow = add("arrow", cell);
  arrow.innerHTML = '<svg viewBox="0 0 40 40"><path class="stem"/><path class="head"/></svg>';
  one(".stem", arrow).setAttribute("d", stem);
  one(".head", arrow).setAttribute("d", head);
  cell.classList.add("decorated");
  return arrow;
}
