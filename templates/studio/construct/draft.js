// A draft as the server has it, and the sending of changes to it, in order.

import { Puzzle } from "../../player/crossword/puzzle.js";
import { ask, Refusal } from "../common/api.js";
import { notify } from "../common/notice.js";
import { Outbox } from "./outbox.js";

/**
 * @import { DraftData, Position, Tagged } from "../common/types.js"
 * @import { Change } from "./outbox.js"
 */

const MALFORMED = 400;

export class Draft {
  /** @type {Set<string>} The ids of the changes that the server refused. */
  #refused = new Set();
  /** @type {Promise<void> | undefined} */
  #exchange;
  #hasToldOfChange = false;
  /** @type {Refusal | undefined} Why nothing can be saved just now. */
  trouble;
  isInConflict = false;
  /** Grows whenever the candidates or the findings may have changed. */
  age = 0;
  /** Grows whenever a field's text may have changed other than by typing in it. */
  jumps = 0;
  onChange = () => {};

  /** @param {string} name */
  static async open(name) {
    return new Draft(name, (await ask("POST", "drafts/change", { name })).draft);
  }

  /**
   * @param {string} name
   * @param {DraftData} data
   */
  constructor(name, data) {
    this.name = name;
    this.data = data;
    this.puzzle = new Puzzle(data.board.puzzle);
    this.outbox = new Outbox(name, data.revision);
  }

  get unsavedCount() {
    return this.outbox.changes.length;
  }

  /** By cell, with those that are typed but not yet saved. */
  get letters() {
    const letters = this.puzzle.cells.map((cell) => cell.solution ?? "");
    for (const { edit } of this.outbox.changes.filter((change) => change.edit.type === "Write")) {
      for (const cell of this.cellsAt(edit.cells)) {
        if (this.puzzle.isOpen(cell)) letters[cell] = edit.text.toUpperCase();
      }
    }
    return letters;
  }

  /** @param {Position[]} positions */
  cellsAt(positions) {
    return positions.map((at) => this.puzzle.cellAt(...at)).filter((cell) => cell >= 0);
  }

  /** @param {Iterable<number>} cells */
  positionsOf(cells) {
    return [...cells].map((cell) => this.puzzle.position(cell));
  }

  /**
   * @param {Tagged} edit
   * @returns {Promise<boolean>} False if the server refused it; the user has been told why.
   */
  async edit(edit) {
    const id = this.outbox.add(edit);
    if (this.#hasToldOfChange) notify("");
    this.#hasToldOfChange = false;
    const saving = this.sync();
    this.onChange();
    await saving;
    return !this.#refused.delete(id);
  }

  /** Sends what is waiting, or else looks for changes from elsewhere. */
  sync() {
    this.#exchange ??= this.#drain().finally(() => {
      this.#exchange = undefined;
    });
    return this.#exchange;
  }

  /** @param {boolean} keepsOwn Whether to make the waiting changes to the newer version. */
  resolveConflict(keepsOwn) {
    this.isInConflict = false;
    this.outbox.settle(keepsOwn ? [] : this.outbox.changes, this.data.revision);
    this.jumps += 1;
    this.onChange();
    return this.sync();
  }

  noteWordsChanged() {
    this.age += 1;
    this.onChange();
  }

  /** @returns {Promise<string>} The name of the copy, which takes over any unsaved changes. */
  async copy() {
    await this.sync();
    const { name } = await ask("POST", "drafts/copy", { name: this.name });
    const copy = await Draft.open(name);
    for (const { edit } of this.outbox.changes) copy.outbox.add(edit);
    this.outbox.settle(this.outbox.changes, this.outbox.revision);
    await copy.sync();
    return name;
  }

  async #drain() {
    do {
      if (this.isInConflict) return;
      const changes = this.outbox.send();
      try {
        const request = { name: this.name, revision: this.outbox.revision, changes };
        this.#take(await ask("POST", "drafts/change", request), changes);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#fail(error, changes);
      }
    } while (this.outbox.changes.length > 0 && !this.trouble);
  }

  /**
   * @param {{draft?: DraftData, refusals?: Record<string, string>, isConflict?: boolean}} answer
   * @param {Change[]} changes
   */
  #take({ draft, refusals = {}, isConflict = false }, changes) {
    if (!draft && !this.trouble) return;
    const isFromElsewhere = draft && (isConflict || changes.length === 0);
    this.trouble = undefined;
    // What was typed while the news was on its way is as much in conflict.
    this.isInConflict = Boolean(isFromElsewhere) && this.outbox.changes.length > 0;
    if (draft) {
      this.data = draft;
      this.puzzle = new Puzzle(draft.board.puzzle);
      this.age += 1;
      if (isFromElsewhere || changes.some(({ edit }) => !edit.field)) this.jumps += 1;
    }
    if (draft && !this.isInConflict) {
      this.outbox.settle(changes, draft.revision);
      this.#tellOf(refusals);
      this.#hasToldOfChange = changes.length === 0;
      if (this.#hasToldOfChange)
        notify("This draft was changed in another tab or program. Undo takes that back.");
    }
    this.onChange();
  }

  /**
   * @param {Refusal} error
   * @param {Change[]} changes
   */
  #fail(error, changes) {
    if (error.status === MALFORMED && changes.length > 0) {
      this.outbox.settle(changes, this.outbox.revision);
      this.#tellOf(Object.fromEntries(changes.map(({ id }) => [id, error.message])));
    } else {
      this.trouble = error;
    }
    this.onChange();
  }

  /** @param {Record<string, string>} refusals */
  #tellOf(refusals) {
    for (const [id, reason] of Object.entries(refusals)) {
      this.#refused.add(id);
      notify(reason, "wrong");
    }
  }
}
