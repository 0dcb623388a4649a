// Makes a crossword of a size from a seed: it fills one of the site's patterns, and clues it.

import { cluesFor } from "./cluing.js";
import { seeded, shuffled } from "./random.js";
import { Search } from "./search.js";
import { runsOf } from "./slots.js";

/**
 * @import { Bank } from "./bank.js"
 *
 * @typedef {object} NewPuzzle It is stored as it is; see docs/endless.md.
 * @property {number} version
 * @property {string[][]} rows Each cell's letter, or "" for a block, in reading order.
 * @property {[text: string, enumeration: string][]} clues Those across, and then those down.
 * @property {string} language
 * @property {boolean} rightToLeft
 */

export const PUZZLE_VERSION = 1;

const [DEAD_ENDS_IN_A_RUN, RUNS_FOR_A_PATTERN] = [40, 3];
/** Each run may meet more dead ends, so it gets there in the end: every pattern has a fill. */
const GROWTH = 1.05;

/**
 * Between runs it yields the share of a grid that it has managed, and can be stopped.
 * @param {Bank} bank
 * @param {string} size
 * @param {string} seed
 * @returns {Generator<number, NewPuzzle>}
 */
export function* making(bank, size, seed) {
  const [random, width] = [seeded(`${size} ${seed}`), Number.parseInt(size, 10)];
  const patterns = shuffled(bank.packed.sizes[size].patterns, random);
  let limit = DEAD_ENDS_IN_A_RUN;
  for (let turn = 0; ; turn += 1) {
    const isLight = [...patterns[turn % patterns.length]].map((cell) => cell !== "#");
    const paths = runsOf(isLight, width).map(({ cells }) => cells);
    const search = new Search(paths, bank, random);
    for (let run = 0; run < RUNS_FOR_A_PATTERN; run += 1) {
      const words = search.run(limit);
      if (words) return newPuzzle(bank, size, paths, words, cluesFor(words, bank, random));
      limit *= GROWTH;
      yield search.reached;
    }
  }
}

/**
 * Lengths are shown if any answer is several words.
 * @param {Bank} bank
 * @param {string} size
 * @param {number[][]} paths
 * @param {number[]} words
 * @param {import("./bank.js").Clue[]} clues
 * @returns {NewPuzzle}
 */
function newPuzzle(bank, size, paths, words, clues) {
  const [width, height] = size.split("x").map(Number);
  const rows = Array.from({ length: height }, () => Array(width).fill(""));
  paths.forEach((cells, slot) => {
    bank.lettersOf(words[slot]).forEach((letter, position) => {
      rows[Math.floor(cells[position] / width)][cells[position] % width] = letter;
    });
  });
  const { language, rightToLeft, sizes } = bank.packed;
  const showsLengths = sizes[size].showsLengths || clues.some((clue) => clue.enumeration);
  return {
    version: PUZZLE_VERSION,
    rows,
    clues: clues.map(({ text, enumeration }, slot) => [
      text,
      showsLengths ? enumeration || `${paths[slot].length}` : "",
    ]),
    language,
    rightToLeft,
  };
}
