// All of a site's progress records. A record's name is its puzzle's id, until another puzzle comes
// under that id and it is set aside.

import { PROGRESS_NAME, PROGRESS_VERSION, TIME_NAME, toSaved } from "./progress.js";
import { isCopy, isSamePuzzle } from "./signature.js";

/**
 * @import { LocalStore } from "./local-store.js"
 * @import { Saved } from "./progress.js"
 * @import { Signature } from "./signature.js"
 */

/** @param {string} name */
export function idOf(name) {
  return name.replace(/ \(set aside \d+\)$/, "");
}

/**
 * Whether a record that has a signature was made on a puzzle.
 * @param {{id: string, hasOwnId: boolean, signature: Signature}} puzzle
 * @param {string} name The record's.
 * @param {Signature} madeOn
 */
export function isRecordOf({ id, hasOwnId, signature }, name, madeOn) {
  if (idOf(name) === id) return isSamePuzzle(signature, madeOn);
  return !hasOwnId && isCopy(signature, madeOn);
}

export class Records {
  /** @type {WeakMap<object, Saved>} By what is stored. Each key press reads its record often. */
  #wellFormed = new WeakMap();

  /** @param {LocalStore} store */
  constructor(store) {
    this.store = store;
  }

  /** @param {string} [id] To list only those that are, or once were, under this id. */
  names(id) {
    const names = this.store.names(PROGRESS_NAME).sort();
    return id === undefined ? names : names.filter((name) => idOf(name) === id);
  }

  /** Every record with its name, the latest first. */
  all() {
    const all = this.names().map((name) => ({ name, saved: this.read(name) }));
    return all.sort((a, b) => b.saved.updated - a.saved.updated);
  }

  /** @param {string} name */
  has(name) {
    return this.store.get(PROGRESS_NAME + name) !== null;
  }

  /** @param {string} name */
  read(name) {
    const raw = this.store.get(PROGRESS_NAME + name);
    const saved = this.#wellFormed.get(raw) ?? toSaved(raw);
    if (raw instanceof Object) this.#wellFormed.set(raw, saved);
    return saved;
  }

  /**
   * A page still open from before an upgrade must leave a later version's record alone.
   * @param {string} name
   */
  isOfLaterVersion(name) {
    return this.store.get(PROGRESS_NAME + name)?.version > PROGRESS_VERSION;
  }

  /**
   * Returns whether it was stored.
   * @param {string} name
   * @param {Saved} saved
   */
  write(name, saved) {
    this.#wellFormed.set(saved, saved);
    if (!this.isOfLaterVersion(name)) return this.store.set(PROGRESS_NAME + name, saved);
    this.store.onWrite(true);
    return false;
  }

  /**
   * The time has a key of its own, so that a ticking tab never rewrites another's letters.
   * @param {string} name
   * @returns {number | null}
   */
  seconds(name) {
    const seconds = this.store.get(TIME_NAME + name);
    return Number.isFinite(seconds) ? seconds : null;
  }

  /**
   * @param {string} name
   * @param {number} seconds
   */
  writeSeconds(name, seconds) {
    return this.store.set(TIME_NAME + name, seconds);
  }

  /** @param {string} name */
  remove(name) {
    this.store.remove(PROGRESS_NAME + name);
    this.store.remove(TIME_NAME + name);
  }

  /**
   * Returns whether the record and its time were stored.
   * @param {string} from
   * @param {string} to
   */
  copy(from, to) {
    return this.write(to, this.read(from)) && this.writeSeconds(to, this.seconds(from) ?? 0);
  }

  /** @param {string} id */
  unusedName(id) {
    const used = new Set(this.names(id));
    let number = 1;
    while (used.has(`${id} (set aside ${number})`)) number += 1;
    return `${id} (set aside ${number})`;
  }
}
