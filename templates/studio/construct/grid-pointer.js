// What a click or a drag does in the grid, with each of the tools.

import { all, one } from "../../player/core/dom.js";
import { onAction } from "../common/elements.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {"letters" | "blocks" | "bars" | "circles" | "shading"} Mode
 */

export class GridPointer {
  /** @type {Mode} */
  #mode = "letters";
  /** @type {number[]} The cells that the pointer has been over since it went down. */
  #stroke = [];
  #wasCurrent = false;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const grid = one("#grid", editor.root);
    // The focus belongs to the unseen field.
    grid.addEventListener("mousedown", (event) => event.preventDefault());
    grid.addEventListener("pointerdown", (event) => event.button === 0 && this.#down(event));
    grid.addEventListener("pointermove", (event) => this.#move(event));
    grid.addEventListener("pointerup", (event) => this.#up(event));
    grid.addEventListener("pointercancel", () => this.#stroke.splice(0));
    onAction(editor.root, {
      mode: ({ dataset }) => this.#choose(/** @type {Mode} */ (dataset.mode)),
    });
    this.#showMode();
  }

  /** @param {Mode} mode With cells selected, the tool acts on them at once. */
  #choose(mode) {
    const { cursor, drawing } = this.editor;
    if (cursor.selection.size > 0 && mode !== "letters" && mode !== "bars") {
      if (this.editor.mayEdit()) drawing[mode](cursor.targets);
    } else {
      this.#mode = mode;
      this.#showMode();
    }
    this.editor.focusGrid();
  }

  #showMode() {
    for (const button of all("[data-mode]", this.editor.root)) {
      button.ariaPressed = String(button.dataset.mode === this.#mode);
    }
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const cell = cellUnder(event);
    const { carrying, cursor } = this.editor;
    if (cell < 0) return;
    // A field that saves when it is left has to be left while the cursor is still at its entry.
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#stroke = [cell];
    this.#wasCurrent = cell === cursor.cell && cursor.selection.size === 0;
    if (this.#mode !== "letters" || carrying.isOn) cursor.moveTo(cell);
    else if (event.shiftKey) cursor.stretchTo(cell);
    else if (event.ctrlKey || event.metaKey) cursor.addRectangleAt(cell);
    else cursor.moveTo(cell);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const cell = cellUnder(event);
    const { carrying, cursor } = this.editor;
    if (cell < 0 || cell === (this.#stroke.at(-1) ?? cursor.cell)) return;
    if (carrying.isOn) cursor.moveTo(cell);
    if (this.#stroke.length === 0) return;
    this.#stroke.push(cell);
    if (carrying.isOn || this.#mode === "bars") return;
    if (this.#mode === "letters") cursor.stretchTo(cell);
    else cursor.select(this.#stroke);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const [stroke, mode] = [[...new Set(this.#stroke.splice(0))], this.#mode];
    const { carrying, cursor, drawing, keys } = this.editor;
    if (stroke.length === 0) return;
    const isTouch = event.pointerType === "touch";
    if (!isTouch || (mode === "letters" && !carrying.isOn)) keys.typing.focus();
    if (carrying.isOn) {
      // A finger cannot hover, so its first touch only shows where the answer would go.
      if (!isTouch || this.#wasCurrent) carrying.put();
    } else if (mode === "letters") {
      if (cursor.selection.size === 0) this.#clicked();
    } else if (this.editor.mayEdit()) {
      cursor.select([]);
      if (mode === "bars") this.#bar(event, stroke);
      else drawing[mode](stroke);
    }
  }

  /** Whoever is writing clues clicks an answer to clue it, and would not like to type over it. */
  #clicked() {
    const { cursor, draft, tabs } = this.editor;
    if (this.#wasCurrent) cursor.turn();
    const { letters } = draft;
    const isWhole = cursor.entry >= 0 && cursor.entryCells.every((cell) => letters[cell]);
    if (tabs.current === "clues" && isWhole) this.editor.focusIn("clues", "#clue textarea");
  }

  /**
   * At the edge that is nearest the pointer.
   * @param {PointerEvent} event
   * @param {number[]} stroke
   */
  #bar({ clientX, clientY }, stroke) {
    const { board, draft, drawing } = this.editor;
    const box = board.board.cells[stroke[stroke.length - 1]].getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width - 0.5, (clientY - box.top) / box.height - 0.5];
    const isUpright = Math.abs(x) > Math.abs(y);
    const [rows, columns] = isUpright ? [0, x < 0 ? -1 : 0] : [y < 0 ? -1 : 0, 0];
    const cells = stroke
      .map((cell) => draft.puzzle.offset(cell, rows, columns))
      .filter((cell) => cell >= 0);
    if (cells.length > 0) drawing.bars(cells, isUpright ? "right" : "below");
  }
}

/** @param {PointerEvent} event A line between two cells counts as one of them. */
function cellUnder({ clientX, clientY }) {
  const near = [0, 1.5].map((shift) => document.elementFromPoint(clientX - shift, clientY - shift));
  const cell = near.map((each) => each?.closest("[data-cell]")).find(Boolean);
  return cell instanceof HTMLElement ? Number(cell.dataset.cell) : -1;
}
