// Fields that save as they are typed in, and that the server's replies do not type over.

import { all } from "../../player/core/dom.js";

/**
 * @import { Tagged } from "../common/types.js"
 * @import { Draft } from "./draft.js"
 */

/** Half of what is typed in these would be refused, so they are saved once they are left. */
const WHOLE_ONLY = ["links", "date", "language"];

export class LiveFields {
  #shownFor = "";

  /**
   * @param {HTMLElement} form
   * @param {Draft} draft
   * @param {(name: string, value: string) => Tagged} editOf
   */
  constructor(form, draft, editOf) {
    this.draft = draft;
    this.editOf = editOf;
    /** @type {HTMLInputElement[]} */
    this.fields = all("[name]:not([type=checkbox])", form);
    for (const field of this.fields) {
      const type = WHOLE_ONLY.includes(field.name) ? "change" : "input";
      field.addEventListener(type, () => draft.edit(editOf(field.name, field.value)));
    }
    form.addEventListener("submit", (event) => event.preventDefault());
  }

  /**
   * @param {Record<string, any>} values
   * @param {string} [subject] What they are the values of.
   */
  show(values, subject = "") {
    const shownFor = `${subject} ${this.draft.jumps}`;
    for (const field of this.fields) {
      if (field === document.activeElement && shownFor === this.#shownFor) continue;
      const value =
        this.draft.outbox.valueFor(this.editOf(field.name, "")) ?? values[field.name] ?? "";
      if (field.value !== value) field.value = value;
    }
    this.#shownFor = shownFor;
  }
}
