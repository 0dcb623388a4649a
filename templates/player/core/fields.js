// What the solver writes outside the grid: notes, jottings, and answers to questions.

import { all, one } from "./dom.js";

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
