// The list as it was understood, in a table that can be corrected.

import { all, one, targetOf } from "../../player/core/dom.js";
import { ask, latestOnly } from "../common/api.js";
import { make, onAction } from "../common/elements.js";

/** @typedef {[answer: string, clue: string]} Row */

const ROWS_AT_A_TIME = 200;

export class WordTable {
  /** @type {Row[]} */
  rows = [];
  language = "";
  /** Whether a word with no clue would be left out. */
  needsClues = false;
  #shownRows = ROWS_AT_A_TIME;
  onEdit = () => {};
  /** Says under each answer how a grid will spell it, if that is not plain. */
  annotate = latestOnly(() => this.#annotate(), 150);

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.body = one("tbody", root);
    this.body.addEventListener("input", (event) => {
      const { dataset, value, parentElement } = /** @type {HTMLTextAreaElement} */ (event.target);
      parentElement?.setAttribute("data-text", value);
      this.rows[Number(dataset.row)][Number(dataset.column)] = value;
      this.#edited();
    });
    this.body.addEventListener("keydown", (event) => this.#onKey(event));
    onAction(root, {
      addRow: () => this.#insert(Math.min(this.rows.length, this.#shownRows)),
      removeRow: ({ dataset }) => this.#remove(Number(dataset.row)),
      swap: () => {
        this.show(this.rows.map(([answer, clue]) => [clue, answer]));
        this.onEdit();
      },
      more: () => this.show(this.rows, this.#shownRows + ROWS_AT_A_TIME),
    });
  }

  /** The rows that have anything in them. */
  get filled() {
    return this.rows.filter((row) => row.join("").trim());
  }

  /**
   * @param {Row[]} rows
   * @param {number} [shownRows]
   */
  show(rows, shownRows = ROWS_AT_A_TIME) {
    this.rows = rows;
    this.#shownRows = shownRows;
    this.body.replaceChildren(...rows.slice(0, shownRows).map(tableRow));
    one("[data-action=more]", this.root).hidden = rows.length <= shownRows;
    this.annotate();
  }

  #edited() {
    this.annotate();
    this.onEdit();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { row, column } = targetOf(event, "textarea")?.dataset ?? {};
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!row || !step || event.isComposing) return;
    event.preventDefault();
    const next = Number(row) + step;
    if (event.key === "Enter" && next === this.rows.length) this.#insert(next);
    else this.#focus(next, Number(column));
  }

  /** @param {number} index */
  #insert(index) {
    this.rows.splice(index, 0, ["", ""]);
    this.show(this.rows, this.#shownRows + 1);
    this.#focus(index, 0);
  }

  /** @param {number} index */
  #remove(index) {
    this.rows.splice(index, 1);
    this.show(this.rows, this.#shownRows);
    const buttons = all("button", this.body);
    (buttons[index] ?? buttons.at(-1))?.focus();
    this.onEdit();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #focus(row, column) {
    one(`[data-row="${row}"][data-column="${column}"]`, this.body)?.focus();
  }

  async #annotate() {
    const answers = this.rows.slice(0, this.#shownRows).map(([answer]) => answer.trim());
    const { spellings } = await ask("POST", "words/spell", { answers, language: this.language });
    const seen = new Set();
    all("small", this.body).forEach((remark, index) => {
      const [answer, clue] = this.rows[index].map((text) => text.trim());
      if (answer !== answers[index]) return;
      const { fault, letters, shown } = spellings[index];
      const reason = fault ?? (this.needsClues && !clue ? "it has no clue" : "");
      let text = shown === answer.toUpperCase() ? "" : `In the grid: ${shown}`;
      if (seen.has(letters)) text = "Listed already; it is used once";
      if (reason) text = `Left out, as ${reason}`;
      if (!reason) seen.add(letters);
      remark.textContent = answer || clue ? text : "";
      remark.classList.toggle("failed", Boolean(reason));
    });
  }
}

/**
 * @param {Row} row
 * @param {number} index
 */
function tableRow(row, index) {
  const [answer, clue] = ["Answer", "Clue"].map((name, column) =>
    make("textarea", {
      rows: 1,
      value: row[column],
      dir: "auto",
      autocomplete: "off",
      ariaLabel: `${name} ${index + 1}`,
      dataset: { row: index, column },
    }),
  );
  const remove = make(
    "button",
    {
      type: "button",
      ariaLabel: `Remove row ${index + 1}`,
      dataset: { action: "removeRow", row: index },
    },
    "×",
  );
  const remark = make("small", { id: `remark-${index}` });
  answer.setAttribute("aria-describedby", remark.id);
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, String(index + 1)),
    make("td", {}, growing(answer), remark),
    make("td", {}, growing(clue)),
    make("td", {}, remove),
  );
}

/** @param {HTMLTextAreaElement} field An unseen copy of its text gives it its height. */
const growing = (field) =>
  make("div", { className: "growing", dataset: { text: field.value } }, field);
