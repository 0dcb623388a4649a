// The solver's answers to the questions that a puzzle asks beyond its grid.

import { comparable } from "./letters.js";
import { GIVEN_UP } from "./progress.js";

/** @typedef {Record<string, string>} FieldValues */

export class Answers {
  /** @param {string[]} expected One for each question; empty where it is not known. */
  constructor(expected) {
    this.expected = expected;
  }

  /**
   * @param {FieldValues} fields
   * @param {number} index
   * @returns {"blank" | "unknown" | "right" | "wrong"}
   */
  verdict(fields, index) {
    const [written, expected] = [fields[`question ${index + 1}`]?.trim(), this.expected[index]];
    if (!written) return "blank";
    if (!expected) return "unknown";
    // An answer that is all signs has nothing left to compare once they are dropped.
    const isRight = comparable(expected)
      ? comparable(written) === comparable(expected)
      : written === expected;
    return isRight ? "right" : "wrong";
  }

  /**
   * The verdict that Check gave, for as long as the answer is the one that it saw.
   * @param {FieldValues} fields
   * @param {number} index
   */
  mark(fields, index) {
    const verdict = this.verdict(fields, index);
    const isChecked = fields[`checked ${index + 1}`] === fields[`question ${index + 1}`];
    return isChecked && (verdict === "right" || verdict === "wrong") ? verdict : "";
  }

  /**
   * What checking changes.
   * @param {FieldValues} fields
   * @returns {FieldValues}
   */
  check(fields) {
    const numbers = this.expected.map((_, index) => index + 1);
    return Object.fromEntries(numbers.map((n) => [`checked ${n}`, fields[`question ${n}`] ?? ""]));
  }

  /**
   * @param {FieldValues} fields
   * @param {ReturnType<Answers["verdict"]>} verdict
   */
  count(fields, verdict) {
    return this.expected.filter((_, index) => this.verdict(fields, index) === verdict).length;
  }

  /**
   * How many a nina or an explanation could still spoil.
   * @param {FieldValues} fields
   */
  left(fields) {
    const isLeft = (/** @type {number} */ index) =>
      !fields[`shown ${index + 1}`] && ["blank", "wrong"].includes(this.verdict(fields, index));
    return fields[GIVEN_UP] ? 0 : this.expected.filter((_, index) => isLeft(index)).length;
  }
}
