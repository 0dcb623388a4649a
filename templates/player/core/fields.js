// What the solver writes outside the grid: notes, jottings, and answers to questions.

import { all, one } from "./dom.js";

/** @import { Game } from "../crossword/game.js" */

export class Fields {
  /** @type {HTMLInputElement[]} */
  #inputs = all("[data-field]");

  /** @param {(fields: Record<string, string>) => void} save */
  constructor(save) {
    for (const input of this.#inputs) {
      input.addEventListener("input", () => save({ [input.dataset.field ?? ""]: input.value }));
    }
  }

  /** @param {Record<string, string>} fields */
  show(fields) {
    for (const input of this.#inputs) {
      const value = fields[input.dataset.field ?? ""] ?? "";
      if (input.value !== value) input.value = value;
    }
  }
}

/**
 * The solver's grid, as Exolve spells it for the setter.
 * @param {Game} game
 */
export function gridAsText(game) {
  const { puzzle } = game;
  const letters = puzzle.cells.map((_, cell) => {
    if (!puzzle.isOpen(cell)) return ".";
    return game.has(cell, "block") ? "1" : game.text(cell) || "0";
  });
  return letters.join("");
}

/**
 * Send the grid and the answers to the setter.
 * @param {string} grid
 * @param {{url: string, keys: string[]}} submission
 */
export function submit(grid, { url, keys }) {
  const answers = all(".question").map(
    (question) => /** @type {HTMLInputElement} */ (one("[data-field]", question)).value,
  );
  const address = new URL(url, location.href);
  [grid, ...answers].forEach((value, index) => {
    address.searchParams.append(keys[index], value);
  });
  open(address.href, "_blank", "noopener");
}
