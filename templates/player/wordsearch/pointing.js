// Drags, taps and keys, each turned into the two ends of a word.

import { isStrayKey, one, targetOf } from "../core/dom.js";

/** @import { SearchPlay } from "./play.js" */

/** @type {Record<string, number[]>} */
const ARROW_STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Pointing {
  #grid = one("#letters");
  /** The first end, once it has been picked. */
  #anchor = -1;
  /** Where a pointer went down, while it is down. */
  #pressed = -1;
  /** The cell that has the focus, or had it last. */
  #focused = 0;

  /** @param {SearchPlay} play */
  constructor(play) {
    this.play = play;
    this.game = play.game;
    this.view = play.view;
    this.#focused = Math.max(this.game.letters.findIndex(Boolean), 0);
    this.view.cells[this.#focused].tabIndex = 0;
    const grid = this.#grid;
    grid.addEventListener("pointerdown", (event) => this.#press(event));
    grid.addEventListener("pointermove", (event) => this.#drag(event));
    grid.addEventListener("pointerup", (event) => this.#release(event));
    grid.addEventListener("pointercancel", () => this.#endPress());
    grid.addEventListener("keydown", (event) => this.#key(event));
    grid.addEventListener("focusin", (event) => this.#noteFocus(this.#cellOf(event)));
    // A screen reader sends only a click.
    grid.addEventListener(
      "click",
      (event) => event.detail === 0 && this.#pick(this.#cellOf(event)),
    );
    play.page.resume = () => this.#resume();
    document.addEventListener("keydown", (event) => {
      const isLetter = /^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey;
      const isMove = event.key in ARROW_STEPS && !targetOf(event, "#words, [popover], .after");
      if (!isStrayKey(event)) return;
      if (isMove) this.view.cells[this.#focused].focus();
      else if (isLetter && this.game.isAllFound) this.#resume();
    });
  }

  /** On a phone, focusing the final word would bring up the keyboard unasked. */
  #resume() {
    const wantsWord = this.game.message && this.game.isAllFound;
    const isTyping = wantsWord && !matchMedia("(pointer: coarse)").matches;
    (isTyping ? one("#final-text") : this.view.cells[this.#focused]).focus({ preventScroll: true });
  }

  /** @param {Event} event */
  #cellOf(event) {
    const cell = targetOf(event, "[tabindex]");
    return cell ? this.view.cells.indexOf(cell) : -1;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#pressed = event.isPrimary && event.button === 0 ? this.#cellOf(event) : -1;
    if (this.#pressed >= 0) this.#grid.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #draggedTo({ clientX, clientY }) {
    const { left, top, width } = this.view.cells[this.#pressed].getBoundingClientRect();
    return this.game.snap(
      this.#pressed,
      (clientY - top) / width - 0.5,
      (clientX - left) / width - 0.5,
    );
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#pressed < 0) return this.#trace(this.#cellOf(event));
    const end = this.#draggedTo(event);
    if (end !== this.#pressed) this.view.showTracing(this.game.between(this.#pressed, end));
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (this.#pressed < 0) return;
    const [start, end] = [this.#pressed, this.#draggedTo(event)];
    if (end === start) {
      this.#pick(start);
    } else {
      this.#anchor = -1;
      this.play.ring(this.game.between(start, end));
    }
    this.#endPress();
  }

  #endPress() {
    this.#pressed = -1;
    this.#trace(this.#anchor);
  }

  /** @param {number} cell A second end that makes no word becomes the first end. */
  #pick(cell) {
    if (cell < 0) return;
    const { game, play } = this;
    const cells = this.#anchor < 0 ? [] : game.between(this.#anchor, cell);
    if (cells.length === 0) play.speak(play.page.say("picked", { letter: game.letters[cell] }));
    const isDone = cells.length === 1 || (cells.length > 1 && play.ring(cells));
    this.#anchor = isDone ? -1 : cell;
    this.#trace(cell);
  }

  /** @param {number} cell */
  #trace(cell) {
    const line = this.#anchor < 0 || cell < 0 ? [] : this.game.between(this.#anchor, cell);
    this.view.showTracing(line.length > 0 || this.#anchor < 0 ? line : [this.#anchor]);
  }

  /** @param {number} cell */
  #noteFocus(cell) {
    this.view.cells[this.#focused].tabIndex = -1;
    this.view.cells[cell].tabIndex = 0;
    this.#focused = cell;
  }

  /**
   * The letters that lie one way from the focus, over any gaps.
   * @param {number[]} step
   */
  #ahead([down, along]) {
    const { game } = this;
    const [row, column] = game.position(this.#focused);
    const length = Math.max(game.width, game.height);
    const cells = Array.from({ length }, (_, n) =>
      game.cellAt(row + (n + 1) * down, column + (n + 1) * along),
    );
    return cells.filter((cell) => cell >= 0);
  }

  /** @param {number} [cell] */
  #moveTo(cell = this.#focused) {
    this.view.cells[cell].focus({ preventScroll: true });
    this.play.viewport.follow(this.view.cells[cell]);
    this.#trace(cell);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROW_STEPS) this.#moveTo(this.#ahead(ARROW_STEPS[key])[0]);
    else if (key === "Home") this.#moveTo(this.#ahead(ARROW_STEPS.ArrowLeft).at(-1));
    else if (key === "End") this.#moveTo(this.#ahead(ARROW_STEPS.ArrowRight).at(-1));
    else if (key === "Enter" || key === " ") this.#pick(this.#focused);
    else if (key === "Escape") this.#pick(this.#anchor);
    else if (key === "?") one("[data-action=hint]")?.click();
    else return;
    event.preventDefault();
  }
}
