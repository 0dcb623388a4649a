// Writing the current entry's clue, with earlier clues for its answer at hand.

import { one, targetOf } from "../../player/core/dom.js";
import { ask, latestOnly, reasonOf } from "../common/api.js";
import { make, onAction, setRows, span, useArrowKeys } from "../common/elements.js";
import { LiveFields } from "./live-fields.js";

/** @import { Editor } from "./editor.js" */

export class ClueForm {
  #asked = "";
  #refresh = latestOnly(() => this.#loadEarlier());

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.root = one("#clues", editor.root);
    this.form = one("#clue", this.root);
    this.earlier = one("#earlier", this.root);
    /** @type {HTMLTextAreaElement} */
    this.text = one("textarea", this.form);
    this.fields = new LiveFields(this.form, editor.draft, (name, value) =>
      this.#editOf(name, value),
    );
    useArrowKeys(this.earlier);
    this.form.addEventListener("keydown", (event) => this.#onKey(event));
    onAction(this.root, {
      keepClue: () => this.#setText(this.text.value),
      useClue: ({ dataset }) => this.#setText(dataset.text ?? ""),
    });
  }

  get #entry() {
    return this.editor.draft.data.entries[this.editor.cursor.entry];
  }

  show() {
    const { cursor, draft } = this.editor;
    const entry = this.#entry;
    if (this.root.hidden) return;
    this.form.inert = !entry;
    const answer = entry?.answer ?? "";
    const name = draft.puzzle.entries[cursor.entry]?.name ?? "No entry here";
    one("#clue-title", this.form).replaceChildren(name, " ", span("word", answer));
    this.fields.show(entry ?? {}, JSON.stringify(entry?.key));
    const isHidden = entry?.enumeration && !entry.shownEnumeration;
    one("label:has([name=enumeration]) span", this.form).textContent =
      `Enumeration${isHidden ? ", hidden" : ""}`;
    one("#stale", this.form).hidden = !entry?.writtenFor;
    one("#stale span", this.form).textContent = `This clue was written for ${entry?.writtenFor}.`;
    const asked = `${cursor.entry} ${answer} ${draft.jumps}`;
    if (asked === this.#asked) return;
    this.#asked = asked;
    setRows(this.earlier, []);
    this.#refresh();
  }

  /**
   * @param {string} field
   * @param {string} value
   */
  #editOf(field, value) {
    const entry = this.#entry?.key;
    return field === "links"
      ? { type: "Link", entry, lights: value }
      : { type: "SetClue", entry, field, value };
  }

  /** @param {string} text */
  #setText(text) {
    this.text.value = text;
    this.text.focus();
    return this.editor.draft.edit(this.#editOf("text", text));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { cursor, draft } = this.editor;
    if (event.isComposing || targetOf(event, "button, [name=links]")) return;
    const isAtEnd =
      event.target === this.text && this.text.selectionStart === this.text.value.length;
    if (event.key === "ArrowDown" && isAtEnd) return one("button", this.earlier)?.focus();
    if (event.key !== "Enter") return;
    event.preventDefault();
    const needsClue = (/** @type {number} */ index) => {
      const { key, text, writtenFor } = draft.data.entries[index];
      const unsaved = draft.outbox.valueFor({ type: "SetClue", entry: key, field: "text" });
      if (unsaved !== undefined) return unsaved === "";
      return !text || Boolean(writtenFor);
    };
    if (event.shiftKey) cursor.goToNextEntry(-1);
    else cursor.goToNextEntry(1, needsClue);
    this.text.focus();
  }

  async #loadEarlier() {
    const [asked, entry] = [this.#asked, this.#entry?.key];
    if (!entry) return;
    const request = { name: this.editor.draft.name, entry };
    const { clues, fault } = await ask("POST", "drafts/clues", request).catch((error) => ({
      clues: [],
      fault: reasonOf(error),
    }));
    if (asked !== this.#asked) return;
    setRows(
      this.earlier,
      fault ? [make("li", { className: "small-print" }, fault)] : clues.map(earlierRow),
    );
  }
}

/** @param {{text: string, source: string}} clue */
function earlierRow({ text, source }) {
  const use = { type: "button", tabIndex: -1, dataset: { action: "useClue", text } };
  return make(
    "li",
    { className: "row" },
    make("button", use, span("text", text), span("detail", source)),
  );
}
