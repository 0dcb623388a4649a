// A 3x3 ring of CAT, WIN, COW and TON, in play.

import { Alphabet } from "../../../templates/player/core/letters.js";
import { Game } from "../../../templates/player/crossword/game.js";
import { Puzzle } from "../../../templates/player/crossword/puzzle.js";
import { Solver } from "../../../templates/player/crossword/solver.js";

const PATHS = [
  [0, 1, 2],
  [6, 7, 8],
  [0, 3, 6],
  [2, 5, 8],
];

export function ring({ letters = "CATO.OWIN", cell = () => ({}), manner = {}, ...changes } = {}) {
  const puzzle = new Puzzle({
    width: 3,
    depth: 3,
    freeRuns: true,
    alternatives: [],
    cells: [...letters].map((letter, index) => ({
      ...(letter === "." ? { type: "block" } : letter === "?" ? {} : { solution: letter }),
      ...cell(index),
    })),
    entries: PATHS.map((cells, n) => ({ cells, clues: [n], list: n >> 1, mentions: [] })),
    ...changes,
  });
  const game = new Game(puzzle);
  const solver = new Solver(game, new Alphabet("en", [...letters], true));
  solver.manner = manner;
  const shown = () => puzzle.cells.map((_, index) => game.text(index) || "-").join("");
  return { game, solver, cursor: solver.cursor, shown };
}
