// A codeword's key and alphabet, and the marks on numbers that share a letter.

import { add, all, Highlight, one } from "../core/dom.js";
import { cellsByLetter } from "./code.js";

/**
 * @import { Cursor } from "../crossword/cursor.js"
 * @import { Play } from "../crossword/play.js"
 */

export class CodeView {
  #clash = new Highlight("clash");
  #tied = new Highlight("tied");
  #used = new Highlight("used");
  /** @type {Map<string, string>} By letter, what there is to say of each clash. */
  #clashes = new Map();

  /** @param {Play} play */
  constructor(play) {
    const { key, alphabet } = play.page.data;
    this.play = play;
    /** @type {number[]} */
    this.key = key;
    const panel = add("code", one(".board"));
    panel.append(one(".clue-bar"));
    play.grid.addCopies(key, panel, "code-key");
    const letters = add("alphabet", panel);
    letters.setAttribute("aria-hidden", "true");
    for (const letter of alphabet) add("", letters, letter);
    this.letters = [...all("span", letters), ...all("#keyboard [data-key]")];
    this.unused = add("unseen", panel);
  }

  /** @param {boolean} isOwnMove */
  showSquares(isOwnMove) {
    const { game, grid, page, puzzle } = this.play;
    const cells = cellsByLetter(game, this.key);
    this.#used.show(this.letters.filter((each) => cells.has(each.textContent ?? "")));
    const unused = page.data.alphabet.filter((/** @type {string} */ each) => !cells.has(each));
    this.unused.textContent = page.say("unused_letters", { letters: unused.join(", ") });
    const clashing = [...cells].filter(([, each]) => each.length > 1 && !game.isLocked);
    const tied = clashing.flatMap(([, each]) => each.flatMap((cell) => puzzle.tieOf(cell)));
    this.#clash.show(grid.elementsOf(tied));
    const before = this.#clashes;
    this.#clashes = new Map(
      clashing.map(([letter, each]) => {
        const numbers = each.map((cell) => puzzle.cells[cell].label).join(", ");
        return [letter, page.say("clash", { letter, numbers })];
      }),
    );
    const fresh = [...this.#clashes].find(([letter, text]) => before.get(letter) !== text);
    if (fresh && isOwnMove) page.notify(fresh[1]);
  }

  /** @param {Cursor} cursor */
  showCursor({ cell }) {
    const { grid, puzzle } = this.play;
    this.#tied.show(grid.elementsOf(puzzle.tieOf(cell)));
  }

  /** @param {Cursor} cursor */
  describe({ cell }) {
    const { game, page, puzzle } = this.play;
    const number = puzzle.cells[cell].label;
    const parts = [number && page.say("numbered", { number }), this.#clashes.get(game.text(cell))];
    return parts.filter(Boolean).join(". ");
  }
}
