// Progress as a file, to keep or to take to another device.

import { PROGRESS_NAME, PROGRESS_VERSION, TIME_NAME, toSaved } from "./progress.js";

/** @import { LocalStore } from "./local-store.js" */

const TRANSFER_FORMAT = "gridpress-progress";

/**
 * @param {LocalStore} store
 * @param {Record<string, unknown>} [current] Records that storage may have refused, by id.
 */
export function exportProgress(store, current = {}) {
  const stored = store.names(PROGRESS_NAME).map((id) => [id, store.get(PROGRESS_NAME + id)]);
  const puzzles = Object.entries({ ...Object.fromEntries(stored), ...current }).map(([id, raw]) => [
    id,
    { ...toSaved(raw), seconds: Number(store.get(TIME_NAME + id)) || 0 },
  ]);
  const file = {
    format: TRANSFER_FORMAT,
    version: PROGRESS_VERSION,
    puzzles: Object.fromEntries(puzzles),
  };
  return JSON.stringify(file);
}

/**
 * Merge a file into what is stored; where both have a letter, the later one stays.
 * Returns how many puzzles were stored, or -1 if this is no progress file that we can read.
 * @param {LocalStore} store
 * @param {string} text
 */
export function importProgress(store, text) {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return -1;
  }
  if (file?.format !== TRANSFER_FORMAT || file.version !== PROGRESS_VERSION) return -1;
  let count = 0;
  for (const [id, raw] of Object.entries(file.puzzles ?? {})) {
    const both = [toSaved(store.get(PROGRESS_NAME + id)), toSaved(raw)];
    const [older, newer] = both.sort((a, b) => a.updated - b.updated);
    const olderMarks = Object.entries(older.marks).filter(([key]) => !(key in newer.letters));
    const merged = {
      ...newer,
      done: Math.max(older.done, newer.done),
      letters: { ...older.letters, ...newer.letters },
      marks: { ...Object.fromEntries(olderMarks), ...newer.marks },
      fields: { ...older.fields, ...newer.fields },
    };
    count += Number(store.set(PROGRESS_NAME + id, merged));
    store.set(
      TIME_NAME + id,
      Math.max(Number(raw?.seconds) || 0, Number(store.get(TIME_NAME + id))),
    );
  }
  return count;
}
