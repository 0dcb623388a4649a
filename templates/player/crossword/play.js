// One puzzle in play: joins the game to its storage and to the page.

import { all, one } from "../core/dom.js";
import { Fields } from "../core/fields.js";
import { Alphabet } from "../core/letters.js";
import { openPuzzle } from "../core/open-puzzle.js";
import { GIVEN_UP } from "../core/progress.js";
import { QuestionsView } from "../core/questions.js";
import { GridView } from "../grid/grid.js";
import { showDrawing } from "../grid/shapes.js";
import { Viewport } from "../grid/viewport.js";
import { Announcer } from "./announcer.js";
import { CluesView } from "./clues.js";
import { fitOf } from "./fit.js";
import { Game } from "./game.js";
import { sizeForPrint } from "./print-size.js";
import { Puzzle } from "./puzzle.js";
import { Solver } from "./solver.js";

/**
 * @import { FieldValues } from "../core/answers.js"
 * @import { Slots } from "../core/progress.js"
 * @import { Nina } from "../grid/grid.js"
 * @import { Page } from "../core/page.js"
 * @import { Cursor } from "./cursor.js"
 *
 * @typedef {object} KindView What a kind shows besides the grid and the clues.
 * @property {(isOwnMove: boolean) => void} [showSquares]
 * @property {(cursor: Cursor) => void} [showCursor]
 * @property {(cursor: Cursor) => string} [describe] More for a screen reader to say of a square.
 *
 * @typedef {object} Variant Where a kind that is filled in like a crossword differs from one.
 * @property {(play: Play) => KindView} [makeView]
 * @property {(play: Play) => Cursor} [makeCursor]
 * @property {() => Pick<Viewport, "follow" | "toggleZoom">} [makeViewport]
 */

export class Play {
  /** @type {FieldValues} What is saved beside the grid. */
  values = {};

  /**
   * @param {Page} page
   * @param {Variant} [variant]
   */
  constructor(page, { makeView, makeCursor, makeViewport } = {}) {
    const { data } = page;
    this.page = page;
    this.puzzle = new Puzzle(data.puzzle);
    this.game = new Game(this.puzzle);
    const { progress, clock, statusView } = openPuzzle(page, (saved) => fitOf(this.puzzle, saved));
    this.progress = progress;
    this.clock = clock;
    this.statusView = statusView;
    this.grid = new GridView(this.game, data.ninas);
    if (data.drawing) showDrawing(this.grid.cells, data.drawing);
    this.clues = new CluesView(this.game);
    /** @type {KindView} */
    this.kindView = makeView?.(this) ?? {};
    this.viewport = makeViewport?.() ?? new Viewport(data.shape);
    this.announcer = new Announcer(page, this.clues);
    this.fields = new Fields((fields) => this.saveFields(fields));
    this.questions = new QuestionsView(page, (fields) => this.saveFields(fields));
    this.#markNinasInText(data.ninas);
    this.#load(this.puzzle.open);
    const solutions = [
      ...this.puzzle.cells.map((cell) => cell.solution ?? ""),
      ...this.puzzle.alternatives.flat().map(([, letters]) => letters),
    ];
    const { hasSolution, hasWholeSolution } = this.puzzle;
    const alphabet = new Alphabet(data.language, hasSolution ? solutions : [], hasWholeSolution);
    this.solver = new Solver(this.game, alphabet, makeCursor?.(this));
    this.solver.onRefusal = (key, values) => page.notify(page.say(key, values));
    this.game.onEdit = (cells) => this.#edited(cells);
    page.onStorage = () => {
      this.#load([]);
      this.clues.showCursor(this.solver.cursor);
    };
    addEventListener("beforeprint", () => sizeForPrint(data.shape));
  }

  showCursor() {
    const { cursor } = this.solver;
    this.grid.showCursor(cursor);
    this.clues.showCursor(cursor);
    this.kindView.showCursor?.(cursor);
    this.announce();
    requestAnimationFrame(() => {
      const cell = this.grid.cells[cursor.cell];
      this.viewport.follow(cell);
      const place = `--left: ${cell.offsetLeft}px; --top: ${cell.offsetTop}px`;
      for (const element of all("#typing, #done")) element.style.cssText = place;
    });
  }

