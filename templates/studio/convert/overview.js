// A puzzle's grid and clues, with marks wherever a format would lose something.

import { all, keepInView, one } from "../../player/core/dom.js";
import { Board } from "../common/board.js";
import { make, span } from "../common/elements.js";
import { cellAt, entryAt } from "../common/places.js";

/** @import { Note, Place, Shown } from "../common/types.js" */

export class Overview {
  /** @type {Shown | undefined} */
  #shown;
  /** @type {HTMLElement[]} By entry. */
  #rows = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.board = new Board(root);
    this.lists = one("#clue-lists", root);
  }

  /** @param {Shown | undefined} shown */
  show(shown) {
    this.#shown = this.root.isConnected ? shown : undefined;
    this.root.classList.toggle("unused", !this.#shown);
    if (!shown || !this.#shown) return;
    this.board.draw(shown.board);
    this.board.write(shown.board.puzzle.cells.map((cell) => cell.solution ?? ""));
    this.#rows = shown.entries.map(({ label, html, shownEnumeration }) => {
      const words = make("span", { dir: "auto", innerHTML: html });
      if (shownEnumeration) words.append(` (${shownEnumeration})`);
      return make("li", {}, make("b", {}, label), make("div", {}, words));
    });
    const lists = shown.lists.flatMap((title, list) => {
      const rows = this.#rows.filter((_, index) => shown.entries[index].key.clue[0] === list);
      return rows.length > 0 ? [title && make("h3", {}, title), make("ol", {}, ...rows)] : [];
    });
    this.lists.replaceChildren(...lists);
    this.lists.scrollTop = 0;
    this.mark([]);
  }

  /** @param {Note[]} notes */
  mark(notes) {
    const shown = this.#shown;
    if (!shown) return;
    for (const old of all(".loss-mark", this.lists)) old.remove();
    for (const cell of all("[title]", this.board.box)) cell.removeAttribute("title");
    const cells = new Set();
    for (const { code = "", message, places = [] } of notes) {
      for (const place of places) {
        const [row, cell] = [this.#rows[entryAt(shown, place)], cellAt(shown, place)];
        const mark = Object.assign(span("loss-mark", code.replaceAll("-", " ")), {
          title: message,
        });
        if (row) row.lastElementChild?.append(mark);
        else if (this.board.cells[cell]) {
          cells.add(cell);
          this.board.cells[cell].title += `${message}\n`;
        }
      }
    }
    this.board.mark("lossy", cells);
    this.#pointAt([], undefined);
  }

  /** @param {Place} place */
  goTo(place) {
    if (!this.#shown) return;
    const entry = entryAt(this.#shown, place);
    const cells = this.#shown.board.puzzle.entries[entry]?.cells ?? [cellAt(this.#shown, place)];
    this.#pointAt(cells, this.#rows[entry]);
    this.board.reveal(cells[0]);
    if (this.#rows[entry]) keepInView(this.lists, this.#rows[entry], 60);
    this.root.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number[]} cells
   * @param {HTMLElement | undefined} row
   */
  #pointAt(cells, row) {
    this.board.mark("current", cells.length === 1 ? cells : []);
    this.board.mark("in-word", cells.length > 1 ? cells : []);
    for (const each of this.#rows) each.classList.toggle("pointed-at", each === row);
  }
}
