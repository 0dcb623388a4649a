// The words that fit the current entry. Any of them can be chosen, rescored or banned where it stands.

import { one, targetOf } from "../../player/core/dom.js";
import { splitLetters } from "../../player/core/letters.js";
import { ask, latestOnly, reasonOf } from "../common/api.js";
import { counted, make, onAction, setRows, span, useArrowKeys } from "../common/elements.js";

/**
 * @import { Editor } from "./editor.js"
 * @typedef {{answer: string, written: string, score: number | null, room: number}} Candidate
 */

const WORDS_AT_FIRST = 60;
const MOST_WORDS = 5000;

export class Candidates {
  /** The entry and the draft's age at the last request. A reply to any other is out of date. */
  #asked = "";
  // What is on show, as JSON, so as to redraw only what changes.
  #listedEntry = "";
  #listed = "";
  #present = "";
  #limit = WORDS_AT_FIRST;
  #refresh = latestOnly(() => this.#load());

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.root = one("#fill", editor.root);
    this.list = one("#candidates", this.root);
    useArrowKeys(this.list);
    // Not pointerover, which also comes when the list changes under a still pointer.
    for (const type of ["pointermove", "focusin"]) {
      this.list.addEventListener(type, (event) =>
        this.#preview(targetOf(event, ".row")?.dataset.answer),
      );
    }
    for (const type of ["pointerleave", "focusout"])
      this.list.addEventListener(type, () => this.#preview(""));
    this.root.addEventListener("change", (event) => {
      const field = /** @type {HTMLInputElement | null} */ (targetOf(event, ".row input"));
      if (field?.reportValidity())
        this.#rescore(field, { score: field.value ? Number(field.value) : null });
    });
    onAction(this.root, {
      choose: (button) => this.#choose(button),
      ban: (button) => this.#rescore(button, { is_banned: button.ariaPressed !== "true" }),
      moreWords: () => {
        this.#limit = Math.min(this.#limit * 4, MOST_WORDS);
        this.#refresh();
      },
    });
  }

  get #entry() {
    return JSON.stringify(this.editor.draft.data.entries[this.editor.cursor.entry]?.key ?? null);
  }

  show() {
    const { cursor, draft } = this.editor;
    if (this.root.hidden) return;
    const name = draft.puzzle.entries[cursor.entry]?.name;
    one("#slot", this.root).textContent = name
      ? `${name} (${cursor.entryCells.length})`
      : "No entry here";
    this.#showPresent();
    const asked = `${this.#entry} ${draft.age}`;
    if (asked === this.#asked) return;
    if (this.#entry !== this.#listedEntry) this.#limit = WORDS_AT_FIRST;
    this.#asked = asked;
    this.list.ariaBusy = "true";
    this.#refresh();
  }

  /** The answer that is there, if it is whole. */
  #showPresent() {
    const { cursor, draft, review } = this.editor;
    const letters = cursor.entryCells.map((cell) => draft.puzzle.cells[cell].solution ?? "");
    const answer = letters.includes("") ? "" : letters.join("");
    const { score = null, is_banned = false } = review.standingOf(cursor.entry) ?? {};
    const present = JSON.stringify([answer, score, is_banned]);
    if (present === this.#present) return;
    this.#present = present;
    const row = wordRow(
      { answer, written: answer, score, room: 0 },
      is_banned,
      span("word", answer),
    );
    setRows(one("#present", this.root), answer ? [row] : []);
  }

  async #load() {
    const { draft } = this.editor;
    const entry = this.#entry;
    const asked = this.#asked;
    const request = { name: draft.name, entry: JSON.parse(entry), limit: this.#limit };
    /** @type {{candidates: Candidate[], fault?: string}} */
    const { candidates, fault } = request.entry
      ? await ask("POST", "drafts/candidates", request).catch((error) => ({
          candidates: [],
          fault: reasonOf(error),
        }))
      : { candidates: [], fault: "" };
    if (asked !== this.#asked) return;
    if (entry !== this.#listedEntry) one(".scroller", this.root).scrollTop = 0;
    this.#listedEntry = entry;
    // Rows that are made again between a press and its release would lose the click.
    const listed = JSON.stringify(candidates);
    if (listed !== this.#listed) setRows(this.list, candidates.map(candidateRow));
    this.#listed = listed;
    this.list.ariaBusy = "false";
    const hasMore = candidates.length === request.limit && request.limit < MOST_WORDS;
    one("[data-action=moreWords]", this.root).hidden = !hasMore;
    const none = one("#present li", this.root)
      ? "No other word fits its crossings"
      : "No word fits";
    const count = hasMore ? `The best ${candidates.length}` : counted(candidates.length, "word");
    one("#candidate-count", this.root).textContent =
      fault ?? (candidates.length > 0 ? count : none);
  }

  /** @param {string | undefined} answer */
  #preview(answer = "") {
    const { board, carrying, cursor, draft, filler } = this.editor;
    if (carrying.isOn || filler.isBusy) return;
    const letters = this.#entry === this.#listedEntry ? splitLetters(answer) : [];
    const take = (/** @type {number} */ cell) =>
      letters.splice(0, splitLetters(draft.puzzle.cells[cell].solution ?? "").length || 1).join("");
    board.preview(letters.length > 0 ? cursor.entryCells.map((cell) => [cell, take(cell)]) : []);
  }

  /** @param {HTMLElement} button */
  async #choose(button) {
    if (!this.editor.mayEdit() || this.#entry !== this.#listedEntry) return;
    this.editor.focusGrid();
    await this.editor.draft.edit({
      type: "SetAnswer",
      entry: JSON.parse(this.#entry),
      answer: button.dataset.written,
    });
    this.#preview("");
  }

  /**
   * @param {HTMLElement} control
   * @param {object} opinion
   */
  #rescore(control, opinion) {
    const word = /** @type {HTMLElement} */ (control.closest(".row")).dataset.answer;
    return this.editor.draft.edit({ type: "Rescore", word, ...opinion });
  }
}

/** @param {Candidate} candidate */
function candidateRow(candidate) {
  const { written, room } = candidate;
  const choose = make(
    "button",
    { type: "button", tabIndex: -1, dataset: { action: "choose", written } },
    span("word", written),
    room > 0 &&
      make("span", { className: "room" }, span("unseen", ", room "), room.toLocaleString("en")),
  );
  return wordRow(candidate, false, choose);
}

/**
 * @param {Candidate} word
 * @param {boolean} isBanned
 * @param {HTMLElement} label
 */
function wordRow({ answer, score }, isBanned, label) {
  const field = { type: "number", min: 0, max: 999999, value: score ?? "", placeholder: "–" };
  const ban = {
    type: "button",
    className: "minor",
    ariaPressed: String(isBanned),
    dataset: { action: "ban" },
  };
  return make(
    "li",
    { className: "row", dataset: { answer } },
    label,
    make("input", { ...field, tabIndex: -1, ariaLabel: `Score of ${answer}` }),
    make("button", { ...ban, tabIndex: -1, ariaLabel: `Ban ${answer}` }, "Ban"),
  );
}
