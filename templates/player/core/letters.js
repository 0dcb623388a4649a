// From what a keyboard sends to what a cell holds.

const segmenter = new Intl.Segmenter();

/** @param {string} text */
export function splitLetters(text) {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/**
 * Text without its accents, spaces, signs or case, for comparing two answers.
 * @param {string} text
 */
export function comparable(text) {
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gu, "")
    .toUpperCase();
}

/** A grid takes all the characters of a class or none, so that a refusal gives no letter away. */
const CHARACTER_CLASSES = [
  /\p{N}/u,
  /\p{Script=Latin}/u,
  /\p{Script=Greek}/u,
  /\p{Script=Cyrillic}/u,
  /\p{Script=Hebrew}/u,
  /\p{Script=Arabic}/u,
  /[\p{L}\p{M}]/u,
  /\s/,
  /./su,
];

/** @type {Record<string, string>} */
const GERMAN = { Ä: "AE", Ö: "OE", Ü: "UE", ß: "SS" };

const classOf = (/** @type {string} */ letter) =>
  CHARACTER_CLASSES.find((pattern) => pattern.test([...letter][0]));

export class Alphabet {
  /**
   * @param {string} language
   * @param {string[]} solutions
   * @param {boolean} isWhole Whether those are all the grid's letters.
   */
  constructor(language, solutions, isWhole) {
    this.language = language || "en";
    this.used = new Set(solutions.join(""));
    this.isKnown = solutions.some(Boolean);
    this.isWhole = isWhole;
    this.classes = new Set([...this.used].map(classOf));
  }

  /**
   * Whether the known answers have any character of this one's class.
   * @param {string} letter
   */
  uses(letter) {
    return this.classes.has(classOf(letter));
  }

  /**
   * Whether it could belong in the grid. Unknown answers may hold any letter or digit.
   * @param {string} letter
   */
  allows(letter) {
    return this.uses(letter) || (!this.isWhole && /^[\p{L}\p{M}\p{N}]/u.test(letter));
  }

  /**
   * Capitals, less any accent that the grid never uses: an Italian types "è" for E, and a German
   * "ä" for AE.
   * @param {string} text
   */
  normalise(text) {
    return Array.from(text.normalize("NFC").replace(/\p{C}/gu, ""), (char) => {
      const upper = this.#capital(char);
      const spelt = /^de\b/.test(this.language) && GERMAN[upper];
      const bare = upper
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .normalize("NFC");
      return this.isKnown && !this.used.has(upper) ? spelt || bare : upper;
    }).join("");
  }

  /** @param {string} char */
  #capital(char) {
    const local = /^(tr|az)\b/.test(this.language)
      ? char.toLocaleUpperCase("tr")
      : char.toUpperCase();
    return local.length === char.length ? local : char;
  }
}
