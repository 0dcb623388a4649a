// What the solver has made of a codeword's numbers so far.

/**
 * @import { Game } from "../crossword/game.js"
 */

/**
 * By letter, the key's cells that have it. More than one is a clash.
 * @param {Game} game
 * @param {number[]} key A cell for each number.
 */
export function cellsByLetter(game, key) {
  /** @type {Map<string, number[]>} */
  const found = new Map();
  for (const cell of key.filter((each) => game.text(each))) {
    found.set(game.text(cell), [...(found.get(game.text(cell)) ?? []), cell]);
  }
  return found;
}
