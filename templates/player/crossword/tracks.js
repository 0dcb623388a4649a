// The paths along which typing can go on from a cell.

/**
 * @import { Game } from "./game.js"
 * @import { Axis } from "./puzzle.js"
 *
 * @typedef {object} Track
 * @property {number[]} cells
 * @property {number} entry -1 for a run that no clue is known to cover.
 * @property {Axis} axis Its way at the cell that it was found from.
 */

/**
 * Never empty: a cell in no entry and no run is a track of its own.
 * @param {Game} game
 * @param {number} cell
 * @returns {Track[]}
 */
export function tracksAt(game, cell) {
  const { puzzle } = game;
  const tracks = puzzle.entriesAt[cell].map((entry) => {
    const { cells } = puzzle.entries[entry];
    return { cells, entry, axis: puzzle.axisAt(cells, cell) };
  });
  const wantsRuns = puzzle.freeRuns || tracks.length === 0;
  for (const axis of wantsRuns ? /** @type {const} */ (["across", "down"]) : []) {
    const cells = runThrough(game, cell, axis);
    if (cells.length > 1 && !tracks.some((track) => track.axis === axis)) {
      tracks.push({ cells, entry: -1, axis });
    }
  }
  return tracks.length > 0 ? tracks : [{ cells: [cell], entry: -1, axis: "across" }];
}

/**
 * The run between the blocks and bars that the solver can see, their own included.
 * @param {Game} game
 * @param {number} cell
 * @param {"across" | "down"} axis
 */
function runThrough(game, cell, axis) {
  const { puzzle } = game;
  const side = axis === "across" ? "right" : "below";
  const beside = (/** @type {number} */ from, /** @type {number} */ step) => {
    const to = axis === "across" ? puzzle.offset(from, 0, step) : puzzle.offset(from, step, 0);
    const first = Math.min(from, to);
    const isShut = to < 0 || !puzzle.isOpen(to) || game.has(to, "block");
    if (isShut || puzzle.layer(to) !== puzzle.layer(from)) return -1;
    if (puzzle.cells[from].shaped || puzzle.cells[to].shaped) return -1;
    return puzzle.cells[first].bars?.includes(side) || game.has(first, `bar-${side}`) ? -1 : to;
  };
  const cells = [cell];
  while (beside(cells[0], -1) >= 0) cells.unshift(beside(cells[0], -1));
  for (let next = beside(cell, 1); next >= 0; next = beside(next, 1)) cells.push(next);
  return axis === "across" && puzzle.rightToLeft ? cells.reverse() : cells;
}
