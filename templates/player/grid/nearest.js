// Where an arrow key leads among cells that do not lie in rows and columns.

/** A step aside counts for more than one ahead, but not so much as to skip a hexagon's neighbour. */
const COST_OF_A_STEP_ASIDE = 1.5;

/**
 * The nearest of `cells` that lies the given way, or -1.
 * @param {number[][]} corners
 * @param {number[]} cells
 * @param {number} from
 * @param {number} down
 * @param {number} across
 */
export function nearest(corners, cells, from, down, across) {
  let [best, least] = [-1, Infinity];
  for (const cell of cells) {
    const [x, y] = corners[cell].map((length, axis) => length - corners[from][axis]);
    const ahead = x * across + y * down;
    const cost = ahead + COST_OF_A_STEP_ASIDE * Math.abs(x * down + y * across);
    if (ahead > 0.01 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}
