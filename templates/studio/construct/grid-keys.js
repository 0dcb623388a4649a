// What each key does in the grid.

import { splitLetters } from "../../player/core/letters.js";
import { Typing } from "../../player/crossword/typing.js";
import { RowTyping } from "./row-typing.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {Record<string, () => unknown>} Bindings
 */

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const MOST_IN_A_CELL = 100;
const LETTER = /^[\p{L}\p{M}\p{N}]/u;

export class GridKeys {
  /** @type {Promise<unknown>} Keys run in order, each after the last has ended: a block that is
   *   still being saved may change the entry that the next letter goes in. */
  #queue = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.row = new RowTyping(editor.cursor, editor.drawing);
    const typist = {
      type: (/** @type {string} */ text) => this.#inTurn(() => this.#type(text)),
      backspace: () => this.#inTurn(() => this.#bindings().Backspace?.()),
      press: (/** @type {string} */ key) => this.#press(key),
    };
    this.typing = new Typing(
      typist,
      /^(ja|ko|zh)\b/.test(editor.draft.data.details.language),
      "Done",
    );
  }

  openRebus() {
    const { cursor, draft, drawing } = this.editor;
    const { targets } = cursor;
    if (!this.editor.mayEdit() || !draft.puzzle.isOpen(cursor.cell)) return;
    this.typing.openBox("Rebus", draft.letters[cursor.cell], (text) => {
      if (text === null) return;
      if (targets.length > 1) drawing.write(targets, text.slice(0, MOST_IN_A_CELL));
      else this.row.write(text.slice(0, MOST_IN_A_CELL));
    });
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    // A failure is left unhandled here, so that the page reports it.
    done.then();
  }

  /** @param {string} key Signs come as text, since keyboards differ in which of them need Shift. */
  #press(key) {
    const isText = /^(Shift\+)?[^ ]$/.test(key);
    if (isText || !(key in { ...this.#moving(), ...this.#editing() })) return false;
    this.#inTurn(() => this.#passOn(key) || this.#bindings()[key]?.());
    return true;
  }

  /**
   * Keys that were waiting behind one that opened a text field belong to that field.
   * @param {string} key
   */
  #passOn(key) {
    const field = /** @type {HTMLInputElement} */ (document.activeElement);
    if (!field.matches("#clue textarea, #own-answer input, #typing.rebus")) return false;
    if (key === "Enter") this.typing.closeBox(true);
    if (splitLetters(key).length > 1) return true;
    field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    field.dispatchEvent(new InputEvent("input"));
    return true;
  }

  /** @param {string} text */
  #type(text) {
    if (this.#passOn(text)) return true;
    if (!LETTER.test(text)) return this.#bindings()[text]?.();
    return this.editor.mayEdit() && this.row.letter(text);
  }

  /** @returns {Bindings} As things stand. */
  #bindings() {
    const { carrying, filler } = this.editor;
    const guarded = Object.entries(this.#editing()).map(([key, action]) => [
      key,
      () => this.editor.mayEdit() && action(),
    ]);
    const usual = { ...this.#moving(), ...Object.fromEntries(guarded) };
    if (carrying.isOn)
      return { ...usual, Enter: () => carrying.put(), Escape: () => carrying.end() };
    if (!filler.isBusy) return usual;
    return {
      ...usual,
      Enter: () => filler.accept(),
      Escape: () => filler.stopOrReject(),
      "Ctrl+Enter": () => filler.again(),
    };
  }

  /** @returns {Bindings} */
  #moving() {
    const { editor } = this;
    const { cursor, draft } = editor;
    const arrows = Object.entries(ARROWS).flatMap(([key, [rows, columns]]) => [
      [key, () => cursor.moveTo(draft.puzzle.offset(cursor.cell, rows, columns))],
      [`Shift+${key}`, () => cursor.stretchTo(draft.puzzle.offset(cursor.cell, rows, columns))],
    ]);
    return {
      ...Object.fromEntries(arrows),
      " ": () => cursor.turn(),
      Enter: () => cursor.goToNextEntry(1),
      "Shift+Enter": () => cursor.goToNextEntry(-1),
      Home: () => cursor.goToEntry(cursor.entry),
      End: () => cursor.goToEntry(cursor.entry, cursor.entryCells.at(-1)),
      Escape: () => cursor.select([]),
      "Ctrl+a": () =>
        cursor.select(
          cursor.selection.size > 0 ? [...draft.puzzle.cells.keys()] : cursor.entryCells,
        ),
      "Ctrl+z": () => editor.undo("Undo"),
      "Ctrl+y": () => editor.undo("Redo"),
      "Ctrl+Shift+z": () => editor.undo("Redo"),
      "/": () => editor.focusIn("fill", "#candidates button, #present button"),
      ",": () => editor.focusIn("fill", "#own-answer input"),
      ";": () => {
        if (cursor.entry < 0) cursor.goToNextEntry(1);
        editor.focusIn("clues", "#clue textarea");
      },
      "?": () => editor.showKeys(),
    };
  }

  /** @returns {Bindings} */
  #editing() {
    const { carrying, cursor, drawing, filler } = this.editor;
    const rebus = () => this.openRebus();
    return {
      ".": () => this.row.block(),
      "#": () => this.row.block(),
      "|": () => drawing.bars(cursor.targets, "right"),
      _: () => drawing.bars(cursor.targets, "below"),
      "@": () => drawing.circles(cursor.targets),
      "*": () => drawing.shading(cursor.targets),
      "!": () => drawing.lock(),
      "=": () => carrying.pickUp(),
      "+": rebus,
      Insert: rebus,
      Backspace: () => drawing.backspace(),
      Delete: () => drawing.erase(),
      "Shift+Delete": () => drawing.eraseEntry(),
      "Shift+Backspace": () => drawing.eraseEntry(),
      "Ctrl+Enter": () => void filler.fill(),
    };
  }
}
