// The runs of a pattern of blocks. Cells are numbered row by row.

/** @typedef {{cells: number[], isAcross: boolean}} Run */

/**
 * Those across and then those down, each in the order of their numbers.
 * @param {boolean[]} isLight
 * @param {number} width
 * @returns {Run[]}
 */
export function runsOf(isLight, width) {
  return [true, false].flatMap((isAcross) => {
    const step = isAcross ? 1 : width;
    const goesOn = (/** @type {number} */ cell) =>
      isLight[cell] && isLight[cell + step] && !(isAcross && (cell + 1) % width === 0);
    const starts = [...isLight.keys()].filter((cell) => goesOn(cell) && !goesOn(cell - step));
    return starts.map((start) => {
      const cells = [start];
      for (let cell = start; goesOn(cell); cell += step) cells.push(cell + step);
      return { cells, isAcross };
    });
  });
}
