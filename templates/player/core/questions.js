// The questions under the puzzle, and the marks that checking gives them.

import { Answers } from "./answers.js";
import { add, all, one } from "./dom.js";

/**
 * @import { FieldValues } from "./answers.js"
 * @import { Page } from "./page.js"
 */

export class QuestionsView {
  /** @type {HTMLInputElement[]} */
  #inputs = all(".question [data-field]");
  /** @type {HTMLElement[]} */
  #marks = [];

  /**
   * @param {Page} page
   * @param {(fields: FieldValues) => void} save
   */
  constructor(page, save) {
    this.page = page;
    // A site's own template may leave the questions out, and then none is waited for.
    this.answers = new Answers(page.data.answers.slice(0, this.#inputs.length));
    this.#inputs.forEach((input, index) => {
      const question = /** @type {HTMLElement} */ (input.closest(".question"));
      const mark = add("verdict", question);
      input.after(mark);
      mark.setAttribute("role", "status");
      this.#marks.push(mark);
      input.addEventListener("keydown", ({ key }) => {
        if (key === "Enter" && page.data.canCheck) save({ [`checked ${index + 1}`]: input.value });
      });
      if (!page.data.canReveal || !this.answers.expected[index]) return;
      one("details:last-of-type", question)?.addEventListener("toggle", () =>
        save({ [`shown ${index + 1}`]: "1" }),
      );
    });
  }

  /** @param {FieldValues} fields */
  show(fields) {
    this.#marks.forEach((element, index) => {
      const mark = this.answers.mark(fields, index);
      if (element.dataset.verdict === mark) return;
      element.dataset.verdict = mark;
      element.textContent = mark && this.page.say(mark);
      this.#inputs[index].setAttribute("aria-invalid", String(mark === "wrong"));
    });
  }

  /** @param {FieldValues} fields */
  focus(fields) {
    const index = this.#inputs.findIndex((_, each) =>
      ["blank", "wrong"].includes(this.answers.verdict(fields, each)),
    );
    this.#inputs[Math.max(index, 0)]?.focus();
  }
}
