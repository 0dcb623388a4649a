// Lays an acrostic out: the quotation in words that wrap, and each answer's blanks by its clue.

import { add, all, one } from "../core/dom.js";
import { IN_ANSWER, IN_QUOTATION } from "./cursor.js";

/**
 * @import { AcrosticCursor } from "./cursor.js"
 * @import { Cursor } from "../crossword/cursor.js"
 * @import { Play } from "../crossword/play.js"
 */

export class AcrosticView {
  /** @param {Play} play */
  constructor(play) {
    const { grid, page, puzzle, clues } = play;
    this.play = play;
    const quotation = one("#grid");
    quotation.replaceChildren();
    quotation.dataset.axis = IN_QUOTATION;
    quotation.dir = puzzle.rightToLeft ? "rtl" : "ltr";
    for (const word of /** @type {number[][]} */ (page.data.quotation)) {
      add("copies word", quotation).append(...word.map((cell) => grid.cells[cell]));
    }
    const blanksIn = (/** @type {Element} */ parent, /** @type {number[]} */ cells) => {
      const blanks = grid.addCopies(cells, parent, "blanks");
      blanks.dataset.axis = IN_ANSWER;
      return blanks;
    };
    for (const [entry, { cells }] of puzzle.entries.entries()) {
      blanksIn(one("div", clues.head(entry)), cells);
    }
    /** By entry. A phone shows no list of clues beside the quotation. */
    this.inBar = puzzle.entries.map(({ cells }) => blanksIn(one(".clue-bar"), cells));
    const ending = add("ending", one(".sheet"));
    add("caption", ending, page.say("initials"));
    blanksIn(
      ending,
      puzzle.entries.flatMap(({ cells }) => cells.slice(0, 1)),
    );
    // The source is the reward, so it belongs with the quotation.
    ending.append(...all(".explanation"));
  }

  showSquares() {
    const source = one(".explaining .ending");
    const isNew = source && !this.wasEnded;
    if (isNew) requestAnimationFrame(() => this.play.viewport.follow(source));
    this.wasEnded = Boolean(source);
  }

  /** @param {Cursor} cursor */
  showCursor(cursor) {
    const { isInQuotation } = /** @type {AcrosticCursor} */ (cursor);
    document.body.dataset.place = isInQuotation ? "quotation" : "answer";
    for (const [entry, blanks] of this.inBar.entries()) blanks.hidden = entry !== cursor.entry;
  }

  /** @param {Cursor} cursor */
  describe(cursor) {
    const { page, puzzle } = this.play;
    const { isInQuotation, words, track, cell } = /** @type {AcrosticCursor} */ (cursor);
    const word = { number: words.indexOf(track.cells) + 1, total: words.length };
    const number = puzzle.cells[cell].label;
    const parts = isInQuotation ? [page.say("quotation"), page.say("word_of", word)] : [];
    return [number && page.say("numbered", { number }), ...parts].filter(Boolean).join(", ");
  }
}
