// The clue lists, and the bar that shows the clue in hand.

import { all, Highlight, keepInView, one } from "../core/dom.js";

/**
 * @import { Cursor } from "./cursor.js"
 * @import { Game } from "./game.js"
 */

export class CluesView {
  rows = all(".clue");
  #current = new Highlight("current");
  #crossing = new Highlight("crossing");
  #mentioned = new Highlight("mentioned");
  /** What the bar shows, so as to redraw it only when that changes. */
  #inBar = "";
  #explainsAll = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.entries = game.puzzle.entries;
    /** @type {number[][]} Every entry through each cell, loose ones too. */
    this.entriesAt = game.puzzle.cells.map(() => []);
    this.entries.forEach(({ cells }, entry) => {
      for (const cell of cells) this.entriesAt[cell].push(entry);
    });
  }

  /** @param {number} entry */
  head(entry) {
    return this.rows[this.entries[entry].clues[0]];
  }

  /** @param {HTMLElement} row */
  entryOf(row) {
    const clue = this.rows.indexOf(row);
    const own = this.entries.findIndex(({ clues }) => clues[0] === clue);
    return own < 0 ? this.entries.findIndex(({ clues }) => clues.includes(clue)) : own;
  }

  /**
   * Dim the filled clues, and explain those that are checked or revealed.
   * @param {number[]} changed
   * @param {boolean} explainsAll
   */
  showSquares(changed, explainsAll) {
    const { game } = this;
    const isSettled = (/** @type {number} */ cell) =>
      game.isRight(cell) &&
      (game.has(cell, "right") || game.has(cell, "revealed") || game.puzzle.cells[cell].given);
    const touched =
      explainsAll === this.#explainsAll
        ? changed.flatMap((cell) => this.entriesAt[cell])
        : this.entries.keys();
    this.#explainsAll = explainsAll;
    for (const entry of new Set(touched)) {
      const { cells, loose, clues } = this.entries[entry];
      const isExplained = explainsAll || (cells.length > 0 && cells.every(isSettled));
      for (const clue of clues) {
        const isFilled = loose ? isExplained : cells.every((cell) => game.isFilled(cell));
        this.rows[clue].classList.toggle("filled", isFilled);
        this.rows[clue].classList.toggle("explained", isExplained);
      }
    }
  }

  /** @param {(entry: number) => number} taken How many of an entry's hints to show. */
  showHints(taken) {
    this.entries.forEach((_, entry) => {
      all(".hint", this.head(entry)).forEach((hint, index) => {
        hint.hidden = index >= taken(entry);
      });
    });
    this.#inBar = "";
  }

  /** @param {Cursor} cursor */
  showCursor(cursor) {
    const rows = (/** @type {number[]} */ entries) =>
      entries.flatMap((entry) => this.entries[entry]?.clues ?? []).map((clue) => this.rows[clue]);
    const [current, crossing] = [rows([cursor.entry]), rows(cursor.crossings)];
    this.#current.show(current);
    this.#crossing.show(crossing);
    this.#mentioned.show(rows(this.entries[cursor.entry]?.mentions ?? []));
    this.#showInBar(cursor.entry);
    // Measuring waits for the frame, so that a key press never forces a layout.
    requestAnimationFrame(() => {
      for (const row of [crossing[0], current[0]]) {
        if (row?.offsetParent) keepInView(row.closest(".scroller") ?? row, row, 48);
      }
    });
  }

  /** @param {number} entry */
  #showInBar(entry) {
    const row = entry < 0 ? null : this.head(entry);
    const isExplained = Boolean(row?.classList.contains("explained"));
    if (this.#inBar === `${entry} ${isExplained}`) return;
    this.#inBar = `${entry} ${isExplained}`;
    const bar = one("#in-hand");
    const words = row ? all(".words, .hint:not([hidden])", row) : [];
    one("#in-hand-name").textContent = row ? this.entries[entry].name : "";
    one("#in-hand-words").replaceChildren(...words.map((part) => part.cloneNode(true)));
    bar.classList.toggle("explained", isExplained);
    bar.classList.toggle("long", words.length > 1 || (words[0]?.textContent ?? "").length > 70);
    one("[data-action=hint]").hidden = !row?.querySelector(".hint[hidden]");
  }
}
