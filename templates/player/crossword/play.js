// One puzzle in play: joins the game to its storage and to the page.

import { all, one } from "../core/dom.js";
import { Fields } from "../core/fields.js";
import { Alphabet } from "../core/letters.js";
import { openPuzzle } from "../core/open-puzzle.js";
import { GridView } from "../grid/grid.js";
import { Viewport } from "../grid/viewport.js";
import { Announcer } from "./announcer.js";
import { CluesView } from "./clues.js";
import { Game } from "./game.js";
import { Puzzle } from "./puzzle.js";
import { Solver } from "./solver.js";

/**
 * @import { Status } from "./game.js"
 * @import { Slots } from "../core/progress.js"
 * @import { Nina } from "../grid/grid.js"
 * @import { Page } from "../core/page.js"
 */

export class Play {
  /** @type {Status} */
  #status = "open";

  /** @param {Page} page */
  constructor(page) {
    const { data } = page;
    this.page = page;
    this.puzzle = new Puzzle(data.puzzle);
    this.game = new Game(this.puzzle);
    const { progress, clock } = openPuzzle(page);
    this.progress = progress;
    this.clock = clock;
    this.grid = new GridView(this.game, data.ninas);
    this.viewport = new Viewport(data.shape);
    this.clues = new CluesView(this.game);
    this.announcer = new Announcer(page, this.clues);
    this.fields = new Fields((fields) => this.#save({ fields }));
    this.#markNinasInText(data.ninas);
    this.#load(this.puzzle.open);
    const solutions = [
      ...this.puzzle.cells.map((cell) => cell.solution ?? ""),
      ...this.puzzle.alternatives.flat().map(([, letters]) => letters),
    ];
    const alphabet = new Alphabet(data.language, this.puzzle.hasSolution ? solutions : []);
    this.solver = new Solver(this.game, alphabet, {});
    this.game.onEdit = (cells) => this.#edited(cells);
    page.onStorage = () => {
      this.#load([]);
      this.clues.showCursor(this.solver.cursor);
    };
  }

  showCursor() {
    const { cursor } = this.solver;
    this.grid.showCursor(cursor);
    this.clues.showCursor(cursor);
    this.announcer.announce(cursor);
    requestAnimationFrame(() => {
      const cell = this.grid.cells[cursor.cell];
      this.viewport.follow(cell);
      one("#typing").style.cssText = `--left: ${cell.offsetLeft}px; --top: ${cell.offsetTop}px`;
    });
  }

  takeHint() {
    const { entry } = this.solver.cursor;
    const name = this.#hintsField(entry);
    const hint = one(".hint[hidden]", this.clues.head(entry));
    this.#save({ fields: { [name]: String(Number(this.progress.read().fields[name] ?? 0) + 1) } });
    this.#showFields();
    this.clues.showCursor(this.solver.cursor);
    this.announcer.speak(hint.textContent ?? "");
  }

  /** @param {number} entry */
  #hintsField(entry) {
    return `hints ${this.clues.head(entry).dataset.key}`;
  }

  /** @param {number} cell */
  #slot(cell) {
    return this.puzzle.position(cell).join();
  }

  /** @param {number[]} redraw Cells to draw even if storage has not changed them. */
  #load(redraw) {
    const saved = this.progress.read();
    const changed = this.game.load((cell) => ({
      text: saved.letters[this.#slot(cell)] ?? "",
      marks: saved.marks[this.#slot(cell)] ?? [],
    }));
    this.#showFields();
    if (changed.length + redraw.length === 0) return;
    this.#showSquares([...changed, ...redraw]);
    // A solution published since, or an import, can change how the same letters stand.
    if (saved.updated && saved.status !== this.#status) this.#save({});
  }

  /** @param {number[]} cells */
  #edited(cells) {
    const before = this.#status;
    this.#showSquares(cells);
    const slots = cells.map((cell) => ({ slot: this.#slot(cell), ...this.game.squares[cell] }));
    this.#save({
      letters: Object.fromEntries(slots.map(({ slot, text }) => [slot, text])),
      marks: Object.fromEntries(slots.map(({ slot, marks }) => [slot, marks])),
    });
    if (this.#status === before) return;
    const wasHelped = this.puzzle.open.some((cell) => this.game.has(cell, "revealed"));
    const key = {
      open: "",
      full: "full",
      wrong: "full_but_wrong",
      solved: wasHelped ? "finished" : "solved",
    }[this.#status];
    this.page.notify(
      key && this.page.say(key, { time: this.clock.time }),
      this.#status === "wrong" ? "wrong" : "solved",
    );
  }

  /** @param {number[]} cells */
  #showSquares(cells) {
    this.#status = this.game.status;
    if (document.body.dataset.status !== this.#status) document.body.dataset.status = this.#status;
    this.grid.showSquares(cells);
    this.grid.showSolutionPictures(this.#status === "solved");
    this.clues.showSquares(cells, this.#status === "solved");
    this.clock.play(this.#status === "solved" || this.#status === "full");
  }

  #showFields() {
    const { fields } = this.progress.read();
    this.fields.show(fields);
    this.clues.showHints((entry) => Number(fields[this.#hintsField(entry)] ?? 0));
  }

  /** @param {Partial<Slots>} changes */
  #save(changes) {
    this.progress.save(changes, {
      status: this.#status,
      done: Number(this.game.progress.toFixed(3)),
    });
  }

  /** @param {Nina[]} ninas */
  #markNinasInText(ninas) {
    for (const { classes, colour } of ninas) {
      for (const span of classes.flatMap((name) => all(`.${CSS.escape(name)}`))) {
        span.classList.add("text-nina");
        span.style.setProperty("--nina", colour);
      }
    }
  }
}
