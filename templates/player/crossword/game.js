// What the solver has written, its history, and how it stands against the solution.

/**
 * @import { Puzzle } from "./puzzle.js"
 *
 * @typedef {"pencil" | "revealed" | "wrong" | "right" | "block" | "bar-right" | "bar-below"} Mark
 * @typedef {{text: string, marks: Mark[]}} Square
 * @typedef {{cell: number, before: Square, after: Square}} Change
 * @typedef {"open" | "full" | "wrong" | "solved"} Status "full" is for a puzzle with no solution.
 */

/** @type {Square} */
export const EMPTY_SQUARE = { text: "", marks: [] };

const isBar = (/** @type {Mark} */ mark) => mark.startsWith("bar-");
const sameSquare = (/** @type {Square} */ a, /** @type {Square} */ b) =>
  a.text === b.text && a.marks.join() === b.marks.join();

export class Game {
  /** @type {Change[][]} */
  #done = [];
  /** @type {Change[][]} */
  #undone = [];
  /** @type {(cells: number[]) => void} Hears of each change that the solver makes. */
  onEdit = () => {};

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    /** @type {Square[]} */
    this.squares = puzzle.cells.map(() => EMPTY_SQUARE);
  }

  /** @param {number} cell */
  text(cell) {
    const { given, solution } = this.puzzle.cells[cell];
    return given ? (solution ?? "") : this.squares[cell].text;
  }

  /**
   * @param {number} cell
   * @param {Mark} mark
   */
  has(cell, mark) {
    return this.squares[cell].marks.includes(mark);
  }

  /** @param {number} cell */
  isFilled(cell) {
    return this.text(cell) !== "" || this.has(cell, "block");
  }

  /**
   * Take in saved squares, without making history. Returns the cells that changed.
   * @param {(cell: number) => Square} saved
   */
  load(saved) {
    const changed = this.puzzle.open.filter((cell) => !sameSquare(saved(cell), this.squares[cell]));
    for (const cell of changed) this.squares[cell] = saved(cell);
    return changed;
  }

  /**
   * @param {number} cell
   * @param {string} text
   * @param {{pencil?: boolean, autocheck?: boolean}} [how]
   */
  write(cell, text, { pencil, autocheck } = {}) {
    this.#edit([cell], (square) => {
      const marks = square.marks.filter(isBar);
      if (text && text === square.text && this.has(cell, "revealed")) return square;
      if (text && pencil) marks.push("pencil");
      if (text && autocheck && !this.#accepts(cell, text)) marks.push("wrong");
      return { text, marks };
    });
  }

  /**
   * Place or take away a block or a bar of a diagramless grid.
   * @param {number} cell
   * @param {Mark} mark
   */
  toggle(cell, mark) {
    if (!this.puzzle.cells[cell].diagramless) return;
    this.#edit([cell], ({ text, marks }) => {
      const kept = marks.filter((each) => each !== mark && (isBar(mark) || isBar(each)));
      return {
        text: isBar(mark) ? text : "",
        marks: marks.includes(mark) ? kept : [...kept, mark],
      };
    });
  }

  /**
   * Mark each filled cell right or wrong, and count the wrong ones.
   * @param {number[]} cells
   */
  check(cells) {
    const known = cells.filter((cell) => this.isFilled(cell) && this.#isKnown(cell));
    this.#edit(known, ({ text, marks }, cell) => {
      const others = marks.filter((mark) => mark !== "wrong" && mark !== "right");
      return { text, marks: [...others, this.isRight(cell) ? "right" : "wrong"] };
    });
    return new Set(known.filter((cell) => this.has(cell, "wrong"))).size;
  }

  /** @param {number[]} cells */
  reveal(cells) {
    const known = cells.filter((cell) => this.#isKnown(cell));
    this.#edit(known, (square, cell) => {
      const { type, hidden_bars = [] } = this.puzzle.cells[cell];
      const marks = hidden_bars.map((side) => /** @type {Mark} */ (`bar-${side}`));
      const wasRight = this.isFilled(cell) && this.isRight(cell) && !this.has(cell, "revealed");
      marks.push(wasRight ? "right" : "revealed");
      if (type) return { text: "", marks: [...marks, "block"] };
      return { text: wasRight ? square.text : this.#expected(cell), marks };
    });
  }

  /** @param {number[]} cells */
  clear(cells) {
    this.#edit(cells, () => EMPTY_SQUARE);
  }

  /** @param {number} cell */
  isRight(cell) {
    if (this.puzzle.cells[cell].type) return this.text(cell) === "";
    return this.text(cell) !== "" && this.#accepts(cell, this.text(cell));
  }

  /** @returns {Status} A diagramless grid is solved by its letters, with or without its blocks. */
  get status() {
    const { open, hasSolution } = this.puzzle;
    if (hasSolution && open.every((cell) => this.isRight(cell))) return "solved";
    if (!open.every((cell) => this.isFilled(cell))) return "open";
    return hasSolution ? "wrong" : "full";
  }

  /** How much of the solver's work is done, from 0 to 1. */
  get progress() {
    const cells = this.puzzle.open.filter((cell) => !this.puzzle.cells[cell].given);
    return cells.filter((cell) => this.isFilled(cell)).length / (cells.length || 1);
  }

  /** Returns the first cell that changed back, or -1. */
  undo() {
    return this.#replay(this.#done, this.#undone);
  }

  redo() {
    return this.#replay(this.#undone, this.#done);
  }

  /** @param {number} cell */
  #isKnown(cell) {
    const { type, solution } = this.puzzle.cells[cell];
    return Boolean(type || solution);
  }

  /**
   * @param {number} cell
   * @param {string} text
   */
  #accepts(cell, text) {
    return !this.#isKnown(cell) || text === this.#expected(cell, text);
  }

  /**
   * A group of alternatives stands or falls together, by which the solver has more letters of.
   * @param {number} cell
   * @param {string} text What the cell holds, or is about to.
   */
  #expected(cell, text = this.text(cell)) {
    const { cells, alternatives } = this.puzzle;
    for (const group of alternatives) {
      const own = group.find(([other]) => other === cell);
      let lead = 0;
      for (const [other, letters] of own ? group : []) {
        const written = other === cell ? text : this.text(other);
        lead += Number(written === letters) - Number(written === cells[other].solution);
      }
      if (own && lead > 0) return own[1];
    }
    return cells[cell].solution ?? "";
  }

  /**
   * @param {number[]} cells
   * @param {(square: Square, cell: number) => Square} change
   */
  #edit(cells, change) {
    const changes = [...new Set(cells)]
      .filter((cell) => !this.puzzle.cells[cell].given)
      .map((cell) => ({
        cell,
        before: this.squares[cell],
        after: change(this.squares[cell], cell),
      }))
      .filter(({ before, after }) => !sameSquare(before, after));
    if (changes.length === 0) return;
    this.#done.push(changes);
    this.#undone = [];
    this.#apply(changes);
  }

  /**
   * @param {Change[][]} from
   * @param {Change[][]} to
   */
  #replay(from, to) {
    // A cell that another tab has changed since is that tab's work, and stays.
    const changes = (from.pop() ?? [])
      .filter(({ cell, after }) => sameSquare(after, this.squares[cell]))
      .map(({ cell, before, after }) => ({ cell, before: after, after: before }));
    if (changes.length === 0) return -1;
    to.push(changes);
    this.#apply(changes);
    return changes[0].cell;
  }

  /** @param {Change[]} changes */
  #apply(changes) {
    for (const { cell, after } of changes) this.squares[cell] = after;
    this.onEdit(changes.map(({ cell }) => cell));
  }
}