  announce() {
    const { cursor } = this.solver;
    this.announcer.announce(cursor, this.kindView.describe?.(cursor));
  }

  takeHint() {
    const { entry } = this.solver.cursor;
    const name = this.#hintsField(entry);
    const hint = one(".hint[hidden]", this.clues.head(entry));
    this.saveFields({ [name]: String(Number(this.values[name] ?? 0) + 1) });
    this.announcer.speak(hint.textContent ?? "");
  }

  /** Everything but the notes, as it is stored now, whichever tab wrote it. */
  clearAll() {
    this.#load([]);
    const { notes, ...values } = this.values;
    const { seconds } = this.clock;
    const emptied = Object.fromEntries(Object.keys(values).map((name) => [name, ""]));
    const set = (/** @type {FieldValues} */ fields, /** @type {number} */ time) => {
      this.clock.seconds = time;
      this.saveFields(fields);
    };
    this.game.restart({ apply: () => set(emptied, 0), revert: () => set(values, seconds) });
  }

  /** The grid, and with it whatever waits for the questions. */
  revealAll() {
    const before = this.values[GIVEN_UP] ?? "";
    this.game.reveal(this.puzzle.open, {
      apply: () => this.saveFields({ [GIVEN_UP]: "1" }),
      revert: () => this.saveFields({ [GIVEN_UP]: before }),
    });
  }

  /** @param {FieldValues} fields */
  saveFields(fields) {
    this.#save({ fields });
    this.#showFields();
    this.#show([], true);
    this.clues.showCursor(this.solver.cursor);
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
    this.#show([...changed, ...redraw], false);
    if (changed.length + redraw.length > 0) this.progress.correctSummary(this.#summary());
  }

  /** @param {number[]} cells */
  #edited(cells) {
    this.#show(cells, true);
    const slots = cells.map((cell) => ({ slot: this.#slot(cell), ...this.game.squares[cell] }));
    this.#save({
      letters: Object.fromEntries(slots.map(({ slot, text }) => [slot, text])),
      marks: Object.fromEntries(slots.map(({ slot, marks }) => [slot, marks])),
    });
  }

  /**
   * @param {number[]} cells
   * @param {boolean} isOwnMove
   */
  #show(cells, isOwnMove) {
    const { game, puzzle, page, values } = this;
    const { status } = game;
    const questionsLeft = this.questions.answers.left(values);
    const isComplete = puzzle.hasSolution && (status === "solved" || status === "full");
    const isGivenUp = Boolean(values[GIVEN_UP]) && !puzzle.hasWholeSolution;
    const isExplained = (isComplete && questionsLeft === 0) || isGivenUp;
    document.body.classList.toggle("explaining", isExplained);
    one("#keyboard").setAttribute("aria-disabled", String(status === "solved"));
    this.grid.showSquares(cells);
    this.grid.showSolution(status === "solved", isExplained);
    this.clues.showSquares(cells, isExplained);
    this.kindView.showSquares?.(isOwnMove);
    const remarks = { wrong: "full_but_wrong", full: isComplete ? "full_partly_checked" : "full" };
    const remark = status === "wrong" || status === "full" ? page.say(remarks[status]) : "";
    const wasHelped = status === "solved" && puzzle.open.some((cell) => game.has(cell, "revealed"));
    this.statusView.show({ status, wasHelped, questionsLeft, remark }, isOwnMove);
  }

  #showFields() {
    this.values = this.progress.read().fields;
    this.fields.show(this.values);
    this.questions.show(this.values);
    this.clues.showHints((entry) => Number(this.values[this.#hintsField(entry)] ?? 0));
  }

  #summary() {
    return { status: this.game.status, done: this.game.progress };
  }

  /** @param {Partial<Slots>} changes */
  #save(changes) {
    this.progress.save(changes, this.#summary());
  }

  /** @param {Nina[]} ninas */
  #markNinasInText(ninas) {
    for (const { classes, colour } of ninas) {
      for (const span of classes.flatMap((name) => all(`.${CSS.escape(name)}`))) {
        span.classList.add("text-nina");
        span.style.setProperty("--nina", `${colour}40`);
      }
    }
  }
}
