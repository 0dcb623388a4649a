// The solver's moves, each a change to the game and a step of the cursor.

import { splitLetters } from "../core/letters.js";
import { Cursor } from "./cursor.js";

/**
 * @import { Game, Mark } from "./game.js"
 * @import { Alphabet } from "../core/letters.js"
 *
 * @typedef {"cell" | "word" | "puzzle"} Scope
 * @typedef {{pencil?: boolean, autocheck?: boolean, skipFilled?: boolean}} Manner
 */

/** @type {Record<string, Mark>} */
const DIAGRAM_KEYS = { ".": "block", "|": "bar-right", _: "bar-below" };

export class Solver {
  /** The cell last typed in and where that left the cursor, for a vowel sign to join it. */
  #typed = { cell: -1, cursor: -1 };

  /**
   * @param {Game} game
   * @param {Alphabet} alphabet
   * @param {Manner} manner Read at each move, so its owner can change it.
   */
  constructor(game, alphabet, manner) {
    this.game = game;
    this.alphabet = alphabet;
    this.manner = manner;
    this.cursor = new Cursor(game);
  }

  /** @param {string} text One letter or several, each of which takes a cell. */
  type(text) {
    for (const letter of splitLetters(this.alphabet.normalise(text).replace(/\s/g, ""))) {
      const { game, cursor } = this;
      const before = this.#typed.cursor === cursor.cell ? game.text(this.#typed.cell) : "";
      if (letter in DIAGRAM_KEYS && game.puzzle.cells[cursor.cell].diagramless) {
        this.mark(DIAGRAM_KEYS[letter]);
      } else if (before && splitLetters(before + letter).length === 1) {
        game.write(this.#typed.cell, (before + letter).normalize("NFC"), this.manner);
      } else {
        this.enter(letter);
      }
    }
  }

  /** @param {string} text All for the current cell, as a rebus is. */
  enter(text) {
    const { cell } = this.cursor;
    const wasBlock = this.game.has(cell, "block");
    this.game.write(cell, this.alphabet.normalise(text).trim(), this.manner);
    if (wasBlock) this.cursor.moveTo(cell);
    if (text) this.cursor.advance(this.manner.skipFilled);
    this.#typed = { cell, cursor: this.cursor.cell };
  }

  /** @param {Mark} mark A block or a bar of a diagramless grid. */
  mark(mark) {
    const { cell } = this.cursor;
    this.game.toggle(cell, mark);
    if (mark === "block" && this.game.has(cell, mark)) this.cursor.advance();
    this.cursor.moveTo(this.cursor.cell);
  }

  backspace() {
    const { game, cursor } = this;
    if (!game.isFilled(cursor.cell) || game.puzzle.cells[cursor.cell].given) cursor.retreat();
    game.write(cursor.cell, "");
  }

  /** @param {string} text A jotted answer, to write along the current track from its start. */
  writeWord(text) {
    const parts = text.trim().split(/\s+/);
    const { cells } = this.cursor.track;
    const letters =
      parts.length === cells.length ? parts : splitLetters(text.replace(/[\s,.'’-]/g, ""));
    letters.slice(0, cells.length).forEach((letter, index) => {
      this.game.write(cells[index], this.alphabet.normalise(letter), this.manner);
    });
  }

  /** @param {Scope} scope */
  cellsOf(scope) {
    if (scope === "puzzle") return this.game.puzzle.open;
    return scope === "word" ? this.cursor.word : [this.cursor.cell];
  }

  undo() {
    this.#revisit(this.game.undo());
  }

  redo() {
    this.#revisit(this.game.redo());
  }

  /** @param {number} cell */
  #revisit(cell) {
    if (cell >= 0) this.cursor.moveTo(cell);
  }
}
