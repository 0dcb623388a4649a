// A draft's changes that are not yet saved. They wait in the browser's storage too, so that neither a
// reload nor a dead server loses one. Each tab stores its own, and the next to open the draft takes all.

import { folderMemory } from "../common/memory.js";

/**
 * @import { Tagged } from "../common/types.js"
 * @typedef {{id: string, edit: Tagged}} Change
 */

/** @param {Tagged} edit Equal for two edits of one field, of which only the later matters. */
const fieldOf = (edit) => edit.field && JSON.stringify([edit.type, edit.entry, edit.field]);

/** @param {string} name */
const leadOf = (name) => `unsaved ${name}/`;

export class Outbox {
  /** @type {Change[]} */
  changes = [];
  /** @type {Set<string>} The ids of those that the server may have had. */
  #sent;
  #key;
  #isStored = false;

  /**
   * @param {string} name
   * @param {string} revision The draft's, as it is opened.
   */
  constructor(name, revision) {
    const keys = folderMemory
      .names(leadOf(name))
      .sort()
      .map((tab) => leadOf(name) + tab);
    const left = keys.flatMap((key) => folderMemory.get(key) ?? []);
    this.#key = `${leadOf(name)}${Date.now()} ${crypto.randomUUID()}`;
    this.changes = left.flatMap(({ changes }) => changes);
    /** The version that the changes were made to. */
    this.revision = left.find((each) => each.revision !== revision)?.revision ?? revision;
    this.#sent = new Set(this.changes.map(({ id }) => id));
    this.#store();
    if (this.#isStored) for (const key of keys) folderMemory.remove(key);
  }

  /** @param {Tagged} edit */
  add(edit) {
    // If they have gone from storage, another tab has taken them over.
    if (this.#isStored && !folderMemory.get(this.#key)) this.changes = [];
    const [last, id] = [this.changes.at(-1), crypto.randomUUID()];
    const isSuperseded = last && edit.field && fieldOf(last.edit) === fieldOf(edit);
    if (isSuperseded && !this.#sent.has(last.id)) this.changes.pop();
    this.changes.push({ id, edit });
    this.#store();
    return id;
  }

  /**
   * @param {Tagged} edit
   * @returns {string | undefined} What its field has been set to, if that is not yet saved.
   */
  valueFor(edit) {
    return this.changes.findLast((each) => edit.field && fieldOf(each.edit) === fieldOf(edit))?.edit
      .value;
  }

  send() {
    this.#sent = new Set(this.changes.map(({ id }) => id));
    return [...this.changes];
  }

  /**
   * @param {Change[]} changes Those that are saved, refused or discarded.
   * @param {string} revision The version that the rest are for.
   */
  settle(changes, revision) {
    this.changes = this.changes.filter((each) => !changes.includes(each));
    this.revision = revision;
    this.#store();
  }

  #store() {
    const { revision, changes } = this;
    this.#isStored =
      changes.length > 0 && folderMemory.set(this.#key, { revision, changes: [...changes] });
    if (changes.length === 0) folderMemory.remove(this.#key);
  }
}
