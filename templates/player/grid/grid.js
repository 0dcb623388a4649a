// Draws the grid, and keeps it in step with the game.

import { add, Highlight, one } from "../core/dom.js";
import { splitLetters } from "../core/letters.js";
import { numberIn } from "../crossword/diagram.js";

/**
 * @import { Cursor } from "../crossword/cursor.js"
 * @import { Game } from "../crossword/game.js"
 * @import { Cell, Look } from "../crossword/puzzle.js"
 *
 * @typedef {{cells: number[], classes: string[], colour: string}} Nina
 */

/**
 * @param {HTMLElement} element
 * @param {Look} look
 */
function paint({ style }, { colour, text_colour, pencil_colour, wrong_colour, image }) {
  style.setProperty("--paper", colour ?? "");
  style.setProperty("--pen", text_colour ?? "");
  style.setProperty("--pencil", pencil_colour ?? "");
  style.setProperty("--wrong", wrong_colour ?? "");
  style.backgroundImage = image ? `url("${image}")` : "";
}

/**
 * A block that the solver has to find looks like any other cell.
 * @param {Cell} cell
 * @returns {Look}
 */
const unsolvedLook = (cell) =>
  cell.type && cell.diagramless ? { text_colour: cell.text_colour } : cell;

export class GridView {
  /** @type {HTMLElement[]} */
  cells = [];
  /** @type {Map<number, HTMLElement>} For the solver's own numbers. */
  #numbers = new Map();
  /** @type {Map<number, HTMLElement[]>} */
  #copies = new Map();
  #isSolved = false;
  #current = new Highlight("current");
  #word = new Highlight("in-word");
  #mentioned = new Highlight("mentioned");

  /**
   * @param {Game} game
   * @param {Nina[]} ninas
   */
  constructor(game, ninas) {
    this.game = game;
    const { puzzle } = game;
    const isBarred = puzzle.cells.some((cell) => cell.bars);
    one("#grid").classList.toggle("barred", isBarred);
    one("#grid").classList.toggle("right-to-left", puzzle.rightToLeft);
    const layers = Array.from({ length: puzzle.height / puzzle.depth }, () =>
      add("layer", one("#grid")),
    );
    puzzle.cells.forEach((cell, index) => {
      const element = add("cell", layers[puzzle.layer(index)]);
      element.dataset.cell = String(index);
      this.cells.push(element);
      add("letter", element);
      this.#decorate(element, cell, index);
    });
    for (const { cells, colour } of ninas) {
      for (const cell of cells) {
        add("nina", this.cells[cell]).style.cssText = `color: ${colour}; background: ${colour}33`;
      }
    }
    for (const cell of this.cells) cell.classList.toggle("decorated", cell.children.length > 1);
    this.showSquares(puzzle.open);
  }

  /**
   * Show some cells in one more place, where they can be picked as well.
   * @param {number[]} cells
   * @param {Element} parent
   * @param {string} className
   */
  addCopies(cells, parent, className) {
    const holder = add(`copies ${className}`, parent);
    holder.setAttribute("aria-hidden", "true");
    for (const cell of cells) {
      const copy = /** @type {HTMLElement} */ (
        holder.appendChild(this.cells[cell].cloneNode(true))
      );
      this.#copies.set(cell, [...(this.#copies.get(cell) ?? []), copy]);
    }
    return holder;
  }

  /** @param {number[]} cells Each one's element, and its copies. */
  elementsOf(cells) {
    return cells.flatMap((cell) => [this.cells[cell], ...(this.#copies.get(cell) ?? [])]);
  }

  /** @param {number[]} cells */
  showSquares(cells) {
    for (const cell of cells) {
      // A rebus that was solved by its first letter is shown whole.
      const text = this.#isSolved ? this.game.answer(cell) : this.game.text(cell);
      const number = this.#numbers.get(cell);
      if (number) number.textContent = numberIn(this.game.squares[cell].marks);
      for (const element of this.elementsOf([cell])) {
        const letter = /** @type {HTMLElement} */ (element.firstElementChild);
        letter.textContent = text;
        letter.dataset.length = String(
          text.length > 1 ? Math.min(splitLetters(text).length, 6) : 1,
        );
        element.dataset.marks = this.game.squares[cell].marks.join(" ");
      }
    }
  }

  /**
   * @param {boolean} isSolved
   * @param {boolean} showsPictures
   */
  showSolution(isSolved, showsPictures) {
    if (isSolved !== this.#isSolved) {
      this.#isSolved = isSolved;
      this.showSquares(this.game.puzzle.open);
    }
    this.game.puzzle.cells.forEach((cell, index) => {
      if (!cell.solved_look) return;
      const isShown = showsPictures || this.game.has(index, "revealed");
      paint(this.cells[index], isShown ? { ...cell, ...cell.solved_look } : unsolvedLook(cell));
    });
  }

  /** @param {Cursor} cursor */
  showCursor(cursor) {
    const { entries } = this.game.puzzle;
    const mentioned = (entries[cursor.entry]?.mentions ?? []).map((entry) => entries[entry]);
    this.#current.show(this.elementsOf([cursor.cell]));
    this.#word.show(this.elementsOf(cursor.track.cells));
    this.#mentioned.show(
      this.elementsOf(mentioned.flatMap(({ cells, loose }) => (loose ? [] : cells))),
    );
  }

  /**
   * @param {HTMLElement} element
   * @param {Cell} cell
   * @param {number} index
   */
  #decorate(element, cell, index) {
    const { puzzle } = this.game;
    const isDisguised = cell.type && cell.diagramless;
    element.classList.add(puzzle.isOpen(index) ? "light" : (cell.type ?? ""));
    element.classList.toggle("shaped", Boolean(cell.shaped));
    element.classList.toggle("given", Boolean(cell.given));
    element.classList.toggle("secret-block", Boolean(isDisguised));
    if (cell.colour || cell.text_colour || cell.image) paint(element, unsolvedLook(cell));
    if (cell.circle) add("circle", element);
    const corner = puzzle.rightToLeft ? "top-right" : "top-left";
    if (cell.diagramless) {
      // A number that the setter shows has the corner, so the solver's takes the opposite one.
      const free = cell.label && !cell.label_hidden ? "bottom-right" : corner;
      this.#numbers.set(index, add(`label own ${free}`, element));
    }
    if (cell.label) {
      add(`label main ${corner} ${cell.label_hidden ? "secret" : ""}`, element, cell.label);
    }
    for (const { corner, text } of cell.marks ?? []) add(`label ${corner}`, element, text);
    for (const side of cell.bars ?? []) add(`bar ${side}`, element);
    for (const side of cell.diagramless ? ["right", "below"] : []) add(`bar ${side} own`, element);
    for (const { side, hyphen } of cell.word_breaks ?? [])
      add(`${hyphen ? "hyphen" : "gap"} ${side}`, element);
  }
}
