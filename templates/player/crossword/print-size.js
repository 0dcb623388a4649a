// Just before printing, picks the largest clues and grid that leave the puzzle on one sheet.

import { add, all, one } from "../core/dom.js";

/** In millimetres, the room that both A4 and US Letter have inside the margins of print.css. */
const SHEET = { width: 184, height: 246 };
const COLUMN_GAP = 5;
const HEADING = 7;
/** Type in points and the grid's longer side in millimetres, from the largest to the smallest. */
const SIZES = [
  [10.5, 121],
  [10, 121],
  [9.5, 121],
  [9, 121],
  [8.5, 121],
  [8, 121],
  [8, 106],
  [7.5, 106],
  [7, 106],
  [7, 91],
];
/** For a puzzle that runs on to a second sheet whatever is done. */
const OVERFLOWING_SIZE = [9, 121];
const SMALLEST_SQUARE = 6;
const LARGEST_SQUARE = 12;

/**
 * How tall some text is in print. The page still has its screen layout, so a copy is measured.
 * @param {string[]} texts
 * @param {number} width
 * @param {number} points
 */
function heightOf(texts, width, points) {
  const probe = add("print-probe", document.body);
  probe.style.cssText = `width: ${width}mm; font-size: ${points}pt`;
  for (const text of texts) add("", probe, text);
  const millimetres = (probe.offsetHeight * 25.4) / 96;
  probe.remove();
  return millimetres;
}

const textsOf = (/** @type {string} */ selector, /** @type {ParentNode} */ within = document) =>
  all(selector, within).map((each) => each.textContent?.trim() ?? "");

/** @param {{width: number, height: number}} shape In cells. */
export function sizeForPrint({ width, height }) {
  const longest = Math.max(width, height);
  const column = (SHEET.width - 2 * COLUMN_GAP) / 3;
  const lists = all(".list").map((list) => textsOf(".words, .lead-in", list));
  const layoutAt = (/** @type {number[]} */ [points, side]) => {
    const square = Math.min(
      Math.max(side / longest, SMALLEST_SQUARE),
      LARGEST_SQUARE,
      SHEET.width / longest,
    );
    const around = textsOf(".preamble, .question > div, .small-print > *");
    const room =
      SHEET.height -
      heightOf(textsOf("h1, .heading p"), SHEET.width, 14) -
      heightOf(around, SHEET.width, points) -
      all(".question").length * HEADING -
      HEADING;
    // A clue's number takes about three ems of its column.
    const heights = lists.map((texts) => heightOf(texts, column - points * 0.85, points) + HEADING);
    const below = room - square * height - HEADING;
    const fitsBelow = heights.reduce((a, b) => a + b, 0) <= 3 * below;
    const canFlank = lists.length === 2 && square * width <= 2 * column + COLUMN_GAP + 1;
    const fitsBeside = canFlank && heights[0] <= room && heights[1] <= 2 * below;
    return { points, square, isBeside: fitsBeside && !fitsBelow, fits: fitsBelow || fitsBeside };
  };
  const size = SIZES.find((each) => layoutAt(each).fits) ?? OVERFLOWING_SIZE;
  const { points, square, isBeside } = layoutAt(size);
  one("main").style.setProperty("--print-type", `${points}pt`);
  // Whole pixels keep the grid's lines even.
  one("main").style.setProperty("--print-cell", `${Math.floor((square * 96) / 25.4)}px`);
  one("main").classList.toggle("print-beside", isBeside);
}
