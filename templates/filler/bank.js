// A site's answers and clues, as `generators/endless/packing.py` packs them. A word is known by its
// number in the bank.

/**
 * @typedef {object} Packed
 * @property {string} separators After an entry, between an entry's parts, and before an enumeration.
 * @property {string} language
 * @property {boolean} rightToLeft
 * @property {string} alphabet
 * @property {string} entries Each is a weight, an answer with a character a cell, and its clues.
 * @property {Record<string, string>} clusters The letters that those characters stand for, if others.
 * @property {number[][]} clashes Groups of words of which a grid may have only one, as the steps
 *   between their numbers. A group's first step is from the first word of the group before.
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
  /** Where each entry starts. Few are ever read, so they are not cut apart until then. */
  #starts = [0];
  /** @type {number[]} By character code. */
  #placesInAlphabet = [];
  /** @type {number[][]} The groups that each word is in. */
  clashes = [];

  /** @param {Packed} packed */
  constructor(packed) {
    this.packed = packed;
    const { alphabet, entries, separators } = packed;
    for (let place = 0; place < alphabet.length; place += 1) {
      this.#placesInAlphabet[alphabet.charCodeAt(place)] = place;
    }
    for (let word = 0, start = 0; start < entries.length; word += 1) {
      const answerEnd = entries.indexOf(separators[1], start);
      const length = answerEnd - start - 1;
      this.#byLength[length] ??= [];
      this.#byLength[length].push(word);
      start = entries.indexOf(separators[0], answerEnd) + 1;
      this.#starts.push(start);
    }
    let first = 0;
    packed.clashes.forEach((steps, group) => {
      first += steps[0];
      for (let index = 0, word = first; index < steps.length; word += steps[++index]) {
        this.clashes[word] ??= [];
        this.clashes[word].push(group);
      }
    });
  }

  /** @param {number} word How many times as welcome it is as the least welcome. */
  weightOf(word) {
    return 1 << Number(this.packed.entries[this.#starts[word]]);
  }

  /** @param {number} word By cell. */
  lettersOf(word) {
    return [...this.#partsOf(word)[0]].map((each) => this.packed.clusters[each] ?? each);
  }

  /**
   * @param {number} word
   * @returns {Clue[]} The first is the one that the search allows for.
   */
  cluesOf(word) {
    return this.#partsOf(word)
      .slice(1)
      .map((clue) => {
        const [text, enumeration = ""] = clue.split(this.packed.separators[2]);
        return { text, enumeration };
      });
  }

  /** @param {number} length */
  ofLength(length) {
    const indexed = this.#indexed.get(length) ?? this.#index(length);
    this.#indexed.set(length, indexed);
    return indexed;
  }

  /** @param {number} word Its answer, and then its clues. */
  #partsOf(word) {
    const { entries, separators } = this.packed;
    return entries.slice(this.#starts[word] + 1, this.#starts[word + 1] - 1).split(separators[1]);
  }

  /** @param {number} length */
  #index(length) {
    const [{ alphabet, entries }, words] = [this.packed, this.#byLength[length]];
    const span = (words.length + 31) >> 5;
    const letters = new Uint16Array(words.length * length);
    const having = new Int32Array(length * alphabet.length * span);
    for (let place = 0; place < words.length; place += 1) {
      const start = this.#starts[words[place]] + 1;
      for (let position = 0; position < length; position += 1) {
        const letter = this.#placesInAlphabet[entries.charCodeAt(start + position)];
        letters[place * length + position] = letter;
        having[(position * alphabet.length + letter) * span + (place >> 5)] |= 1 << place;
      }
    }
    return { words, letters, span, having };
  }
}
