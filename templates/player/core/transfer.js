// Progress as a file, to keep or to take to another device.

import { isSameWork, merge, unmerge } from "./merge.js";
import { hasWork, isBegun, PROGRESS_VERSION, toSaved } from "./progress.js";
import { idOf, Records } from "./records.js";
import { isSamePuzzle } from "./signature.js";

/**
 * @import { LocalStore } from "./local-store.js"
 * @import { Saved } from "./progress.js"
 * @import { PuzzleProgress } from "./puzzle-progress.js"
 *
 * @typedef {object} Imported
 * @property {number} count The puzzles whose progress changed.
 * @property {number} refused Those that could not be read or stored.
 * @property {() => void} undo
 *
 * @typedef {object} Target One puzzle's progress, for an import to go into.
 * @property {string} name
 * @property {() => {saved: Saved, seconds: number}} read
 * @property {(saved: Saved, seconds: number) => boolean} write Returns whether it was taken.
 */

const TRANSFER_FORMAT = "gridpress-progress";

/**
 * @param {LocalStore} store
 * @param {PuzzleProgress} [open] The open puzzle, whose latest changes storage may have refused.
 */
export function exportProgress(store, open) {
  const records = new Records(store);
  const puzzles = new Map(
    records
      .names()
      .map((name) => [name, { ...records.read(name), seconds: records.seconds(name) ?? 0 }]),
  );
  if (open) puzzles.set(open.name, { ...open.read(), seconds: open.seconds ?? 0 });
  return JSON.stringify({
    format: TRANSFER_FORMAT,
    version: PROGRESS_VERSION,
    puzzles: Object.fromEntries([...puzzles].filter(([, saved]) => isBegun(saved))),
  });
}

/**
 * Merge a file into what is stored. Returns null if it is no progress file that we can read.
 * @param {LocalStore} store
 * @param {string} text
 * @param {PuzzleProgress} [open]
 * @returns {Imported | null}
 */
export function importProgress(store, text, open) {
  const puzzles = parse(text);
  if (!puzzles) return null;
  const records = new Records(store);
  const changed = new Set();
  /** @type {(() => void)[]} */
  const undoSteps = [];
  let refused = 0;
  for (const [given, raw] of Object.entries(puzzles)) {
    const theirs = toSaved(raw);
    if (!(raw instanceof Object) || raw.version > PROGRESS_VERSION) {
      refused += 1;
    } else if (hasWork(theirs)) {
      const target = open?.owns(given, theirs)
        ? openTarget(open)
        : storedTarget(records, nameFor(records, given, theirs, open));
      const outcome = mergeInto(target, theirs, Math.max(Number(raw.seconds) || 0, 0));
      if (outcome === "refused") refused += 1;
      if (typeof outcome !== "function") continue;
      changed.add(target.name);
      undoSteps.unshift(outcome);
    }
  }
  const undo = () => {
    for (const step of undoSteps.splice(0)) step();
  };
  return { count: changed.size, refused, undo };
}

/**
 * @param {string} text
 * @returns {Record<string, any> | null}
 */
function parse(text) {
  try {
    const { format, version, puzzles } = JSON.parse(text);
    const isOurs = format === TRANSFER_FORMAT && version === PROGRESS_VERSION;
    return isOurs && puzzles instanceof Object && !Array.isArray(puzzles) ? puzzles : null;
  } catch {
    return null;
  }
}

/**
 * The name of the same puzzle's record, or else one that no other puzzle has.
 * @param {Records} records
 * @param {string} given
 * @param {Saved} theirs
 * @param {PuzzleProgress} [open] It is known not to be this puzzle's.
 */
function nameFor(records, given, theirs, open) {
  const [id, taken] = [idOf(given), open?.name];
  const isSame = (/** @type {string} */ name) => {
    const ours = records.read(name);
    if (ours.signature && theirs.signature) return isSamePuzzle(ours.signature, theirs.signature);
    return name === id ? name === given : isSameWork(ours, theirs);
  };
  const same = records.names(id).find((name) => name !== taken && isSame(name));
  return same ?? (given === taken || records.has(given) ? records.unusedName(id) : given);
}

/**
 * The open puzzle takes an import even where storage is full or blocked.
 * @param {PuzzleProgress} open
 * @returns {Target}
 */
function openTarget(open) {
  return {
    name: open.name,
    read: () => ({ saved: open.read(), seconds: open.seconds ?? 0 }),
    write(saved, seconds) {
      open.replace(saved);
      open.saveSeconds(seconds);
      return true;
    },
  };
}

/**
 * @param {Records} records
 * @param {string} name
 * @returns {Target}
 */
function storedTarget(records, name) {
  return {
    name,
    read: () => ({ saved: records.read(name), seconds: records.seconds(name) ?? 0 }),
    write(saved, seconds) {
      if (!records.write(name, saved)) return false;
      // Undoing an import can leave a record that says nothing.
      if (isBegun(saved) || saved.signature) records.writeSeconds(name, seconds);
      else records.remove(name);
      return true;
    },
  };
}

/**
 * Returns the way to undo it, if anything changed.
 * @param {Target} target
 * @param {Saved} theirs
 * @param {number} theirSeconds
 */
function mergeInto(target, theirs, theirSeconds) {
  const { saved: ours, seconds: ourSeconds } = target.read();
  const merged = merge(ours, theirs);
  if (isSameWork(ours, merged)) return "unchanged";
  let seconds = Math.max(ourSeconds, theirSeconds);
  if (ours.status === "solved") seconds = ourSeconds;
  else if (theirs.status === "solved") seconds = theirSeconds;
  if (!target.write(merged, seconds)) return "refused";
  return () => {
    const now = target.read();
    const secondsSince = Math.max(now.seconds - seconds, 0);
    target.write(unmerge(ours, merged, now.saved), ourSeconds + secondsSince);
  };
}
