// The solver's grid as one line of text, as Exolve spells it for the setter.

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function gridAsText(game) {
  const { puzzle } = game;
  const letters = puzzle.cells.map((_, cell) => {
    if (!puzzle.isOpen(cell)) return ".";
    return game.has(cell, "block") ? "1" : game.text(cell) || "0";
  });
  return letters.join("");
}
