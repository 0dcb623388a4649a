// A word search and what the solver has found, all of which is kept in the progress's fields.

import { comparable } from "../core/letters.js";
import { GIVEN_UP } from "../core/progress.js";

/**
 * @import { Saved } from "../core/progress.js"
 * @import { Fit } from "../core/puzzle-progress.js"
 * @import { Status } from "../crossword/game.js"
 *
 * @typedef {object} Word
 * @property {string} letters Empty if only its clue is known.
 * @property {number[]} cells Empty if the solution is withheld.
 *
 * @typedef {object} SearchData
 * @property {number} width
 * @property {string[]} letters Row by row; empty outside the shape.
 * @property {Word[]} words
 * @property {{text: string, cells: number[]} | null} message
 * @property {string} [messageQuestion] The field that asked for the message while it was withheld.
 * @property {boolean} [hasWithheldQuestions]
 *
 * @typedef {Record<string, string>} Changes To the fields. An empty value empties one.
 */

const HINTS_BEFORE_THE_WORD = 2;

export class WordSearchGame {
  /** @type {Record<string, string>} Words go by their letters, so a corrected list keeps them. */
  fields = {};

  /** @param {SearchData} data */
  constructor({ width, letters, words, message, messageQuestion, hasWithheldQuestions }) {
    this.width = width;
    this.height = letters.length / width;
    this.letters = letters;
    this.words = words;
    this.message = message;
    this.messageQuestion = messageQuestion;
    this.hasWithheldQuestions = hasWithheldQuestions;
    /** Whether every word is known, so that a ring is either right or wrong. */
    this.canJudge = words.every((word) => word.letters);
  }

