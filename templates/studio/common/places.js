// From the places that a note names to a puzzle's cells and entries.

/** @import { Place, Shown } from "./types.js" */

/**
 * @param {Shown} shown
 * @param {Place} place
 * @returns {number} The index of the entry, or -1.
 */
export function entryAt({ entries, board }, { name, cell, clue }) {
  if (clue) return entries.findIndex(({ segments }) => segments.some((x) => `${x}` === `${clue}`));
  // A light may be named by its number and its first cell.
  return cell ? board.puzzle.entries.findIndex((entry) => entry.name === name) : -1;
}

/**
 * @param {Shown} shown
 * @param {Place} place
 * @returns {number} The index of the cell, or -1.
 */
export const cellAt = ({ board }, { cell }) => (cell ? cell[0] * board.puzzle.width + cell[1] : -1);
