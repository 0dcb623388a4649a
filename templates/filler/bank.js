// A site's answers and clues, as `generators/endless/packing.py` packs them. A word is known by its
// number in the bank.

/**
 * @typedef {object} Packed
 * @property {string} separators Between entries, between an entry's parts, and before an enumeration.
 * @property {string} language
 * @property {boolean} rightToLeft
 * @property {string} alphabet
 * @property {string} entries Each is a weight, an answer with a character a cell, and its clues.
 * @property {Record<string, string>} clusters The letters that those characters stand for, if others.
 * @property {string} clashes Groups of words of which a grid may have only one.
 * @property {Record<string, {patterns: string[], showsLengths: boolean}>} sizes
 *
 * @typedef {{text: string, enumeration: string}} Clue
 *
 * @typedef {object} WordsOfLength
 * @property {number[]} words
 * @property {Uint16Array} letters Those of each word in turn, by their place in the alphabet.
 * @property {number} span How many integers a set of these words takes, at a bit for each.
 * @property {Int32Array} having For each position and each letter, the set of words that have it there.
 */

export class Bank {
  /** @type {Map<number, WordsOfLength>} */
  #indexed = new Map();
  /** @type {number[][]} */
  #byLength = [];
  /** @type {number[][]} The groups that each word is in. */
  clashes = [];

  /** @param {Packed} packed */
  constructor(packed) {
    this.packed = packed;
    this.entries = packed.entries.split(packed.separators[0]);
    this.answers = this.entries.map((entry) => entry.slice(1, entry.indexOf(packed.separators[1])));
    this.alphabet = new Map([...packed.alphabet].map((letter, place) => [letter, place]));
    this.answers.forEach((answer, word) => {
      this.#byLength[answer.length] ??= [];
      this.#byLength[answer.length].push(word);
    });
    let first = 0;
    packed.clashes
      .split(" ")
      .filter(Boolean)
      .forEach((steps, group) => {
        const [lead, ...rest] = steps.split(",").map((step) => Number.parseInt(step, 36));
        first += lead;
        let word = first;
        for (const step of [0, ...rest]) {
          word += step;
          this.clashes[word] ??= [];
          this.clashes[word].push(group);
        }
      });
  }

  /** @param {number} word How many times as welcome it is as the least welcome. */
  weightOf(word) {
    return 1 << Number(this.entries[word][0]);
  }

  /** @param {number} word By cell. */
  lettersOf(word) {
    return [...this.answers[word]].map((each) => this.packed.clusters[each] ?? each);
  }

  /**
   * @param {number} word
   * @returns {Clue[]} The first is the one that the search allows for.
   */
  cluesOf(word) {
    const { separators } = this.packed;
    return this.entries[word]
      .split(separators[1])
      .slice(1)
      .map((clue) => {
        const [text, enumeration = ""] = clue.split(separators[2]);
        return { text, enumeration };
      });
  }

  /** @param {number} length */
  ofLength(length) {
    const indexed = this.#indexed.get(length) ?? this.#index(length);
    this.#indexed.set(length, indexed);
    return indexed;
  }

  /** @param {number} length */
  #index(length) {
    const words = this.#byLength[length];
    const span = (words.length + 31) >> 5;
    const letters = new Uint16Array(words.length * length);
    const having = new Int32Array(length * this.alphabet.size * span);
    words.forEach((word, place) => {
      for (let position = 0; position < length; position += 1) {
        const letter = this.alphabet.get(this.answers[word][position]) ?? 0;
        letters[place * length + position] = letter;
        having[(position * this.alphabet.size + letter) * span + (place >> 5)] |= 1 << place;
      }
    });
    return { words, letters, span, having };
  }
}