  /** @param {number} cell */
  position(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  /** @param {number[]} cells */
  spell(cells) {
    return cells.map((cell) => this.letters[cell]).join("");
  }

  /**
   * The cells from one to another; none unless they are in line, or the ends of a winding word.
   * @param {number} from
   * @param {number} to
   */
  between(from, to) {
    const isEnd = (/** @type {number} */ cell) => cell === from || cell === to;
    const word = this.words.find(
      ({ cells }) => from !== to && isEnd(cells[0]) && isEnd(cells[cells.length - 1]),
    );
    if (word) return word.cells[0] === from ? word.cells : [...word.cells].reverse();
    const [[top, left], [bottom, right]] = [this.position(from), this.position(to)];
    const [rows, columns] = [bottom - top, right - left];
    if (rows && columns && Math.abs(rows) !== Math.abs(columns)) return [];
    const step = Math.sign(rows) * this.width + Math.sign(columns);
    const length = Math.max(Math.abs(rows), Math.abs(columns)) + 1;
    const cells = Array.from({ length }, (_, n) => from + n * step);
    return cells.every((cell) => this.letters[cell]) ? cells : [];
  }

  /**
   * The end of the line from a cell that comes nearest to a point, as fingers wander.
   * @param {number} from
   * @param {number} rows How far the point is from that cell's centre.
   * @param {number} columns
   */
  snap(from, rows, columns) {
    const angle = (Math.round(Math.atan2(rows, columns) / (Math.PI / 4)) * Math.PI) / 4;
    const [down, along] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
    let [row, column] = this.position(from);
    let left = Math.round((rows * down + columns * along) / (down * down + along * along));
    for (; left > 0 && this.cellAt(row + down, column + along) >= 0; left -= 1) {
      [row, column] = [row + down, column + along];
    }
    return this.cellAt(row, column);
  }

  /**
   * -1 where there is no letter.
   * @param {number} row
   * @param {number} column
   */
  cellAt(row, column) {
    const cell = row * this.width + column;
    return column >= 0 && column < this.width && this.letters[cell] ? cell : -1;
  }

  /**
   * The words that some cells spell, either way round.
   * @param {number[]} cells
   */
  wordsAt(cells) {
    const ways = [this.spell(cells), this.spell([...cells].reverse())];
    return this.words.filter(({ letters }) => letters && ways.includes(letters));
  }

  /**
   * What ringing some cells changes. Where answers are withheld, any ring may come and go; once
   * they are published, a wrong one can still go.
   * @param {number[]} cells
   * @returns {Changes}
   */
  ring(cells) {
    const ends = this.#ends(cells);
    const words = this.wordsAt(cells);
    if (words.length === 0 && (!this.canJudge || this.fields[`ring ${ends}`])) {
      return { [`ring ${ends}`]: this.fields[`ring ${ends}`] ? "" : ends };
    }
    return Object.fromEntries(words.map(({ letters }) => [`found ${letters}`, ends]));
  }

  /**
   * Where the solver has ringed a word; nowhere if they have not.
   * @param {Word} word
   */
  found(word) {
    if (!this.fields[`found ${word.letters}`]) {
      const made = word.letters ? this.#freeRings : [];
      return made.find((cells) => this.wordsAt(cells).includes(word)) ?? [];
    }
    const cells = this.#cells(this.fields[`found ${word.letters}`]);
    return this.wordsAt(cells).includes(word) ? cells : word.cells;
  }

  /** One for each word, and then those that cannot be judged. */
  get rings() {
    return [...this.words.map((word) => this.found(word)), ...(this.canJudge ? [] : this.#strays)];
  }

  /** Those not yet found, whose place the page knows. */
  get wordsLeft() {
    return this.words.filter((word) => word.cells.length > 0 && !this.found(word).length);
  }

  get wrongRings() {
    return this.canJudge ? this.#strays : [];
  }

  /** What the solver has typed for the message, before or after it was published. */
  get final() {
    return this.fields.final ?? this.fields[this.messageQuestion ?? ""] ?? "";
  }

  /**
   * @param {string} text
   * @returns {Changes}
   */
  writeFinal(text) {
    const { messageQuestion } = this;
    const wasAsked = messageQuestion && this.fields[messageQuestion];
    return wasAsked ? { final: text, [messageQuestion]: "" } : { final: text };
  }

  get count() {
    return Math.min(this.rings.filter((cells) => cells.length > 0).length, this.words.length);
  }

  get isAllFound() {
    return this.count > 0 && this.count === this.words.length;
  }

  get isMessageRight() {
    const ways = this.message ? [this.message.text, this.spell(this.message.cells)] : [];
    return ways.map(comparable).includes(comparable(this.final));
  }

  /** @returns {Status} */
  get status() {
    if (!this.isAllFound) {
      const isFull = this.count + this.wrongRings.length >= this.words.length;
      return isFull && this.wrongRings.length > 0 ? "wrong" : "open";
    }
    if (this.message && !this.isMessageRight) {
      const isFull = comparable(this.final).length >= comparable(this.message.text).length;
      return isFull ? "wrong" : "open";
    }
    return this.canJudge && !this.hasWithheldQuestions ? "solved" : "full";
  }

  get progress() {
    const last = this.status === "solved" || this.status === "full" ? 1 : 0;
    return (this.count + last) / (this.words.length + 1);
  }

  /**
   * Whether saved rings were made on this word search, for a record that does not say.
   * @param {Saved} saved
   * @returns {Fit}
   */
  fit({ letters, fields }) {
    if (Object.keys(letters).length > 0) return "no";
    const found = Object.keys(fields).filter((name) => name.startsWith("found "));
    const listed = found.filter((name) => this.words.some((w) => name === `found ${w.letters}`));
    if (this.canJudge && found.length - listed.length > Math.max(1, found.length / 2)) return "no";
    const inPlace = listed.filter((name) =>
      this.wordsAt(this.#cells(fields[name])).some((word) => name === `found ${word.letters}`),
    );
    return inPlace.length > found.length / 2 ? "yes" : "unknown";
  }

  get wasHelped() {
    return Object.keys(this.fields).some((name) => name.startsWith("hints "));
  }

  /** @param {Word} word */
  hintsTaken(word) {
    return Number(this.fields[`hints ${word.letters}`] ?? 0);
  }

  /**
   * Its first letter, then its last, then the word.
   * @param {Word} word
   * @returns {Changes}
   */
  hint(word) {
    const taken = this.hintsTaken(word);
    const more = { [`hints ${word.letters}`]: String(taken + 1) };
    return taken < HINTS_BEFORE_THE_WORD ? more : { ...more, ...this.ring(word.cells) };
  }

  /** @returns {Changes} */
  reveal() {
    const rings = this.wordsLeft.map(({ cells }) => this.ring(cells));
    const wrong = this.wrongRings.map((cells) => this.ring(cells));
    const final = this.writeFinal(this.message?.text ?? "");
    return Object.assign({ [GIVEN_UP]: "1" }, final, ...rings, ...wrong);
  }

  /** @returns {Changes} Everything goes but the notes. */
  clear() {
    const own = Object.keys(this.fields).filter((name) => name !== "notes");
    return Object.fromEntries(own.map((name) => [name, ""]));
  }

  /** The rings that were made while the words were withheld. */
  get #freeRings() {
    const free = Object.entries(this.fields).filter(([name]) => name.startsWith("ring "));
    return free.map(([, ends]) => this.#cells(ends)).filter((cells) => cells.length > 0);
  }

  /** Those of them that are no word that the page knows. */
  get #strays() {
    return this.#freeRings.filter((cells) => this.wordsAt(cells).length === 0);
  }

  /** @param {number[]} cells */
  #ends(cells) {
    const ends = [cells[0], cells[cells.length - 1]].sort((a, b) => a - b);
    return ends.map((cell) => this.position(cell).join()).join(" ");
  }

  /** @param {string} ends */
  #cells(ends) {
    const [top, left, bottom, right] = ends.split(/[ ,]/).map(Number);
    const [from, to] = [this.cellAt(top, left), this.cellAt(bottom, right)];
    return from < 0 || to < 0 ? [] : this.between(from, to);
  }
}
