// Draws a word search's rings, hints and word list.

import { all, Highlight, keepInView, one } from "../core/dom.js";

/**
 * @import { Page } from "../core/page.js"
 * @import { WordSearchGame } from "./game.js"
 */

const RING_COLOURS = 6;

export class SearchView {
  cells = all("#letters [role=gridcell]");
  rows = all("#words li");
  #picked = new Highlight("picked");
  #hinted = new Highlight("hinted");
  #leftOver = new Highlight("left-over");
  #chosen = new Highlight("current");

  /**
   * @param {Page} page
   * @param {WordSearchGame} game
   */
  constructor(page, game) {
    this.page = page;
    this.game = game;
    one("#words").style.setProperty("--letters", page.data.longest);
    game.message?.cells.forEach((cell, order) => {
      this.cells[cell].style.setProperty("--order", String(Math.min(order, 30)));
    });
  }

  show() {
    const { game, page } = this;
    const { rings, wrongRings } = game;
    one("#found").replaceChildren(
      ...wrongRings.flatMap((cells) => this.#ring(cells, "wrong")),
      ...rings.flatMap((cells, index) => this.#ring(cells, String(index % RING_COLOURS))),
    );
    this.rows.forEach((row, index) => {
      const isFound = rings[index].length > 0;
      row.classList.toggle("explained", isFound);
      row.dataset.colour = String(index % RING_COLOURS);
      one(".unseen", row).textContent = isFound ? `, ${page.say("found")}` : "";
    });
    const hinted = game.words.flatMap((word, index) =>
      rings[index].length > 0
        ? []
        : [word.cells[0], word.cells[word.cells.length - 1]].slice(0, game.hintsTaken(word)),
    );
    const leftOver = (game.isAllFound && game.message?.cells) || [];
    this.#hinted.show(this.#elements(hinted));
    this.#leftOver.show(this.#elements(leftOver));
    one("#tally").textContent = page.say("found_count", {
      count: game.count,
      total: game.words.length,
    });
    if (wrongRings.length > 0) {
      one("#tally").append(", ", page.say("wrong_count", { count: wrongRings.length }));
    }
    if (game.message) {
      one("#final").hidden = !game.isAllFound && !game.final;
      one("#final-text").toggleAttribute("readonly", game.status === "solved");
    }
    document.body.classList.toggle("last-word", leftOver.length > 0);
  }

  /** @param {number[]} cells The line that the solver is drawing. */
  showTracing(cells) {
    one("#tracing").setAttribute("d", this.#path(cells));
    this.#picked.show(this.#elements(cells));
  }

  /** @param {number} index */
  showChosen(index) {
    this.#chosen.show(index < 0 ? [] : [this.rows[index]]);
  }

  /** @param {number} index */
  scrollTo(index) {
    keepInView(one("#words"), this.rows[index], 0);
  }

  /** @param {number[]} cells */
  #elements(cells) {
    return cells.map((cell) => this.cells[cell]).filter(Boolean);
  }

  /** @param {number[]} cells */
  #path(cells) {
    const points = cells.map((cell) => this.game.position(cell));
    return points.map(([y, x], n) => `${n ? "L" : "M"}${x + 0.5} ${y + 0.5}h0`).join("");
  }

  /**
   * A broad stroke with a narrower one inside it. A wrong ring is struck through as well.
   * @param {number[]} cells
   * @param {string} colour
   */
  #ring(cells, colour) {
    if (cells.length === 0) return [];
    const group = document.createElementNS("http://www.w3.org/2000/svg", "g");
    group.dataset.colour = colour;
    for (const part of ["rim", "fill", ...(colour === "wrong" ? ["strike"] : [])]) {
      const path = group.appendChild(document.createElementNS(group.namespaceURI, "path"));
      path.setAttribute("class", part);
      path.setAttribute("d", this.#path(cells));
    }
    return [group];
  }
}
