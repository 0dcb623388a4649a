// The record of a solver's progress on one puzzle. Its shape is promised to last; see docs/player.md.

import { toSignature } from "./signature.js";

/**
 * @import { Mark, Status } from "../crossword/game.js"
 * @import { Signature } from "./signature.js"
 *
 * @typedef {object} Slots Letters and marks are keyed by "row,column".
 * @property {Record<string, string>} letters
 * @property {Record<string, Mark[]>} marks
 * @property {Record<string, string>} fields Notes, jottings, answers, hints taken, words found.
 *
 * @typedef {object} Origin
 * @property {number} version
 * @property {number} updated
 * @property {Record<string, number>} [changed] When each slot was written, if before `updated`.
 * @property {Signature} [signature] Of the puzzle that it was made on. Early records have none.
 *
 * @typedef {{status: Status, done: number}} Summary
 * @typedef {Slots & Summary & Origin} Saved
 */

export const PROGRESS_VERSION = 1;
export const PROGRESS_NAME = "progress ";
export const TIME_NAME = "time ";
/** The field that is set once the whole puzzle has been revealed. */
export const GIVEN_UP = "hints all";

/**
 * @param {any} map
 * @param {(value: any) => boolean} isValid
 */
function only(map, isValid) {
  /** @type {Record<string, any>} */
  const valid = {};
  // This runs at each key press, and a loop is several times as fast as Object.entries.
  for (const key of map instanceof Object ? Object.keys(map) : []) {
    if (key !== "__proto__" && isValid(map[key])) valid[key] = map[key];
  }
  return valid;
}

/**
 * Anything, as a well-formed record.
 * @param {any} raw
 * @returns {Saved}
 */
export function toSaved(raw) {
  const isText = (/** @type {unknown} */ value) => typeof value === "string" && value !== "";
  const [changed, signature] = [only(raw?.changed, Number.isFinite), toSignature(raw?.signature)];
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
    ...(Object.keys(changed).length > 0 && { changed }),
    ...(signature && { signature }),
  };
}

/**
 * The squares and fields that hold something.
 * @param {Partial<Slots>} slots
 */
export function slotNames({ letters, marks, fields }) {
  return Object.keys({ ...letters, ...marks, ...fields });
}

/**
 * How many rings of a word search a record has.
 * @param {Slots} slots
 */
export function countRings({ fields }) {
  return Object.keys(fields).filter((name) => /^(found|ring) /.test(name)).length;
}

/** @param {number} share From 0 to 1. */
export function roundedShare(share) {
  return Number(share.toFixed(3));
}

/** @param {Saved} saved */
export function hasWork(saved) {
  return slotNames(saved).length > 0;
}

/**
 * False for a puzzle that was only looked at, and true for one that was cleared.
 * @param {Saved} saved
 */
export function isBegun(saved) {
  return saved.updated > 0 || hasWork(saved);
}

/**
 * @param {Saved} saved
 * @param {string} slot
 */
export function changedAt(saved, slot) {
  return saved.changed?.[slot] ?? saved.updated;
}
