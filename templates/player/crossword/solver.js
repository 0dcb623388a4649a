// The solver's moves, each a change to the game and a step of the cursor.

import { splitLetters } from "../core/letters.js";
import { Cursor } from "./cursor.js";
import { numberIn } from "./diagram.js";

/**
 * @import { Bar, Game } from "./game.js"
 * @import { Alphabet } from "../core/letters.js"
 *
 * @typedef {"cell" | "word" | "puzzle"} Scope
 * @typedef {{pencil?: boolean, autocheck?: boolean, skipFilled?: boolean}} Manner
 */

/** @type {Record<string, "block" | Bar>} */
const DIAGRAM_KEYS = { ".": "block", "|": "bar-right", _: "bar-below" };
/** In a jotting, a letter that the solver does not know yet. */
const UNKNOWN_LETTER = "?";

export class Solver {
  /** The cell last typed in and where that left the cursor, for a vowel sign to join it. */
  #typed = { cell: -1, cursor: -1 };
  /** @type {(key: string, values?: Record<string, string | number>) => void} Hears why a move was not made. */
  onRefusal = () => {};
  /** @type {Manner} The solver's preferences, which are read at each move. */
  manner = {};

  /**
   * @param {Game} game
   * @param {Alphabet} alphabet
   * @param {Cursor} [cursor]
   */
  constructor(game, alphabet, cursor = new Cursor(game)) {
    this.game = game;
    this.alphabet = alphabet;
    this.cursor = cursor;
  }

  /** @param {string} text One letter or several, each of which takes a cell. */
  type(text) {
    const { game, cursor, alphabet } = this;
    for (const letter of splitLetters(alphabet.normalise(text).replace(/\s/g, ""))) {
      if (game.isLocked) return;
      const before = this.#typed.cursor === cursor.cell ? game.text(this.#typed.cell) : "";
      const { diagramless } = game.puzzle.cells[cursor.cell];
      if (diagramless && letter in DIAGRAM_KEYS) {
        this.mark(DIAGRAM_KEYS[letter]);
      } else if (diagramless && /\d/.test(letter) && !alphabet.uses(letter)) {
        this.number(numberIn(game.squares[cursor.cell].marks) + letter);
      } else if (before && splitLetters(before + letter).length === 1) {
        game.write(this.#typed.cell, (before + letter).normalize("NFC"), this.manner);
      } else if (this.#allows([letter])) {
        this.#put(letter);
      }
    }
  }

  /** @param {string} text All for the current cell. Unknown answers may hold any sign this way. */
  enterRebus(text) {
    const { alphabet } = this;
    const letters = alphabet.normalise(alphabet.uses(" ") ? text.trim() : text.replace(/\s/g, ""));
    if (!alphabet.isWhole || this.#allows(splitLetters(letters))) this.#put(letters);
  }

  /** @param {"block" | Bar} mark Of a diagramless grid. */
  mark(mark) {
    const { cell } = this.cursor;
    this.game.toggle(cell, mark);
    if (mark === "block" && this.game.has(cell, mark)) this.cursor.advance();
    this.cursor.moveTo(this.cursor.cell);
  }

  /** @param {string} text For the current square of a diagramless grid; empty for none. */
  number(text) {
    const number = text.trim().toUpperCase().replace(/^0+/, "");
    if (/^[\p{L}\p{N}]{0,4}$/u.test(number)) this.game.number(this.cursor.cell, number);
    else this.onRefusal("not_a_number");
  }

  /** The current square's number, or else the one after the highest that comes before it. */
  get suggestedNumber() {
    const { game, cursor } = this;
    const numbers = game.puzzle.cells.slice(0, cursor.cell).map(({ label, label_hidden }, cell) => {
      return Number(numberIn(game.squares[cell].marks) || (!label_hidden && label)) || 0;
    });
    const highest = numbers.reduce((a, b) => Math.max(a, b), 0);
    return numberIn(game.squares[cursor.cell].marks) || String(highest + 1);
  }

  backspace() {
    const { game, cursor } = this;
    if (game.isLocked) return;
    if (game.puzzle.cells[cursor.cell].given || !this.#canErase(cursor.cell)) cursor.retreat();
    this.erase();
  }

  /** The current square's letter, or if it has none, the number that the solver gave it. */
  erase() {
    const { game, cursor } = this;
    if (game.isFilled(cursor.cell)) game.write(cursor.cell, "");
    else game.number(cursor.cell, "");
  }

  /**
   * Write a jotted answer along the current track from its start, if it fits.
   * @param {string} text
   */
  writeWord(text) {
    const { game, alphabet } = this;
    const { cells } = this.cursor.track;
    const parts = alphabet.normalise(text).trim().split(/\s+/).filter(Boolean);
    const letters =
      parts.length === cells.length ? parts : splitLetters(parts.join("").replace(/[,.'’-]/g, ""));
    if (letters.length !== cells.length) {
      return this.onRefusal("wrong_length", { count: letters.length, total: cells.length });
    }
    const texts = new Map(cells.map((cell, index) => [cell, letters[index]]));
    for (const [cell, letter] of texts) {
      if (letter === UNKNOWN_LETTER) {
        texts.delete(cell);
      } else if (game.puzzle.cells[cell].given && letter !== game.text(cell)) {
        return this.onRefusal("clashes_with_given", { letter: game.text(cell) });
      }
    }
    if (this.#allows([...texts.values()].flatMap(splitLetters))) game.writeAll(texts, this.manner);
  }

  /** @param {Scope} scope */
  cellsOf(scope) {
    if (scope === "puzzle") return this.cursor.everything;
    return scope === "word" ? this.cursor.word : [this.cursor.cell];
  }

  undo() {
    this.#revisit(this.game.undo());
  }

  redo() {
    this.#revisit(this.game.redo());
  }

  /** @param {string} text */
  #put(text) {
    const { cell } = this.cursor;
    const wasBlock = this.game.has(cell, "block");
    this.game.write(cell, text, this.manner);
    if (wasBlock) this.cursor.moveTo(cell);
    if (text) this.cursor.advance(this.manner.skipFilled);
    this.#typed = { cell, cursor: this.cursor.cell };
  }

  /** @param {string[]} letters */
  #allows(letters) {
    const letter = letters.find((each) => !this.alphabet.allows(each));
    if (letter) this.onRefusal(this.alphabet.isWhole ? "not_in_grid" : "sign_by_rebus", { letter });
    return !letter;
  }

  /** @param {number} cell */
  #canErase(cell) {
    return this.game.isFilled(cell) || numberIn(this.game.squares[cell].marks) !== "";
  }

  /** @param {number} cell */
  #revisit(cell) {
    if (cell >= 0) this.cursor.moveTo(cell);
  }
}
