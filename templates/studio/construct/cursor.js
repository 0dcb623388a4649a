// Where the constructor is in the grid, and what is selected. Unlike a solver, they visit blocks.

/** @import { Draft } from "./draft.js" */

export class Cursor {
  /** Not an index, so that it stays where it is when the grid is resized. */
  #position = [0, 0];
  /** @type {"across" | "down"} */
  axis = "across";
  /** The clue of an entry that was chosen by name, which may bend or have no cells. */
  #chosen = "";
  /** @type {Set<number>} */
  selection = new Set();
  /** @type {{corner: number, kept: number[]} | undefined} Of the rectangle being selected. */
  #stretch;
  moves = 0;
  onChange = () => {};

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  get cell() {
    const { puzzle } = this.draft;
    const [row, column] = this.#position;
    return puzzle.cellAt(Math.min(row, puzzle.height - 1), Math.min(column, puzzle.width - 1));
  }

  /** Its index, or -1. */
  get entry() {
    const { puzzle, data } = this.draft;
    const { cell } = this;
    const chosen = data.entries.findIndex(({ key }) => `${key.clue}` === this.#chosen);
    const cells = puzzle.entries[chosen]?.cells;
    if (cells && (cells.length === 0 || cells.includes(cell))) return chosen;
    const here = puzzle.entriesAt[cell];
    return (
      here.find((each) => puzzle.axisAt(puzzle.entries[each].cells, cell) === this.axis) ??
      here[0] ??
      -1
    );
  }

  get entryCells() {
    return this.draft.puzzle.entries[this.entry]?.cells ?? [];
  }

  /** What an edit of cells applies to. */
  get targets() {
    return this.selection.size > 0 ? [...this.selection] : [this.cell];
  }

  /** The rows and columns from one letter to the next. */
  get step() {
    return this.axis === "down" ? [1, 0] : [0, this.draft.puzzle.rightToLeft ? -1 : 1];
  }

  /**
   * The cell that is next along the axis, or -1.
   * @param {number} cell
   * @param {number} [count]
   */
  after(cell, count = 1) {
    const [rows, columns] = this.step;
    return this.draft.puzzle.offset(cell, rows * count, columns * count);
  }

  /** @param {number} cell Off the grid, the cursor stays. */
  moveTo(cell) {
    if (cell >= 0) this.#position = this.draft.puzzle.position(cell);
    if (!this.entryCells.includes(cell)) this.#chosen = "";
    this.select([]);
  }

  /** @param {number} count Along the entry, as far as its end; outside one, along the axis. */
  advance(count) {
    const cells = this.entryCells;
    if (cells.length === 0) return this.moveTo(this.after(this.cell, count));
    this.goToEntry(this.entry, cells[cells.indexOf(this.cell) + count] ?? this.cell);
  }

  turn() {
    this.axis = this.axis === "across" ? "down" : "across";
    this.#chosen = "";
    this.moves += 1;
    this.onChange();
  }

  /**
   * @param {number} entry
   * @param {number} [cell] By default its first.
   */
  goToEntry(entry, cell = this.draft.puzzle.entries[entry]?.cells[0] ?? this.cell) {
    const { puzzle, data } = this.draft;
    if (!data.entries[entry]) return;
    const axis = puzzle.axisAt(puzzle.entries[entry].cells, cell);
    if (axis !== "other") this.axis = axis;
    this.#position = puzzle.position(cell);
    this.#chosen = `${data.entries[entry].key.clue}`;
    this.select([]);
  }

  /**
   * @param {1 | -1} way
   * @param {(entry: number) => boolean} [isWanted] If none is, any entry will do.
   */
  goToNextEntry(way, isWanted = () => true) {
    const { length } = this.draft.data.entries;
    const from = this.entry < 0 && way < 0 ? 0 : this.entry;
    const others = Array.from(
      { length: length - 1 },
      (_, n) => (from + way * (n + 1) + length) % length,
    );
    this.goToEntry(others.find(isWanted) ?? others[0] ?? 0);
  }

  /** @param {number[]} cells */
  select(cells) {
    this.selection = new Set(cells);
    this.#stretch = undefined;
    this.moves += 1;
    this.onChange();
  }

  /** @param {number} cell The corner of a rectangle to select besides what is selected. */
  addRectangleAt(cell) {
    this.#stretch = { corner: cell, kept: [...this.selection] };
    this.stretchTo(cell);
  }

  /** @param {number} cell */
  stretchTo(cell) {
    if (cell < 0) return;
    const { puzzle } = this.draft;
    this.#stretch ??= { corner: this.cell, kept: [] };
    const corners = [puzzle.position(this.#stretch.corner), puzzle.position(cell)];
    const isInside = (/** @type {number} */ each) =>
      puzzle
        .position(each)
        .every((x, axis) => (x - corners[0][axis]) * (x - corners[1][axis]) <= 0);
    this.selection = new Set([...this.#stretch.kept, ...[...puzzle.cells.keys()].filter(isInside)]);
    this.#position = corners[1];
    this.moves += 1;
    this.onChange();
  }
}
