// Joins two records of one puzzle, square by square, and takes such a merge back.

import { changedAt, countRings, roundedShare, slotNames, toSaved } from "./progress.js";

/** @import { Saved } from "./progress.js" */

const SLOT_KINDS = /** @type {const} */ (["letters", "marks", "fields"]);

/** Where two records differ on a square or a field, the one of higher rank wins. */
const RANK = { empty: 0, drawnOn: 1, wrong: 2, filled: 3, right: 4, solved: 5 };

/**
 * @param {Saved} saved
 * @param {string} slot
 */
function rank(saved, slot) {
  const marks = saved.marks[slot] ?? [];
  const isFilled = saved.letters[slot] || saved.fields[slot] || marks.includes("block");
  // What is empty in a solved grid is meant to be.
  if (saved.status === "solved" && (isFilled || /^\d+,\d+$/.test(slot))) return RANK.solved;
  if (!isFilled) return marks.length > 0 ? RANK.drawnOn : RANK.empty;
  if (marks.includes("wrong")) return RANK.wrong;
  return marks.includes("right") || marks.includes("revealed") ? RANK.right : RANK.filled;
}

/**
 * Neither record's notes are dropped, unless the other's hold all of them.
 * @param {Saved} combined
 * @param {Saved} ours
 * @param {Saved} theirs
 */
function withBothNotes(combined, ours, theirs) {
  const [first, second] = [ours.fields.notes ?? "", theirs.fields.notes ?? ""];
  let notes = `${first}\n\n${second}`;
  if (first.includes(second)) notes = first;
  else if (second.includes(first)) notes = second;
  return toSaved({ ...combined, fields: { ...combined.fields, notes } });
}

/**
 * How many squares are filled, or words ringed.
 * @param {Saved} saved
 */
function amountDone(saved) {
  const blocks = Object.values(saved.marks).filter((each) => each.includes("block"));
  return Object.keys(saved.letters).length + blocks.length + countRings(saved);
}

/**
 * @param {Saved} a
 * @param {Saved} b
 * @param {string} slot
 */
function agreeOn(a, b, slot) {
  return SLOT_KINDS.every((kind) => String(a[kind][slot] ?? "") === String(b[kind][slot] ?? ""));
}

/**
 * @param {Saved} a
 * @param {Saved} b
 */
export function isSameWork(a, b) {
  return [...slotNames(a), ...slotNames(b)].every((slot) => agreeOn(a, b, slot));
}

/**
 * A record in which each square and field comes from the one of two that `choose` returns.
 * @param {Saved[]} both
 * @param {(slot: string) => Saved} choose
 */
function combine(both, choose) {
  const updated = Math.max(...both.map((each) => each.updated));
  const signature = both.find((each) => each.signature)?.signature;
  /** @type {Record<string, Record<string, unknown>>} */
  const maps = { letters: {}, marks: {}, fields: {}, changed: {} };
  for (const slot of both.flatMap(slotNames)) {
    const source = choose(slot);
    for (const kind of SLOT_KINDS) maps[kind][slot] = source[kind][slot];
    if (changedAt(source, slot) !== updated) maps.changed[slot] = changedAt(source, slot);
  }
  const combined = toSaved({ ...maps, updated, signature });
  const hasSameLetters = (/** @type {Saved} */ each) =>
    amountDone(each) === amountDone(combined) &&
    Object.entries(each.letters).every(([slot, text]) => combined.letters[slot] === text);
  const alike = both.filter(hasSameLetters);
  const same = alike.find(({ status }) => status === "solved") ?? alike[0];
  if (same) return { ...combined, status: same.status, done: same.done };
  // The puzzle is not at hand, but each record's share done tells how large it is.
  const [fuller] = [...both].sort((a, b) => b.done - a.done);
  const share = (fuller.done * amountDone(combined)) / (amountDone(fuller) || 1);
  return { ...combined, done: roundedShare(Math.min(share, 1)) };
}

/**
 * A letter beats a blank, one known to be right beats one that is not, and then the later wins.
 * @param {Saved} ours
 * @param {Saved} theirs
 */
export function merge(ours, theirs) {
  const merged = combine([ours, theirs], (slot) => {
    const lead = rank(theirs, slot) - rank(ours, slot);
    return (lead || changedAt(theirs, slot) - changedAt(ours, slot)) > 0 ? theirs : ours;
  });
  const isSolved = ours.status === "solved" || theirs.status === "solved";
  return withBothNotes(isSolved ? { ...merged, status: "solved", done: 1 } : merged, ours, theirs);
}

/**
 * `ours`, with `theirs` wherever it has nothing.
 * @param {Saved} ours
 * @param {Saved} theirs
 */
export function fillGaps(ours, theirs) {
  const used = new Set(slotNames(ours));
  const filled = combine([ours, theirs], (slot) => (used.has(slot) ? ours : theirs));
  return withBothNotes(filled, ours, theirs);
}

/**
 * The record as it was before a merge, but with what the solver has done since.
 * @param {Saved} before
 * @param {Saved} merged
 * @param {Saved} now
 */
export function unmerge(before, merged, now) {
  if (isSameWork(merged, now)) return before;
  return combine([before, now], (slot) => (agreeOn(merged, now, slot) ? before : now));
}
