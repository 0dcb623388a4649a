// Where the solver is: a cell, the track that typing follows, and the clue in hand.

import { tracksAt } from "./tracks.js";

/**
 * @import { Game } from "./game.js"
 * @import { Axis } from "./puzzle.js"
 * @import { Track } from "./tracks.js"
 */

export class Cursor {
  /** The clue in hand, or -1. A loose one stays in hand while the solver looks for its place. */
  entry = -1;
  /** Whether the last thing picked was a loose clue, rather than somewhere in the grid. */
  isOnLooseClue = false;
  index = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.puzzle = game.puzzle;
    /** @type {Track} */
    this.track = { cells: this.puzzle.open.slice(0, 1), entry: -1, axis: "across" };
    this.follow(tracksAt(game, this.cell)[0], this.cell);
    const unfinished = this.puzzle.entries.findIndex((_, entry) => !this.#isFull(entry));
    if (this.puzzle.entries.length > 0) this.selectEntry(Math.max(unfinished, 0));
  }

  get cell() {
    return this.track.cells[this.index];
  }

  /** The cells that "word" means to Check, Reveal and Clear. */
  get word() {
    const secret = this.isOnLooseClue ? this.puzzle.entries[this.entry].cells : [];
    return secret.length > 0 ? secret : this.track.cells;
  }

  /** The cells that "puzzle" means to them. */
  get everything() {
    return this.puzzle.open;
  }

  /** The other entries through the current cell. */
  get crossings() {
    return this.puzzle.entriesAt[this.cell].filter((entry) => entry !== this.entry);
  }

  /**
   * Go to a cell, keeping as near to the present direction as it allows.
   * @param {number} cell
   * @param {Axis} [axis] The direction to prefer above all.
   */
  moveTo(cell, axis) {
    const { entries } = this.puzzle;
    const now = this.track;
    const nowAxis = now.entry < 0 ? now.axis : this.puzzle.axisAt(now.cells, this.cell);
    // Each of these outweighs all those after it.
    const merit = (/** @type {Track} */ track) =>
      8 * Number(track.axis === axis) +
      4 * Number(track.entry >= 0 && track.entry === now.entry) +
      2 * Number(track.entry >= 0 && entries[track.entry].list === entries[now.entry]?.list) +
      Number(track.axis === nowAxis);
    this.follow(tracksAt(this.game, cell).sort((a, b) => merit(b) - merit(a))[0], cell);
  }

  turn() {
    const tracks = tracksAt(this.game, this.cell);
    const { entry, axis } = this.track;
    const now = tracks.findIndex(
      (each) => each.entry === entry && (entry >= 0 || each.axis === axis),
    );
    this.follow(tracks[(now + 1) % tracks.length], this.cell);
  }

  /**
   * An arrow key: on to the next open cell that way, over any blocks.
   * @param {number} rows
   * @param {number} columns
   */
  step(rows, columns) {
    const cell = this.puzzle.towards(this.cell, rows, columns);
    this.moveTo(cell < 0 ? this.cell : cell, rows ? "down" : "across");
  }

  /**
   * @param {number} entry
   * @param {number} [from] The cell where the part of a linked entry that was picked starts.
   */
  selectEntry(entry, from) {
    const { cells, loose } = this.puzzle.entries[entry];
    if (!loose) {
      const rest = cells.slice(Math.max(cells.indexOf(from ?? -1), 0));
      const cell = rest.find((each) => !this.game.isFilled(each)) ?? rest[0];
      this.follow({ cells, entry, axis: this.puzzle.axisAt(cells, cell) }, cell);
    } else if (this.track.entry >= 0) {
      this.track = { ...this.track, entry: -1 };
    }
    this.entry = entry;
    this.isOnLooseClue = loose;
  }

  /**
   * @param {1 | -1} step
   * @param {boolean} [skipFilled]
   */
  nextEntry(step, skipFilled) {
    const count = this.puzzle.entries.length;
    const from = this.entry < 0 ? Math.min(-step, 0) : this.entry;
    const ahead = Array.from({ length: count }, (_, n) => (from + step * (n + 1) + count) % count);
    const unfinished = skipFilled ? ahead.find((entry) => !this.#isFull(entry)) : undefined;
    if (count > 0) this.selectEntry(unfinished ?? ahead[0]);
  }

  /** @param {boolean} [skipFilled] */
  advance(skipFilled) {
    const { cells } = this.track;
    const isEmpty = (/** @type {number} */ cell) => !this.game.isFilled(cell);
    const ahead = cells.findIndex((cell, index) => index > this.index && isEmpty(cell));
    const empty = ahead < 0 ? cells.findIndex(isEmpty) : ahead;
    this.index = skipFilled && empty >= 0 ? empty : Math.min(this.index + 1, cells.length - 1);
    this.isOnLooseClue = false;
  }

  /** Back one cell, and from an entry's first cell to the last of the entry before. */
  retreat() {
    if (this.index > 0) {
      this.index -= 1;
    } else if (this.track.entry > 0 && !this.puzzle.entries[this.entry - 1].loose) {
      this.selectEntry(this.entry - 1);
      this.end();
    }
  }

  home() {
    this.index = 0;
  }

  end() {
    this.index = this.track.cells.length - 1;
  }

  /** @param {number} entry */
  #isFull(entry) {
    const { cells, loose } = this.puzzle.entries[entry];
    return !loose && cells.every((cell) => this.game.isFilled(cell));
  }

  /**
   * @param {Track} track
   * @param {number} cell
   */
  follow(track, cell) {
    const keepsClue = track.entry < 0 && this.puzzle.entries[this.entry]?.loose;
    this.entry = keepsClue ? this.entry : track.entry;
    this.track = track;
    this.index = track.cells.indexOf(cell);
    this.isOnLooseClue = false;
  }
}
