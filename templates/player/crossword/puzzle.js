// The puzzle as the page gives it, and the geometry of its grid. Cells are numbered row by row.

import { nearest } from "../grid/nearest.js";

/**
 * @typedef {"right" | "below" | "left" | "above"} Side
 * @typedef {"across" | "down" | "other"} Axis
 *
 * @typedef {object} Look
 * @property {string} [colour]
 * @property {string} [text_colour]
 * @property {string} [pencil_colour]
 * @property {string} [wrong_colour]
 * @property {string} [image]
 *
 * @typedef {Look & CellFacts} Cell
 * @typedef {object} CellFacts
 * @property {"block" | "void"} [type]
 * @property {string} [solution]
 * @property {string} [label]
 * @property {boolean} [label_hidden]
 * @property {boolean} [given]
 * @property {boolean} [circle]
 * @property {boolean} [diagramless]
 * @property {boolean} [shaped] If so, it is in no run.
 * @property {Side[]} [bars]
 * @property {Side[]} [hidden_bars]
 * @property {Look} [solved_look] How it looks once it is revealed, or the puzzle is solved.
 * @property {{corner: string, text: string}[]} [marks]
 * @property {{side: Side, hyphen?: boolean}[]} [word_breaks]
 *
 * @typedef {object} Entry A clue with its continuations.
 * @property {number[]} clues Its rows in the clue lists, the head first.
 * @property {number[]} cells
 * @property {boolean} loose Whether the solver has to find where it goes.
 * @property {number} list
 * @property {string} name
 * @property {number[]} mentions The entries that its clue refers to.
 *
 * @typedef {object} PuzzleData
 * @property {number} width
 * @property {number} depth Rows in each layer.
 * @property {boolean} rightToLeft
 * @property {boolean} freeRuns Whether runs that no clue covers can be typed in too.
 * @property {boolean} takesFirstLetter Whether that is right for a square of several letters.
 * @property {Cell[]} cells
 * @property {number[][]} [corners] The x and y of each cell, if the setter has placed them.
 * @property {Entry[]} entries
 * @property {[number, string][][]} alternatives
 * @property {number[][]} [ties] Groups of cells that hold one letter.
 */

export class Puzzle {
  /** @type {Map<number, number[]>} */
  #ties = new Map();

  /** @param {PuzzleData} data */
  constructor(data) {
    this.width = data.width;
    this.depth = data.depth;
    this.height = data.cells.length / data.width;
    this.rightToLeft = data.rightToLeft;
    this.freeRuns = data.freeRuns;
    this.takesFirstLetter = data.takesFirstLetter;
    this.cells = data.cells;
    this.corners = data.corners;
    this.entries = data.entries;
    this.alternatives = data.alternatives;
    for (const tie of data.ties ?? []) for (const cell of tie) this.#ties.set(cell, tie);
    /** The cells that the solver may write in, or take for a light. */
    this.open = data.cells.flatMap((_, cell) => (this.isOpen(cell) ? [cell] : []));
    this.hasSolution = data.cells.some((cell) => cell.solution && !cell.given);
    this.hasWholeSolution = this.hasSolution && this.open.every((cell) => this.isKnown(cell));
    this.hasHiddenLabels = data.cells.some((cell) => cell.label_hidden);
    /** @type {number[][]} The entries that are seen to pass through each cell. */
    this.entriesAt = data.cells.map(() => []);
    data.entries.forEach((entry, number) => {
      for (const cell of entry.loose ? [] : new Set(entry.cells)) this.entriesAt[cell].push(number);
    });
  }

  /** @param {number} cell */
  isOpen(cell) {
    return !this.cells[cell].type || Boolean(this.cells[cell].diagramless);
  }

  /** @param {number} cell The cells that hold its letter, itself among them. */
  tieOf(cell) {
    return this.#ties.get(cell) ?? [cell];
  }

  /** @param {number} cell Whether the page knows what belongs there. */
  isKnown(cell) {
    return Boolean(this.cells[cell].type || this.cells[cell].solution);
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /**
   * The cell so many rows and columns away, or -1 if that is off the grid.
   * @param {number} cell
   * @param {number} rows
   * @param {number} columns
   */
  offset(cell, rows, columns) {
    const [row, column] = this.position(cell);
    return this.cellAt(row + rows, column + columns);
  }

  /**
   * The open cell that an arrow key leads to, over any blocks, or -1.
   * @param {number} from
   * @param {number} rows
   * @param {number} columns
   */
  towards(from, rows, columns) {
    if (this.corners && this.cells.some((cell) => cell.shaped)) {
      return nearest(this.corners, this.open, from, rows, columns);
    }
    let cell = this.offset(from, rows, columns);
    while (cell >= 0 && !this.isOpen(cell)) cell = this.offset(cell, rows, columns);
    return cell;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  cellAt(row, column) {
    const isInside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return isInside ? row * this.width + column : -1;
  }

  /** @param {number} cell */
  layer(cell) {
    return Math.floor(cell / this.width / this.depth);
  }

  /**
   * The way that a path runs where it passes through `cell`.
   * @param {number[]} path
   * @param {number} cell
   * @returns {Axis}
   */
  axisAt(path, cell) {
    const index = path.indexOf(cell);
    for (const other of [path[index + 1], path[index - 1]]) {
      if (other === undefined || this.layer(other) !== this.layer(cell)) continue;
      if ([1, -1].some((step) => this.offset(cell, 0, step) === other)) return "across";
      if (Math.abs(other - cell) === this.width) return "down";
    }
    return "other";
  }
}
