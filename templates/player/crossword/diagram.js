// The bars and numbers that the solver of a diagramless grid draws, which are marks on its squares.

/**
 * @import { Mark } from "./game.js"
 * @import { Puzzle } from "./puzzle.js"
 */

const BARS = /** @type {const} */ ([
  { side: "right", opposite: "left", rows: 0, columns: 1 },
  { side: "below", opposite: "above", rows: 1, columns: 0 },
]);

/**
 * Whether a mark is a bar, a number or Check's verdict on one. These outlast the square's letter.
 * @param {Mark} mark
 */
export function isDrawn(mark) {
  return /^(wrong-)?(bar|number)/.test(mark);
}

/**
 * The number that the solver has given a square.
 * @param {Mark[]} marks
 */
export function numberIn(marks) {
  return marks.find((mark) => mark.startsWith("number-"))?.slice("number-".length) ?? "";
}

/**
 * @param {Mark[]} marks
 * @param {string} number Empty for none.
 * @returns {Mark[]}
 */
export function withNumber(marks, number) {
  const others = marks.filter((mark) => !/^(wrong-)?number/.test(mark));
  return number ? [...others, `number-${number}`] : others;
}

/**
 * What the setter drew on a square and hid.
 * @param {Puzzle} puzzle
 * @param {number} cell
 */
export function hiddenDrawing(puzzle, cell) {
  const { hidden_bars = [], label = "", label_hidden } = puzzle.cells[cell];
  const bars = hidden_bars.map((side) => /** @type {Mark} */ (`bar-${side}`));
  return withNumber(bars, label_hidden ? label : "");
}

/**
 * A verdict on each bar that cuts a word. One beside a block or on the grid's edge does no harm.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {Mark[]} marks
 * @returns {Mark[]}
 */
export function wrongBars(puzzle, cell, marks) {
  const sidesOf = (/** @type {number} */ at) => [
    ...(puzzle.cells[at].bars ?? []),
    ...(puzzle.cells[at].hidden_bars ?? []),
  ];
  return BARS.filter(({ side, opposite, rows, columns }) => {
    if (!marks.includes(`bar-${side}`)) return false;
    const next = puzzle.offset(cell, rows, columns);
    if (next < 0 || puzzle.cells[cell].type || puzzle.cells[next].type) return false;
    return !sidesOf(cell).includes(side) && !sidesOf(next).includes(opposite);
  }).map(({ side }) => /** @type {const} */ (`wrong-bar-${side}`));
}

/**
 * The verdicts on all that is drawn wrongly on a square.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {Mark[]} marks
 * @returns {Mark[]}
 */
export function wrongDrawing(puzzle, cell, marks) {
  const [bars, number] = [wrongBars(puzzle, cell, marks), numberIn(marks)];
  const isMisnumbered = number && puzzle.hasHiddenLabels && number !== puzzle.cells[cell].label;
  return isMisnumbered ? [...bars, "wrong-number"] : bars;
}
