// The open puzzle's progress: which record is its own, and saving to that.

import { changedAt, hasWork, isBegun, roundedShare, slotNames, toSaved } from "./progress.js";
import { idOf, isRecordOf, Records } from "./records.js";

/**
 * @import { LocalStore } from "./local-store.js"
 * @import { Saved, Slots, Summary } from "./progress.js"
 * @import { Signature } from "./signature.js"
 *
 * @typedef {"yes" | "no" | "unknown"} Fit Whether a record's contents were made on this puzzle.
 *
 * @typedef {object} Identity
 * @property {string} id
 * @property {Signature} signature
 * @property {boolean} hasOwnId If not, the id is a slug, and changes when the puzzle is renamed.
 * @property {string} [path] A standalone page's, under which its progress used to be kept.
 * @property {(saved: Saved) => Fit} fit
 */

/** @returns {Slots} */
const noSlots = () => ({ letters: {}, marks: {}, fields: {} });

/**
 * Each save lays this tab's changes over what is stored at that moment, so two tabs keep each
 * other's work. Changes that could not be stored wait for the next save.
 */
export class PuzzleProgress {
  #unsaved = noSlots();
  /** @type {Partial<Saved> | null} null while nothing is unsaved. */
  #unsavedSummary = null;
  /** @type {number | null} */
  #unsavedSeconds = null;
  /** Hears of each save. */
  onSave = () => {};

  /**
   * @param {LocalStore} store
   * @param {Identity} identity
   * @param {Partial<Slots>} start The progress that came in the puzzle's own file.
   */
  constructor(store, identity, start) {
    this.records = new Records(store);
    this.identity = identity;
    this.start = start;
  }

  /**
   * Whether a record, stored or imported, was made on this puzzle.
   * @param {string} name
   * @param {Saved} saved
   */
  owns(name, saved) {
    if (saved.signature) return isRecordOf(this.identity, name, saved.signature);
    // The first release kept no signatures, so its records go by their name and their contents.
    const { id, hasOwnId, path, fit } = this.identity;
    if (name === id || name === path) return fit(saved) !== "no";
    const isAsideOrByPath = name !== idOf(name) || name.startsWith("/");
    return isAsideOrByPath && (idOf(name) === id || !hasOwnId) && fit(saved) === "yes";
  }

  /**
   * Put this puzzle's record under its id, from wherever it is.
   * Returns the name of another puzzle's record, if that was set aside and ours is new.
   */
  open() {
    const { records } = this;
    const { id, signature } = this.identity;
    if (records.isOfLaterVersion(id)) return "";
    let aside = "";
    if (!this.#ownsStored(id)) {
      aside = hasWork(records.read(id)) ? records.unusedName(id) : "";
      if (aside && !records.copy(id, aside)) return "";
      records.remove(id);
    }
    if (!isBegun(records.read(id))) this.#carryOver();
    const saved = records.read(id);
    if (JSON.stringify(saved.signature) !== JSON.stringify(signature)) {
      records.write(id, { ...saved, signature });
    }
    return hasWork(saved) ? "" : aside;
  }

  /** Where its record is now: another tab may have set it aside since this one was opened. */
  get name() {
    const { id } = this.identity;
    if (this.#ownsStored(id)) return id;
    const own = this.records.names(id).find((name) => this.#ownsStored(name));
    return own ?? this.records.unusedName(id);
  }

  /** @returns {Saved} */
  read() {
    const stored = this.records.read(this.name);
    const saved = isBegun(stored) ? stored : toSaved(this.start);
    if (!this.#unsavedSummary) return { ...saved, signature: this.identity.signature };
    const { letters, marks, fields } = this.#unsaved;
    return toSaved({
      ...saved,
      ...this.#unsavedSummary,
      signature: this.identity.signature,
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
    const [before, updated] = [this.read(), Date.now()];
    Object.assign(this.#unsaved.letters, changes.letters);
    Object.assign(this.#unsaved.marks, changes.marks);
    Object.assign(this.#unsaved.fields, changes.fields);
    const written = new Set(slotNames(changes));
    // A solved puzzle wins any merge, so it can do without the times, which double its size.
    const others = summary.status === "solved" ? [] : slotNames(before);
    /** @type {Record<string, number>} */
    const changed = {};
    for (const slot of others) if (!written.has(slot)) changed[slot] = changedAt(before, slot);
    this.#unsavedSummary = { ...summary, done: roundedShare(summary.done), updated, changed };
    this.#store();
  }

  /**
   * Put a whole record in place of this puzzle's. It holds for this visit even if storage fails.
   * @param {Saved} saved
   */
  replace({ letters, marks, fields, status, done, updated, changed }) {
    const now = this.read();
    const emptied = (/** @type {object} */ slots) =>
      Object.fromEntries(Object.keys(slots).map((slot) => [slot, undefined]));
    this.#unsaved = /** @type {Slots} */ ({
      letters: { ...emptied(now.letters), ...letters },
      marks: { ...emptied(now.marks), ...marks },
      fields: { ...emptied(now.fields), ...fields },
    });
    this.#unsavedSummary = { status, done, updated, changed };
    this.#store();
  }

  /**
   * A solution published since, or an import, can change how the same work stands. Call this only
   * on loading work that is new to this tab, or two editions of a puzzle would take turns at it.
   * @param {Summary} summary
   */
  correctSummary(summary) {
    const { updated, status, done } = this.read();
    const isStale = status !== summary.status || done !== roundedShare(summary.done);
    if (updated && isStale) this.save({}, summary);
  }

  /** null if no time has been kept yet. */
  get seconds() {
    return this.#unsavedSeconds ?? this.records.seconds(this.name);
  }

  /** @param {number} seconds */
  saveSeconds(seconds) {
    this.#unsavedSeconds = this.records.writeSeconds(this.name, seconds) ? null : seconds;
  }

  #store() {
    if (this.records.write(this.name, this.read())) {
      [this.#unsaved, this.#unsavedSummary] = [noSlots(), null];
    }
    this.onSave();
  }

  /** @param {string} name */
  #ownsStored(name) {
    return !this.records.has(name) || this.owns(name, this.records.read(name));
  }

  #carryOver() {
    const { records } = this;
    const { id, path } = this.identity;
    const latest = records
      .all()
      .find(
        ({ name, saved }) =>
          hasWork(saved) && this.owns(name, saved) && !records.isOfLaterVersion(name),
      );
    if (!latest || !records.copy(latest.name, id)) return;
    // Under any other name, the record may still be in use by the page that made it.
    if (idOf(latest.name) === id || latest.name === path) records.remove(latest.name);
  }
}
