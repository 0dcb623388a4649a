// The progress that each listed puzzle would open with, found without opening it.

import { hasWork, isBegun, toSaved } from "../core/progress.js";
import { idOf, isRecordOf } from "../core/records.js";

/**
 * @import { Saved } from "../core/progress.js"
 * @import { Records } from "../core/records.js"
 * @import { Signature } from "../core/signature.js"
 * @import { Listing } from "./catalogue.js"
 *
 * @typedef {{name: string, saved: Saved}} Named
 */

/** @param {Signature} signature A puzzle keeps these when it moves to another address. */
const looksOf = ({ size, title }) => `${size} ${title}`;

/**
 * By each listing's id.
 * @param {Listing[]} listings
 * @param {Records} records
 * @returns {Map<string, Saved>}
 */
export function listedProgress(listings, records) {
  const begun = records.all().filter(({ saved }) => isBegun(saved));
  // Grouped, so that thousands of puzzles are not each compared with thousands of records.
  const byId = group(begun, ({ name }) => idOf(name));
  const byLooks = group(begun, ({ saved }) => (saved.signature ? looksOf(saved.signature) : ""));
  const progressOf = (/** @type {Listing} */ { id, hasOwnId, signature }) => {
    const isOwn = (/** @type {Named} */ { name, saved }) =>
      signature && saved.signature
        ? isRecordOf({ id, hasOwnId, signature }, name, saved.signature)
        : name === id;
    const alike = (signature && byLooks.get(looksOf(signature))) ?? [];
    const own =
      byId.get(id)?.find(isOwn) ?? alike.find((each) => hasWork(each.saved) && isOwn(each));
    return own?.saved ?? toSaved(null);
  };
  return new Map(listings.map((listing) => [listing.id, progressOf(listing)]));
}

/**
 * @param {Named[]} records
 * @param {(record: Named) => string} keyOf
 */
function group(records, keyOf) {
  /** @type {Map<string, Named[]>} */
  const groups = new Map();
  for (const record of records) {
    const key = keyOf(record);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(record);
  }
  return groups;
}
