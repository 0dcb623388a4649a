// What the solver has written, and how it stands against the solution.

import { splitLetters } from "../core/letters.js";
import { hiddenDrawing, isDrawn, withNumber, wrongBars, wrongDrawing } from "./diagram.js";
import { History, sameSquare } from "./history.js";

/**
 * @import { Effect, Step } from "./history.js"
 * @import { Puzzle } from "./puzzle.js"
 *
 * @typedef {"bar-right" | "bar-below"} Bar
 * @typedef {Bar | `number-${string}` | `wrong-${Bar | "number"}`} Drawn
 * @typedef {"pencil" | "revealed" | "wrong" | "right" | "block" | Drawn} Mark
 * @typedef {{text: string, marks: Mark[]}} Square
 * @typedef {{pencil?: boolean, autocheck?: boolean}} Writing
 * @typedef {"open" | "full" | "wrong" | "solved"} Status "full" cannot be checked, or not all of it.
 */

/** @type {Square} */
const EMPTY_SQUARE = { text: "", marks: [] };

export class Game {
  #history = new History();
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
    const [before, { open }] = [[...this.squares], this.puzzle];
    for (const cell of open) {
      // Progress that was made before cells were tied may have a letter in only one of them.
      const written = this.puzzle.tieOf(cell).find((each) => saved(each).text);
      this.squares[cell] = saved(written ?? cell);
    }
    for (const cell of open) this.squares[cell] = this.#withoutStaleVerdict(cell);
    return open.filter((cell) => !sameSquare(before[cell], this.squares[cell]));
  }

  /**
   * @param {number} cell
   * @param {string} text
   * @param {Writing} [how]
   */
  write(cell, text, how) {
    this.writeAll(new Map([[cell, text]]), how);
  }

  /**
   * @param {Map<number, string>} texts By cell. They are one step to undo.
   * @param {Writing} [how]
   */
  writeAll(texts, { pencil, autocheck } = {}) {
    this.#edit([...texts.keys()], (square, cell) => {
      const [text, marks] = [texts.get(cell) ?? "", square.marks.filter(isDrawn)];
      if (text && text === square.text && this.has(cell, "revealed")) return square;
      if (text && pencil) marks.push("pencil");
      const isChecked = text && autocheck && this.puzzle.isKnown(cell);
      if (isChecked && !this.#accepts(cell, text)) marks.push("wrong");
      return { text, marks };
    });
  }

  /**
   * Place or take away a block or a bar of a diagramless grid.
   * @param {number} cell
   * @param {"block" | Bar} mark
   */
  toggle(cell, mark) {
    if (!this.puzzle.cells[cell].diagramless) return;
    this.#edit([cell], ({ text, marks }) => {
      const others = marks.filter((each) => each !== mark && each !== `wrong-${mark}`);
      const kept = mark === "block" ? withNumber(others.filter(isDrawn), "") : others;
      return {
        text: mark === "block" ? "" : text,
        marks: marks.includes(mark) ? kept : [...kept, mark],
      };
    });
  }

  /**
   * Number a square of a diagramless grid.
   * @param {number} cell
   * @param {string} number Empty for none.
   */
  number(cell, number) {
    if (!this.puzzle.cells[cell].diagramless) return;
    this.#edit([cell], ({ text, marks }) => ({ text, marks: withNumber(marks, number) }));
  }

  /**
   * Mark what the solver has put in some cells, and count the cells by how that stands.
   * @param {number[]} cells
   */
  check(cells) {
    const { puzzle } = this;
    const used = [...new Set(cells)].filter(
      (cell) => this.squares[cell].text || this.squares[cell].marks.length > 0,
    );
    const known = used.filter((cell) => puzzle.isKnown(cell));
    const verdicts = (/** @type {number} */ cell) => {
      const marks = wrongDrawing(puzzle, cell, this.squares[cell].marks);
      if (this.isFilled(cell)) marks.push(this.isRight(cell) ? "right" : "wrong");
      return marks;
    };
    const wrong = known.filter((cell) => verdicts(cell).some((mark) => mark !== "right")).length;
    this.#edit(known, ({ text, marks }, cell) => ({
      text,
      marks: [...marks.filter((mark) => !/^(right|wrong)/.test(mark)), ...verdicts(cell)],
    }));
    return { wrong, right: known.length - wrong, unknown: used.length - known.length };
  }

  /**
   * @param {number[]} cells
   * @param {Effect} [effect]
   */
  reveal(cells, effect) {
    const known = cells.filter((cell) => this.puzzle.isKnown(cell));
    const revealed = (/** @type {Square} */ _, /** @type {number} */ cell) => {
      const marks = hiddenDrawing(this.puzzle, cell);
      const wasRight = this.isFilled(cell) && this.isRight(cell) && !this.has(cell, "revealed");
      marks.push(wasRight ? "right" : "revealed");
      if (this.puzzle.cells[cell].type) marks.push("block");
      return { text: this.answer(cell), marks };
    };
    this.#edit(known, revealed, effect);
  }

  /** @param {number[]} cells */
  clear(cells) {
    this.#edit(cells, () => EMPTY_SQUARE);
  }

  /**
   * Empty the whole grid, which is the only way to change a solved one.
   * @param {Effect} [effect]
   */
  restart(effect) {
    this.#take(
      this.#changes(this.puzzle.open, () => EMPTY_SQUARE),
      effect,
    );
  }

  /** @param {number} cell Never true of one whose answer is not known. */
  isRight(cell) {
    if (this.puzzle.cells[cell].type) return this.text(cell) === "";
    return this.puzzle.isKnown(cell) && this.#accepts(cell, this.text(cell));
  }

  /** @returns {Status} A diagramless grid is solved with or without its blocks and bars. */
  get status() {
    const { puzzle } = this;
    const isFaultless = (/** @type {number} */ cell) =>
      puzzle.isKnown(cell)
        ? this.isRight(cell) && wrongBars(puzzle, cell, this.squares[cell].marks).length === 0
        : this.isFilled(cell);
    if (puzzle.hasSolution && puzzle.open.every(isFaultless)) {
      return puzzle.hasWholeSolution ? "solved" : "full";
    }
    if (!puzzle.open.every((cell) => this.isFilled(cell))) return "open";
    return puzzle.hasSolution ? "wrong" : "full";
  }

  get isLocked() {
    return this.status === "solved";
  }

  /** How much of the solver's work is done, from 0 to 1. */
  get progress() {
    const cells = this.puzzle.open.filter((cell) => !this.puzzle.cells[cell].given);
    return cells.filter((cell) => this.isFilled(cell)).length / (cells.length || 1);
  }

  /** Returns the first cell that changed back, or -1. */
  undo() {
    return this.isLocked ? -1 : this.#apply(this.#history.undo(this.squares));
  }

  redo() {
    return this.isLocked ? -1 : this.#apply(this.#history.redo(this.squares));
  }

  /**
   * A group of alternatives stands or falls together, by which the solver has more letters of.
   * @param {number} cell
   * @param {string} text What the cell holds, or is about to.
   */
  answer(cell, text = this.text(cell)) {
    const { cells, alternatives } = this.puzzle;
    for (const group of alternatives) {
      const own = group.find(([other]) => other === cell);
      let lead = 0;
      for (const [other, letters] of own ? group : []) {
        const written = other === cell ? text : this.text(other);
        if (written === letters) lead += 1;
        if (written === cells[other].solution) lead -= 1;
      }
      if (own && lead > 0) return own[1];
    }
    return cells[cell].solution ?? "";
  }

  /** @param {number} cell The setter may have corrected its answer since it was checked. */
  #withoutStaleVerdict(cell) {
    const { text, marks } = this.squares[cell];
    if (marks.length === 0 || !this.puzzle.isKnown(cell)) return this.squares[cell];
    const stale = this.isRight(cell) ? "wrong" : "right";
    return { text, marks: marks.filter((mark) => mark !== stale) };
  }

  /**
   * @param {number} cell
   * @param {string} text
   */
  #accepts(cell, text) {
    const answer = this.answer(cell, text);
    return text === answer || (this.puzzle.takesFirstLetter && text === splitLetters(answer)[0]);
  }

  /**
   * @param {number[]} cells
   * @param {(square: Square, cell: number) => Square} change
   * @param {Effect} [effect]
   */
  #edit(cells, change, effect) {
    this.#take(this.isLocked ? [] : this.#changes(cells, change), effect);
  }

  /**
   * @param {number[]} cells
   * @param {(square: Square, cell: number) => Square} change
   */
  #changes(cells, change) {
    /** @type {Map<number, Square>} */
    const squares = new Map();
    for (const cell of cells) {
      if (squares.has(cell) || this.puzzle.cells[cell].given) continue;
      const square = change(this.squares[cell], cell);
      for (const each of [cell, ...this.puzzle.tieOf(cell)]) squares.set(each, square);
    }
    return [...squares]
      .map(([cell, after]) => ({ cell, before: this.squares[cell], after }))
      .filter(({ before, after }) => !sameSquare(before, after));
  }

  /**
   * @param {Step["changes"]} changes
   * @param {Effect} [effect]
   */
  #take(changes, effect) {
    if (changes.length === 0 && !effect) return;
    this.#history.record({ changes, effect });
    this.#apply({ changes, effect });
  }

  /** @param {Step} step */
  #apply({ changes, effect }) {
    effect?.apply();
    for (const { cell, after } of changes) this.squares[cell] = after;
    if (changes.length > 0) this.onEdit(changes.map(({ cell }) => cell));
    return changes[0]?.cell ?? -1;
  }
}
