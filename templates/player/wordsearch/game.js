// A word search and what the solver has found, all of which is kept in the progress's fields.

/**
 * @typedef {object} Word
 * @property {string} letters Empty if only its clue is known.
 * @property {number[]} cells Empty if the solution is withheld.
 *
 * @typedef {object} SearchData
 * @property {number} width
 * @property {string[]} letters Row by row; empty outside the shape.
 * @property {Word[]} words
 * @property {{text: string, cells: number[]} | null} message
 *
 * @typedef {Record<string, string>} Changes To the fields. An empty value empties one.
 */

const HINTS_BEFORE_THE_WORD = 2;

/** @param {string} text */
const comparable = (text) =>
  text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "")
    .toUpperCase();

export class WordSearchGame {
  /** @type {Record<string, string>} Words go by their letters, so a corrected list keeps them. */
  fields = {};

  /** @param {SearchData} data */
  constructor({ width, letters, words, message }) {
    this.width = width;
    this.height = letters.length / width;
    this.letters = letters;
    this.words = words;
    this.message = message;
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
    if (word) return word.cells[0] === from ? word.cells : word.cells.toReversed();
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
    const ways = [this.spell(cells), this.spell(cells.toReversed())];
    return this.words.filter(({ letters }) => letters && ways.includes(letters));
  }

  /**
   * What ringing some cells changes. Where answers are withheld, any ring may come and go.
   * @param {number[]} cells
   * @returns {Changes}
   */
  ring(cells) {
    const ends = this.#ends(cells);
    const words = this.wordsAt(cells);
    if (words.length === 0 && this.words.some(({ letters }) => !letters)) {
      return { [`ring ${ends}`]: this.fields[`ring ${ends}`] ? "" : ends };
    }
    return Object.fromEntries(words.map(({ letters }) => [`found ${letters}`, ends]));
  }

  /**
   * Where the solver has ringed a word; nowhere if they have not.
   * @param {Word} word
   */
  found(word) {
    if (!this.fields[`found ${word.letters}`]) return [];
    const cells = this.#cells(this.fields[`found ${word.letters}`]);
    return this.wordsAt(cells).includes(word) ? cells : word.cells;
  }

  get rings() {
    const free = Object.entries(this.fields).filter(([name]) => name.startsWith("ring "));
    return [
      ...this.words.map((word) => this.found(word)),
      ...free.map(([, ends]) => this.#cells(ends)),
    ];
  }

  get count() {
    return Math.min(this.rings.filter((cells) => cells.length > 0).length, this.words.length);
  }

  get isAllFound() {
    return this.count > 0 && this.count === this.words.length;
  }

  get isMessageRight() {
    const ways = this.message ? [this.message.text, this.spell(this.message.cells)] : [];
    return ways.map(comparable).includes(comparable(this.fields.final ?? ""));
  }

  /** @returns {"open" | "full" | "solved"} "full" is for rings that cannot be checked. */
  get status() {
    if (!this.isAllFound || (this.message && !this.isMessageRight)) return "open";
    return this.words.every(({ letters }) => letters) ? "solved" : "full";
  }

  get progress() {
    const last = this.status === "open" ? 0 : 1;
    return (this.count + last) / (this.words.length + 1);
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
    const left = this.words.filter((word) => word.cells.length > 0 && !this.found(word).length);
    const rings = left.map(({ cells }) => this.ring(cells));
    return Object.assign({ "hints all": "1", final: this.message?.text ?? "" }, ...rings);
  }

  /** @returns {Changes} */
  clear() {
    const own = Object.keys(this.fields).filter((name) =>
      /^(found |ring |hints |final$)/.test(name),
    );
    return Object.fromEntries(own.map((name) => [name, ""]));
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
