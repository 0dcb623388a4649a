// A solver's saved progress. The record's shape is promised to last; see docs/site.md.

/**
 * @import { Mark, Status } from "../crossword/game.js"
 * @import { LocalStore } from "./local-store.js"
 *
 * @typedef {object} Slots Letters and marks are keyed by "row,column".
 * @property {Record<string, string>} letters
 * @property {Record<string, Mark[]>} marks
 * @property {Record<string, string>} fields Notes, jottings, answers, hints taken, words found.
 *
 * @typedef {{status: Status, done: number}} Summary
 * @typedef {Slots & Summary & {version: number, updated: number}} Saved
 */

export const PROGRESS_VERSION = 1;
export const PROGRESS_NAME = "progress ";
export const TIME_NAME = "time ";

/** @returns {Slots} */
const noSlots = () => ({ letters: {}, marks: {}, fields: {} });

/**
 * Anything, as a well-formed record.
 * @param {any} raw
 * @returns {Saved}
 */
export function toSaved(raw) {
  const only = (/** @type {unknown} */ map, /** @type {(value: any) => boolean} */ isValid) =>
    Object.fromEntries(Object.entries(map ?? {}).filter(([, value]) => isValid(value)));
  const isText = (/** @type {unknown} */ value) => typeof value === "string" && value !== "";
  return {
    version: PROGRESS_VERSION,
    updated: Number(raw?.updated) || 0,
    status: ["full", "wrong", "solved"].includes(raw?.status) ? raw.status : "open",
    done: Number(raw?.done) || 0,
    letters: only(raw?.letters, isText),
    marks: only(
      raw?.marks,
      (marks) => Array.isArray(marks) && marks.length > 0 && marks.every(isText),
    ),
    fields: only(raw?.fields, isText),
  };
}

/**
 * Each save lays this tab's changes over what is stored at that moment, so two tabs keep each
 * other's work. Changes that could not be stored wait for the next save.
 */
export class Progress {
  #unsaved = noSlots();
  #hasAskedToPersist = false;

  /**
   * @param {LocalStore} store
   * @param {string} id
   * @param {Partial<Slots>} start The progress that came in the puzzle's own file.
   */
  constructor(store, id, start) {
    this.store = store;
    this.id = id;
    this.start = start;
  }

  /** @returns {Saved} */
  read() {
    const saved = toSaved(this.#stored() ?? this.start);
    const { letters, marks, fields } = this.#unsaved;
    return toSaved({
      ...saved,
      letters: { ...saved.letters, ...letters },
      marks: { ...saved.marks, ...marks },
      fields: { ...saved.fields, ...fields },
    });
  }

  /**
   * @param {Partial<Slots>} changes An empty value empties its slot.
   * @param {Summary} summary
   */
  save(changes, summary) {
    Object.assign(this.#unsaved.letters, changes.letters);
    Object.assign(this.#unsaved.marks, changes.marks);
    Object.assign(this.#unsaved.fields, changes.fields);
    // A page still open from before an upgrade must not write over a newer record.
    if (this.#stored()?.version > PROGRESS_VERSION) return this.store.onWrite(true);
    const saved = { ...this.read(), ...summary, updated: Date.now() };
    if (this.store.set(PROGRESS_NAME + this.id, saved)) this.#unsaved = noSlots();
    // Without this, a browser short of space may clear the site's storage.
    if (!this.#hasAskedToPersist) globalThis.navigator?.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** The time has a key of its own, so that a ticking tab never rewrites another's letters. */
  get seconds() {
    return Number(this.store.get(TIME_NAME + this.id)) || 0;
  }

  set seconds(seconds) {
    this.store.set(TIME_NAME + this.id, seconds);
  }

  #stored() {
    return this.store.get(PROGRESS_NAME + this.id);
  }
}
