// The solver's changes to the grid, for Undo and Redo.

/**
 * @import { Square } from "./game.js"
 *
 * @typedef {{cell: number, before: Square, after: Square}} Change
 * @typedef {{apply: () => void, revert: () => void}} Effect What a step does outside the grid.
 * @typedef {{changes: Change[], effect?: Effect}} Step
 */

/**
 * @param {Square} a
 * @param {Square} b
 */
export function sameSquare(a, b) {
  return a.text === b.text && a.marks.join() === b.marks.join();
}

export class History {
  /** @type {Step[]} */
  #done = [];
  /** @type {Step[]} */
  #undone = [];

  /** @param {Step} step */
  record(step) {
    this.#done.push(step);
    this.#undone = [];
  }

  /** @param {Square[]} squares */
  undo(squares) {
    return reverse(this.#done, this.#undone, squares);
  }

  /** @param {Square[]} squares */
  redo(squares) {
    return reverse(this.#undone, this.#done, squares);
  }
}

/**
 * Take the last step of one list, and put its opposite on the other. Returns that opposite.
 * @param {Step[]} from
 * @param {Step[]} to
 * @param {Square[]} squares
 * @returns {Step}
 */
function reverse(from, to, squares) {
  const { changes, effect } = from.pop() ?? { changes: [] };
  const step = {
    // A cell that another tab has changed since is that tab's work, and stays.
    changes: changes
      .filter(({ cell, after }) => sameSquare(after, squares[cell]))
      .map(({ cell, before, after }) => ({ cell, before: after, after: before })),
    effect: effect && { apply: effect.revert, revert: effect.apply },
  };
  if (step.changes.length > 0 || effect) to.push(step);
  return step;
}
