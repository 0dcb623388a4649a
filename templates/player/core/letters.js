// From what a keyboard sends to what a cell holds.

const segmenter = new Intl.Segmenter();

/** @param {string} text */
export function splitLetters(text) {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export class Alphabet {
  /**
   * @param {string} language
   * @param {string[]} solutions
   */
  constructor(language, solutions) {
    this.language = language || "en";
    this.used = new Set(solutions.join(""));
    this.isKnown = solutions.some(Boolean);
  }

  /**
   * Capitals, less any accent that the grid never uses: an Italian types "è" for E.
   * @param {string} text
   */
  normalise(text) {
    return Array.from(text.normalize("NFC").replace(/\p{C}/gu, ""), (char) => {
      const upper = this.#capital(char);
      const bare = upper
        .normalize("NFD")
        .replace(/[\u0300-\u036f]/g, "")
        .normalize("NFC");
      return this.isKnown && !this.used.has(upper) ? bare : upper;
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
