// Runs a fill, shows the letters that it tries, and holds its result until it is accepted or rejected.

import { one } from "../../player/core/dom.js";
import { counted, enable, onAction } from "../common/elements.js";
import { remember, valuesOf } from "../common/forms.js";
import { Job } from "../common/job.js";
import { asNotes, showNotes } from "../common/notice.js";

/**
 * @import { Note, Position, Tagged } from "../common/types.js"
 * @import { Editor } from "./editor.js"
 */

export class Filler {
  /** @type {Tagged | undefined} The task that is running, or whose result is on show. */
  #work;
  /** @type {[Position, string][]} */
  #letters = [];
  /** The grid that it was started on. */
  #grid = "";

  /** @param {Editor} editor */
  constructor(editor) {
    const { root, draft } = editor;
    this.editor = editor;
    this.banner = one("#proposal", root);
    this.strategy = one("#strategy", root);
    this.job = new Job(one("#filling", root));
    this.job.onCancel = () => this.#stopped();
    remember(this.strategy, ["search", "start", "onward"]);
    onAction(root, {
      fill: () => (this.isBusy ? this.again() : editor.mayEdit() && this.fill()),
      replace: () =>
        editor.mayEdit() &&
        this.#run({ type: "Replace", entry: draft.data.entries[editor.cursor.entry].key }),
      clearFill: () => editor.mayEdit() && draft.edit({ type: "ClearFill" }),
      accept: () => this.accept(),
      another: () => this.again(),
      reject: () => this.stopOrReject(),
    });
  }

  get isBusy() {
    return this.#work !== undefined;
  }

  fill() {
    const { cursor, draft } = this.editor;
    return this.#run({ type: "Fill", selection: draft.positionsOf(cursor.selection) });
  }

  again() {
    if (this.#work) this.#run(this.#work);
  }

  async accept() {
    if (this.banner.hidden) return;
    // Set aside first, as the changed grid would otherwise be taken for an outside edit.
    this.#work = undefined;
    this.banner.hidden = true;
    await this.editor.draft.edit({ type: "AcceptFill", letters: this.#letters });
    this.end();
    this.editor.focusGrid();
  }

  stopOrReject() {
    const wasRunning = this.job.isRunning;
    this.job.cancel();
    if (wasRunning) return this.#stopped();
    this.end();
    this.editor.focusGrid();
  }

  end() {
    this.job.cancel();
    this.#work = undefined;
    this.banner.hidden = true;
    this.#propose([]);
  }

  show() {
    const { root, cursor, draft } = this.editor;
    if (this.#grid && this.#grid !== this.#gridNow()) {
      if (this.isBusy) this.end();
      this.#grid = "";
      this.#showNotes([]);
    }
    one("[data-action=fill]", root).textContent = cursor.selection.size > 0 ? "Fill these" : "Fill";
    const isWhole =
      cursor.entry >= 0 && cursor.entryCells.every((cell) => draft.puzzle.cells[cell].solution);
    one("[data-action=replace]", root).hidden = !isWhole;
    enable(root, { clearFill: draft.data.pencilled.length > 0 });
  }

  /** @param {Tagged} work */
  async #run(work) {
    const { draft } = this.editor;
    this.job.cancel();
    this.#work = work;
    this.#grid = "";
    this.banner.hidden = true;
    this.#showNotes([]);
    this.editor.focusGrid();
    await draft.sync();
    // The user may have stopped it while the draft was being saved.
    if (this.#work !== work) return;
    this.#grid = this.#gridNow();
    const task = {
      ...work,
      name: draft.name,
      options: work.type === "Fill" ? valuesOf(this.strategy) : {},
    };
    try {
      const result = await this.job.run(
        task,
        "Filling",
        ({ letters }) => letters && this.#propose(letters),
      );
      if (!result) return;
      this.#propose(result.letters);
      this.#showNotes(result.notes);
      this.#showProposal(summaryOf(result.answers) + this.#changedCluesWarning());
    } catch (error) {
      this.end();
      this.#showNotes(asNotes(error));
      this.editor.tabs.show("fill");
    }
  }

  #changedCluesWarning() {
    const { board, draft } = this.editor;
    const isChanged = (/** @type {number} */ cell) =>
      board.proposed.has(cell) && draft.puzzle.cells[cell].solution;
    const clued = draft.data.entries.filter(
      ({ text }, entry) => text && draft.puzzle.entries[entry].cells.some(isChanged),
    );
    return clued.length > 0 ? ` It changes ${counted(clued.length, "clued answer")}.` : "";
  }

  #stopped() {
    if (this.#letters.some(([, letter]) => letter))
      this.#showProposal("Stopped, with these words so far.");
    else this.end();
    this.editor.focusGrid();
  }

  /** @param {string} text */
  #showProposal(text) {
    this.banner.hidden = false;
    one("span", this.banner).textContent = text;
  }

  /** @param {[Position, string][]} letters */
  #propose(letters) {
    const { board, draft } = this.editor;
    this.#letters = letters;
    board.proposed = new Map(letters.map(([at, text]) => [draft.puzzle.cellAt(...at), text]));
    board.show();
  }

  /** @param {Note[]} notes */
  #showNotes(notes) {
    showNotes(one("#fill-notes", this.editor.root), notes, (place) => this.editor.goTo(place));
  }

  #gridNow() {
    const { width, cells } = this.editor.draft.puzzle;
    return JSON.stringify([width, cells.map(({ type, solution, bars }) => [type, solution, bars])]);
  }
}

/** @param {[string, number][]} answers The new ones and their scores, the lowest first. */
function summaryOf(answers) {
  if (answers.length === 0) return "It found the same words again.";
  const mean = answers.reduce((sum, [, score]) => sum + score, 0) / answers.length;
  const [weakest, lowest] = answers[0];
  const scores =
    lowest < mean ? `, mean score ${mean.toFixed(0)}; the lowest is ${weakest}, ${lowest}` : "";
  return `${counted(answers.length, "new word")}${scores}.`;
}
