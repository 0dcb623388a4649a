// What a screen reader hears: the clue once on entering an entry, then positions and letters.

import { one } from "../core/dom.js";
import { numberIn } from "./diagram.js";

/**
 * @import { Cursor } from "./cursor.js"
 * @import { CluesView } from "./clues.js"
 * @import { Page } from "../core/page.js"
 */

export class Announcer {
  #heard = "";

  /**
   * @param {Page} page
   * @param {CluesView} clues
   */
  constructor(page, clues) {
    this.page = page;
    this.clues = clues;
  }

  /** @param {string} text */
  speak(text) {
    one("#speech").textContent = text;
  }

  /** Have the clue read out again, as on coming back to the grid. */
  forget() {
    this.#heard = "";
  }

  /**
   * @param {Cursor} cursor
   * @param {string} [more] What a kind of puzzle has to add about the square.
   */
  announce(cursor, more) {
    const { entry, track } = cursor;
    const where = `${entry} ${track.entry < 0 ? `${track.axis} ${track.cells[0]}` : ""}`;
    const parts = where === this.#heard ? [] : [this.#clue(cursor)];
    this.#heard = where;
    this.speak([...parts, this.#square(cursor), more].filter(Boolean).join(". "));
  }

  /** @param {Cursor} cursor */
  #clue({ entry, track, puzzle }) {
    const length = this.page.say("letters", { count: track.cells.length });
    const run =
      track.entry < 0 && track.axis !== "other"
        ? `${this.page.say(track.axis)}, ${length}`
        : length;
    if (entry < 0) return run;
    return `${puzzle.entries[entry].name}: ${one(".words", this.clues.head(entry)).textContent}. ${run}`;
  }

  /** @param {Cursor} cursor */
  #square({ game, puzzle, track, index, cell }) {
    const [row, column] = puzzle.position(cell).map((number) => number + 1);
    const { circle, colour, given, type } = puzzle.cells[cell];
    const number = numberIn(game.squares[cell].marks);
    const marks = game.squares[cell].marks.map((mark) => mark.replaceAll("-", "_"));
    const traits = [
      !game.isFilled(cell) && "blank",
      ...marks,
      given && "given",
      circle && "circled",
      colour && !type && "shaded",
    ];
    return [
      track.entry < 0
        ? this.page.say("row_column", { row, column })
        : this.page.say("letter_of", { number: index + 1, total: track.cells.length }),
      number && this.page.say("numbered", { number }),
      game.text(cell),
      ...traits.map((trait) => trait && this.page.data.words[trait]),
    ]
      .filter(Boolean)
      .join(", ");
  }
}
