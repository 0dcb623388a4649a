// A draft as the server has it, and the changes that are on their way there. They wait in the
// browser's storage until they are saved, so neither a reload nor a dead server loses one.

import { Puzzle } from "../../player/crossword/puzzle.js";
import { ask, Refusal, Stopped } from "../common/api.js";
import { folderMemory } from "../common/memory.js";
import { notify } from "../common/notice.js";

/**
 * @import { DraftData, Position, Tagged } from "../common/types.js"
 * @typedef {{id: string, edit: Tagged}} Change
 */

const MALFORMED = 400;

/** @param {Tagged} edit Equal for two edits of one field, of which only the later matters. */
const fieldOf = (edit) => edit.field && JSON.stringify([edit.type, edit.entry, edit.field]);

export class Draft {
  /** @type {Change[]} */
  #outbox = [];
  /** The version that the outbox's changes were made to. */
  #revision = "";
  /** @type {Set<string>} The ids of changes that the server may have had. */
  #sent = new Set();
  /** @type {Map<string, string>} */
  #refusals = new Map();
  /** @type {Promise<void> | undefined} */
  #exchange;
  /** Why nothing can be saved just now. */
  trouble = "";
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
    const unsaved = folderMemory.get(`unsaved ${name}`);
    this.#outbox = [...(unsaved?.changes ?? [])];
    this.#revision = unsaved?.revision ?? data.revision;
    this.#sent = new Set(this.#outbox.map(({ id }) => id));
  }

  get unsavedCount() {
    return this.#outbox.length;
  }

  /** By cell, with those that are typed but not yet saved. */
  get letters() {
    const letters = this.puzzle.cells.map((cell) => cell.solution ?? "");
    for (const { edit } of this.#outbox.filter((change) => change.edit.type === "Write")) {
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
   * @returns {string | undefined} What its field has been set to, if that is not yet saved.
   */
  unsavedValue(edit) {
    return this.#outbox.findLast((change) => edit.field && fieldOf(change.edit) === fieldOf(edit))
      ?.edit.value;
  }

  /**
   * @param {Tagged} edit
   * @returns {Promise<boolean>} False if the server refused it; the user has been told why.
   */
  async edit(edit) {
    const [last, id] = [this.#outbox.at(-1), crypto.randomUUID()];
    if (last && edit.field && !this.#sent.has(last.id) && fieldOf(last.edit) === fieldOf(edit)) {
      this.#outbox.pop();
    }
    this.#outbox.push({ id, edit });
    this.#store(this.name);
    const saving = this.sync();
    this.onChange();
    await saving;
    return !this.#refusals.delete(id);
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
    [this.isInConflict, this.#revision] = [false, this.data.revision];
    if (!keepsOwn) this.#outbox = [];
    this.jumps += 1;
    this.#store(this.name);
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
    this.#revision = (await Draft.open(name)).data.revision;
    this.#store(name);
    this.#outbox = [];
    this.#store(this.name);
    return name;
  }

  async #drain() {
    do {
      if (this.isInConflict) return;
      const changes = [...this.#outbox];
      for (const { id } of changes) this.#sent.add(id);
      try {
        const request = { name: this.name, revision: this.#revision, changes };
        this.#take(await ask("POST", "drafts/change", request), changes);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.#fail(error, changes);
      }
    } while (this.#outbox.length > 0 && !this.trouble);
  }

  /**
   * @param {{draft?: DraftData, refusals?: Record<string, string>, isConflict?: boolean}} answer
   * @param {Change[]} changes
   */
  #take({ draft, refusals = {}, isConflict = false }, changes) {
    if (!draft && !this.trouble) return;
    const isFromElsewhere = draft && (isConflict || changes.length === 0);
    this.trouble = "";
    // What was typed while the news was on its way is as much in conflict.
    this.isInConflict = Boolean(isFromElsewhere) && this.#outbox.length > 0;
    if (draft) {
      [this.data, this.puzzle] = [draft, new Puzzle(draft.board.puzzle)];
      this.age += 1;
      if (isFromElsewhere || changes.some(({ edit }) => !edit.field)) this.jumps += 1;
    }
    if (draft && !this.isInConflict) {
      this.#revision = draft.revision;
      if (changes.length > 0) this.#settle(changes, refusals);
      else notify("This draft was changed in another tab or program. Undo takes that back.");
    }
    this.onChange();
  }

  /**
   * @param {Refusal} error
   * @param {Change[]} changes
   */
  #fail(error, changes) {
    if (error.status === MALFORMED && changes.length > 0) {
      this.#settle(changes, Object.fromEntries(changes.map(({ id }) => [id, error.message])));
    } else {
      this.trouble = error instanceof Stopped ? "The studio has stopped." : error.message;
    }
    this.onChange();
  }

  /**
   * @param {Change[]} changes
   * @param {Record<string, string>} refusals
   */
  #settle(changes, refusals) {
    this.#outbox = this.#outbox.filter((change) => !changes.includes(change));
    this.#sent.clear();
    this.#store(this.name);
    for (const [id, reason] of Object.entries(refusals)) {
      this.#refusals.set(id, reason);
      notify(reason, "wrong");
    }
  }

  /** @param {string} name */
  #store(name) {
    const unsaved = { revision: this.#revision, changes: [...this.#outbox] };
    if (this.#outbox.length > 0) folderMemory.set(`unsaved ${name}`, unsaved);
    else folderMemory.remove(`unsaved ${name}`);
  }
}
