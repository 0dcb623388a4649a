// Whether saved letters were made on this crossword, for a record that does not say.

import { countRings } from "../core/progress.js";

/**
 * @import { Saved } from "../core/progress.js"
 * @import { Fit } from "../core/puzzle-progress.js"
 * @import { Puzzle } from "./puzzle.js"
 */

/** Fewer right letters than this could be chance. */
const CONVINCING_LETTERS = 5;

/**
 * Wrong letters alone prove nothing, since solvers make mistakes.
 * @param {Puzzle} puzzle
 * @param {Saved} saved
 * @returns {Fit}
 */
export function fitOf(puzzle, saved) {
  if (countRings(saved) > 0) return "no";
  const written = Object.entries(saved.letters).map(([slot, text]) => {
    const [row, column] = slot.split(",").map(Number);
    const cell = puzzle.cellAt(row, column);
    const marks = saved.marks[slot] ?? [];
    return {
      isPlaced: cell >= 0 && puzzle.isOpen(cell),
      wasRight: saved.status === "solved" || marks.includes("right") || marks.includes("revealed"),
      solution: puzzle.cells[cell]?.solution,
      text,
    };
  });
  // A correction may have moved a block or two.
  const misplaced = written.filter(({ isPlaced }) => !isPlaced).length;
  if (misplaced > Math.max(1, written.length / 10)) return "no";
  const known = written.filter(({ solution }) => solution);
  const right = known.filter(({ solution, text }) => solution === text);
  const vouched = known.filter(({ wasRight }) => wasRight);
  const contradicted = vouched.filter(({ solution, text }) => solution !== text).length;
  if (contradicted > Math.max(1, vouched.length / 2)) return "no";
  return right.length >= Math.max(CONVINCING_LETTERS, known.length * 0.75) ? "yes" : "unknown";
}
