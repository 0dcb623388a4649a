// All the draft's clues, beside their answers.

import { all, Highlight, keepInView, one } from "../../player/core/dom.js";
import { enable, make, onAction, span, stopAt, useArrowKeys } from "../common/elements.js";
import { notify } from "../common/notice.js";

/**
 * @import { Draft } from "./draft.js"
 * @import { Editor } from "./editor.js"
 */

/** @param {Draft} draft */
const cluedCount = (draft) => draft.data.entries.filter(({ text }) => text).length;

export class ClueList {
  /** @type {unknown} */
  #listed;
  /** @type {HTMLElement[]} By entry. */
  #rows = [];
  #entry = -1;
  #current = new Highlight("pointed-at");

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.root = one("#clues", editor.root);
    this.list = one("#clue-list", this.root);
    useArrowKeys(this.list);
    onAction(this.root, {
      goToClue: ({ dataset }) => {
        editor.cursor.goToEntry(Number(dataset.entry));
        editor.focusIn("clues", "#clue textarea");
      },
      clueAll: () => this.#clueAll(),
    });
  }

  show() {
    const { cursor, draft } = this.editor;
    if (this.root.hidden) return;
    if (this.#listed !== draft.data) this.#list();
    const row = this.#rows[cursor.entry];
    this.#current.show(row ? [row] : []);
    if (!this.list.contains(document.activeElement)) stopAt(this.list, row);
    if (row && cursor.entry !== this.#entry) keepInView(this.list, row, 50);
    this.#entry = cursor.entry;
  }

  #list() {
    const { draft } = this.editor;
    const { entries, lists } = draft.data;
    const focused = this.#rows.findIndex((row) => row.contains(document.activeElement));
    this.#listed = draft.data;
    this.#rows = entries.map((_, index) => clueRow(draft, index));
    const parts = lists.flatMap((title, list) => {
      const rows = this.#rows.filter((_, index) => entries[index].key.clue[0] === list);
      return rows.length > 0
        ? [title && make("h3", {}, title), make("ul", { className: "rows" }, ...rows)]
        : [];
    });
    this.list.replaceChildren(...parts);
    if (focused >= 0) all("button", this.list)[focused]?.focus();
    one("#clued", this.root).textContent = `${cluedCount(draft)} of ${entries.length} clued`;
    enable(this.root, { clueAll: cluedCount(draft) < entries.length });
  }

  async #clueAll() {
    const { draft } = this.editor;
    await draft.sync();
    const before = cluedCount(draft);
    if (!(await draft.edit({ type: "ClueFromBanks" }))) return;
    const now = cluedCount(draft);
    const { length } = draft.data.entries;
    notify(
      `The banks had clues for ${now - before} of the ${length - before} entries that had none.`,
    );
  }
}

/**
 * @param {Draft} draft
 * @param {number} entry
 */
function clueRow(draft, entry) {
  const { label, answer, html, shownEnumeration, text, writtenFor } = draft.data.entries[entry];
  const words = make("span", { className: "text", dir: "auto", innerHTML: html });
  // Inside a button, a link could be neither reached nor followed.
  for (const link of all("a", words)) link.replaceWith(...link.childNodes);
  if (text && shownEnumeration) words.append(` (${shownEnumeration})`);
  if (writtenFor) words.append(" ", span("caution", `was for ${writtenFor}`));
  const button = { type: "button", tabIndex: -1, dataset: { action: "goToClue", entry } };
  const parts = [make("b", {}, label), span("word", answer), words];
  return make("li", { className: "row" }, make("button", button, ...parts));
}
