// What each key does in the grid.

import { Typing } from "../../player/crossword/typing.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {Record<string, () => unknown>} Bindings
 */

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTER = /^[\p{L}\p{N}]/u;

export class GridKeys {
  /** @type {Promise<unknown>} A key waits for the block before it, which may end its entry. */
  #queue = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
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
      if (text !== null) drawing.write(targets, text.slice(0, 100));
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
    this.#inTurn(() => this.#bindings()[key]?.());
    return true;
  }

  /** @param {string} text */
  #type(text) {
    if (!LETTER.test(text)) return this.#bindings()[text]?.();
    return this.editor.mayEdit() && this.editor.drawing.type(text);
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
      ";": () => editor.focusIn("clues", "#clue textarea"),
      "?": () => editor.showKeys(),
    };
  }

  /** @returns {Bindings} */
  #editing() {
    const { carrying, cursor, drawing, filler } = this.editor;
    const rebus = () => this.openRebus();
    return {
      ".": () => this.#block(),
      "#": () => this.#block(),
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

  /** It moves on as a letter does, so that a row can be typed as it is read. */
  async #block() {
    const { cursor, draft, drawing } = this.editor;
    const [rows, columns] = cursor.step;
    const isSingle = cursor.selection.size === 0;
    if ((await drawing.blocks(cursor.targets)) && isSingle) {
      cursor.moveTo(draft.puzzle.offset(cursor.cell, rows, columns));
    }
  }
}
