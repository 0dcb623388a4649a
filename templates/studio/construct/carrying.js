// An answer that follows the cursor until it is put down: a new one, or one that is being moved.

import { one } from "../../player/core/dom.js";
import { splitLetters } from "../../player/core/letters.js";
import { ask } from "../common/api.js";
import { onAction } from "../common/elements.js";
import { notify } from "../common/notice.js";

/**
 * @import { Tagged } from "../common/types.js"
 * @import { Editor } from "./editor.js"
 */

export class Carrying {
  /** @type {{letters: string[], edit: Tagged} | undefined} */
  #carried;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.banner = one("#carrying", editor.root);
    /** @type {HTMLInputElement} */
    this.field = one("#own-answer input", editor.root);
    one("#own-answer", editor.root).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.field.value.trim()) this.#takeNew(this.field.value);
    });
    onAction(this.banner, {
      put: () => this.put(),
      turn: () => editor.cursor.turn(),
      cancelCarrying: () => this.end(),
    });
  }

  get isOn() {
    return this.#carried !== undefined;
  }

  /** The answer at the cursor. */
  async pickUp() {
    const { cursor, draft } = this.editor;
    await draft.sync();
    const letters = cursor.entryCells.map((cell) => draft.puzzle.cells[cell].solution ?? "");
    if (letters.length === 0 || letters.includes(""))
      return notify("There is no whole answer here to move.");
    if (draft.data.entries[cursor.entry].links)
      return notify(
        "This answer is in several entries. Empty its “Goes on in”, then move each part.",
      );
    this.#begin(letters, { type: "MoveAnswer", entry: draft.data.entries[cursor.entry].key });
  }

  async put() {
    if (!this.#carried) return;
    const { cursor, draft, drawing } = this.editor;
    const { edit } = this.#carried;
    const start = draft.puzzle.position(this.#path()[0]);
    const placed = { ...edit, start, direction: cursor.axis, symmetry: drawing.symmetry };
    if (!(await draft.edit(placed))) return;
    if (edit.type === "PlaceAnswer") this.field.value = "";
    notify("");
    this.end();
  }

  end() {
    this.#carried = undefined;
    this.banner.hidden = true;
    this.editor.board.preview([]);
    this.editor.focusGrid();
  }

  show() {
    const letters = this.#carried?.letters;
    if (letters)
      this.editor.board.preview(this.#path().map((cell, index) => [cell, letters[index]]));
  }

  /** @param {string} answer */
  async #takeNew(answer) {
    const { cursor, draft, filler } = this.editor;
    if (filler.isBusy && !this.editor.mayEdit()) return;
    const request = { answers: [answer], language: draft.data.details.language };
    const [{ fault, letters }] = (await ask("POST", "words/spell", request)).spellings;
    if (fault) return notify(`That cannot be used, as ${fault}.`, "wrong");
    const entry = draft.data.entries[cursor.entry];
    if (!entry?.links && !draft.data.whyBlocksAreFixed) {
      return this.#begin(splitLetters(letters), { type: "PlaceAnswer", answer });
    }
    // No straight line of cells would be this entry.
    if (entry && (await draft.edit({ type: "SetAnswer", entry: entry.key, answer })))
      this.field.value = "";
  }

  /**
   * @param {string[]} letters
   * @param {Tagged} edit
   */
  #begin(letters, edit) {
    const { cursor } = this.editor;
    this.#carried = { letters, edit };
    this.banner.hidden = false;
    one("span", this.banner).textContent =
      `Where shall ${letters.join("")} (${letters.length}) start?`;
    if (cursor.entryCells.length === letters.length) cursor.goToEntry(cursor.entry);
    this.show();
    this.editor.focusGrid();
  }

  /** It starts at the cursor, or as near as keeps it in the grid. */
  #path() {
    const { cursor } = this.editor;
    const length = this.#carried?.letters.length ?? 0;
    const at = (/** @type {number} */ count) => cursor.after(cursor.cell, count);
    let first = 0;
    while (at(first + length - 1) < 0 && at(first - 1) >= 0) first -= 1;
    return Array.from({ length }, (_, index) => at(first + index)).filter((cell) => cell >= 0);
  }
}
