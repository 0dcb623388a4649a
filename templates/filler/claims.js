// Which words may not stand in one grid: the rules of `generators/dupes.py`. The bank has its groups
// of words that share a stem or a clue, and the answers that a clue gives away are found here.

/**
 * @import { Bank } from "./bank.js"
 * @typedef {Record<"holds" | "shuns", (string | number)[]>} Claim Two words clash if either holds a
 *   key that the other shuns.
 */

const [SHORTEST_GIVEN_AWAY, MOST_WORDS_IN_AN_ANSWER] = [5, 6];
const WORD = /[^\s!-/:-@[-\u0060{-~¡«»¿،؟।\u2010-\u2027]+/g;

/** @param {string} text */
export const plain = (text) =>
  text
    .toUpperCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

/** @param {string} clue Each run of its words that is long enough, with or without a last S. */
export function answersHintedBy(clue) {
  const words = plain(clue).match(WORD) ?? [];
  /** @type {string[]} */
  const found = [];
  words.forEach((_, start) => {
    let run = "";
    for (const word of words.slice(start, start + MOST_WORDS_IN_AN_ANSWER)) {
      run += word;
      found.push(run, `${run}S`, run.replace(/S$/, ""));
    }
  });
  return found.filter(({ length }) => length >= SHORTEST_GIVEN_AWAY);
}

export class Claims {
  /** @type {Map<number, Claim>} */
  #known = new Map();
  /** @type {Record<keyof Claim, Map<string | number, number>>} How many placed words have each key. */
  #counts = { holds: new Map(), shuns: new Map() };

  /** @param {Bank} bank */
  constructor(bank) {
    this.bank = bank;
  }

  /** @param {number} word */
  allow(word) {
    const [{ holds, shuns }, counts] = [this.#of(word), this.#counts];
    return (
      !holds.some((key) => counts.shuns.get(key)) && !shuns.some((key) => counts.holds.get(key))
    );
  }

  /**
   * @param {number} word
   * @param {1 | -1} change As it is placed, or taken away.
   */
  count(word, change) {
    for (const side of /** @type {const} */ (["holds", "shuns"])) {
      const counts = this.#counts[side];
      for (const key of this.#of(word)[side]) counts.set(key, (counts.get(key) ?? 0) + change);
    }
  }

  /** @param {number} word */
  #of(word) {
    let claim = this.#known.get(word);
    if (!claim) {
      const { bank } = this;
      const holds = [plain(bank.lettersOf(word).join("")), ...(bank.clashes[word] ?? [])];
      claim = { holds, shuns: [...holds, ...answersHintedBy(bank.cluesOf(word)[0].text)] };
      this.#known.set(word, claim);
    }
    return claim;
  }
}
