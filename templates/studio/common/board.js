// The player's own grid, with its solution showing, sized to the room that it has.

import { Highlight, keepInView, one } from "../../player/core/dom.js";
import { Game } from "../../player/crossword/game.js";
import { Puzzle } from "../../player/crossword/puzzle.js";
import { GridView } from "../../player/grid/grid.js";
import { showDrawing } from "../../player/grid/shapes.js";

/** @import { BoardData } from "./types.js" */

const SMALLEST_CELL = 16;
const LARGEST_CELL = 60;
/** A grid that cannot be whole scrolls, and may as well be easy to read. */
const SCROLLED_CELL = 26;
/** The padding of `.sheet`, on both sides together, and the grid's last line. */
const FRAME = 8;

/** @type {Element | null} The rules of the last drawn grid, which must not touch the next. */
let drawingRules = null;

export class Board {
  /** @type {GridView | undefined} */
  #view;
  /** @type {BoardData["shape"] | undefined} */
  #shape;
  #design = "";
  /** @type {Map<string, Highlight>} */
  #highlights = new Map();
  onResize = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.box = one("#viewport", root);
    new ResizeObserver(() => this.#fit()).observe(this.box);
  }

  get cells() {
    return this.#view?.cells ?? [];
  }

  /**
   * Makes the cells anew if anything but their letters has changed. It has to be in the document,
   * where the player looks for its grid.
   * @param {BoardData} data
   */
  draw({ puzzle, shape, drawing }) {
    const cells = puzzle.cells.map((cell) => ({ ...cell, solution: "", given: false }));
    const design = JSON.stringify([cells, shape, drawing, puzzle.rightToLeft]);
    if (design === this.#design && !drawingRules) return;
    drawingRules?.remove();
    Object.assign(one("#grid"), { className: "", textContent: "" });
    this.#view = new GridView(new Game(new Puzzle({ ...puzzle, cells })), []);
    if (drawing) showDrawing(this.#view.cells, drawing);
    drawingRules = drawing ? document.head.lastElementChild : null;
    this.#design = drawing ? "" : design;
    this.#shape = shape;
    this.#highlights.clear();
    this.#fit();
  }

  /**
   * @param {string[]} letters By cell.
   * @param {Set<number>} [pencilled]
   */
  write(letters, pencilled = new Set()) {
    if (!this.#view) return;
    const { squares } = this.#view.game;
    const changed = letters.flatMap((text, cell) => {
      const isPencilled = pencilled.has(cell);
      const wasPencilled = squares[cell].marks.length > 0;
      if (squares[cell].text === text && wasPencilled === isPencilled) return [];
      squares[cell] = { text, marks: isPencilled ? ["pencil"] : [] };
      return [cell];
    });
    this.#view.showSquares(changed);
  }

  /**
   * Gives a class to these cells alone.
   * @param {string} className
   * @param {Iterable<number>} cells
   */
  mark(className, cells) {
    if (!this.#highlights.has(className)) this.#highlights.set(className, new Highlight(className));
    this.#highlights.get(className)?.show([...cells].flatMap((cell) => this.cells[cell] ?? []));
  }

  /** @param {number} cell */
  reveal(cell) {
    if (this.cells[cell]) keepInView(this.box, this.cells[cell], 2 * SCROLLED_CELL);
  }

  #fit() {
    if (!this.#shape) return;
    const { width, height, columns, abreast } = this.#shape;
    const { style } = this.box;
    style.setProperty("--aspect", String(width / height));
    const { offsetWidth, offsetHeight } = this.box;
    const room = Math.floor(
      Math.min((offsetWidth - FRAME) / width, (offsetHeight - FRAME) / height),
    );
    const cell = room < SMALLEST_CELL ? SCROLLED_CELL : Math.min(room, LARGEST_CELL);
    const bar = Math.max(3, Math.round(cell * 0.09));
    const measures = { columns, abreast, cell: `${cell}px`, bar: `${bar}px` };
    for (const [name, value] of Object.entries(measures))
      style.setProperty(`--${name}`, String(value));
    this.box.classList.toggle("zoomed", room < SMALLEST_CELL);
    this.onResize();
  }
}
