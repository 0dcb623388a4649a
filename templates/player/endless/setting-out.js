// Puts a new crossword in the page, as the build does for any other: its data and its lists of clues.

import { seeded } from "../../filler/random.js";
import { runsOf } from "../../filler/slots.js";
import { all, one } from "../core/dom.js";

/**
 * @import { NewPuzzle } from "../../filler/make.js"
 * @import { Cell } from "../crossword/puzzle.js"
 */

const HASHES_IN_A_SIGNATURE = 8;

/**
 * @param {NewPuzzle} puzzle
 * @param {any} data The page's, whose stand-in of a puzzle this replaces.
 */
export function setOut(puzzle, data) {
  const { rows, rightToLeft, language } = puzzle;
  const [width, height, letters] = [rows[0].length, rows.length, rows.flat()];
  const shown = (/** @type {number} */ cell) =>
    rightToLeft ? cell + width - 1 - 2 * (cell % width) : cell;
  const runs = runsOf(letters.map(Boolean), width);
  const starts = [...new Set(runs.map(({ cells }) => cells[0]))].sort((a, b) => a - b);
  /** @type {Cell[]} */
  const cells = letters.map((_, cell) =>
    letters[shown(cell)] ? { solution: letters[shown(cell)] } : { type: "block" },
  );
  const lists = all("#lists .list");
  const model = one(".clue");
  for (const list of lists) {
    one("ol", list).replaceChildren();
    list.dir = rightToLeft ? "rtl" : "auto";
  }
  const entries = runs.map((run, number) => {
    const [list, path] = [run.isAcross ? 0 : 1, run.cells.map(shown)];
    const label = String(starts.indexOf(run.cells[0]) + 1);
    cells[path[0]].label = label;
    markWordBreaks(cells, path, puzzle.clues[number][1], run.isAcross);
    const row = clueRow(model, label, ...puzzle.clues[number]);
    Object.assign(row.dataset, { key: `${list}/${label}`, start: path[0] });
    one("ol", lists[list]).append(row);
    const name = `${label} ${one("h2", lists[list]).textContent}`;
    return { clues: [number], cells: path, loose: false, list, name, mentions: [] };
  });
  Object.assign(data.puzzle, { width, depth: height, rightToLeft, freeRuns: true, cells, entries });
  Object.assign(data.shape, { width, height, columns: width, abreast: 1 });
  Object.assign(data, { language, hasOwnId: true, signature: signatureOf(puzzle) });
}

/**
 * @param {HTMLElement} model
 * @param {string} label
 * @param {string} text
 * @param {string} enumeration
 */
function clueRow(model, label, text, enumeration) {
  const row = /** @type {HTMLElement} */ (model.cloneNode(true));
  const lengths = one(".enumeration", row);
  lengths.textContent = `(${enumeration})`;
  one("button", row).textContent = label;
  one(".words", row).replaceChildren(text, ...(enumeration ? ["\u00a0", lengths] : []));
  return row;
}

/**
 * @param {Cell[]} cells
 * @param {number[]} path
 * @param {string} enumeration
 * @param {boolean} isAcross
 */
function markWordBreaks(cells, path, enumeration, isAcross) {
  let count = 0;
  for (const [, length, mark] of enumeration.matchAll(/(\d+)(\D)/g)) {
    count += Number(length);
    const cell = cells[Math.min(path[count - 1], path[count])];
    if (!cell || !",.-".includes(mark)) continue;
    cell.word_breaks = [
      ...(cell.word_breaks ?? []),
      { side: isAcross ? "right" : "below", hyphen: mark === "-" },
    ];
  }
}

/** @param {NewPuzzle} puzzle Nobody corrects these puzzles, so any other letters make it another. */
function signatureOf({ rows }) {
  const random = seeded(`${rows}`);
  const hash = () => (0x1000 + Math.floor(random() * 0x1000)).toString(16).slice(1);
  const letters = Array.from({ length: HASHES_IN_A_SIGNATURE }, hash).join("");
  return { version: 1, size: `${rows[0].length}x${rows.length}`, clues: "", letters, title: "" };
}
