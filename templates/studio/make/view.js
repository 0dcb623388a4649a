// Make from words: a list goes in, and its puzzle is made again whenever anything changes.

import { one, targetOf } from "../../player/core/dom.js";
import { counted, onAction } from "../common/elements.js";
import { base64Of, chooseFiles } from "../common/files.js";
import { remember, setValues, showPartsFor, valuesOf } from "../common/forms.js";
import { Job } from "../common/job.js";
import { folderMemory } from "../common/memory.js";
import { asNotes, notify, showNotes } from "../common/notice.js";
import { MadePuzzle } from "./made-puzzle.js";
import { WordTable } from "./table.js";

/** @import { Dropped } from "../common/types.js" */

const MILLISECONDS_AFTER_TYPING = 500;
/** A longer list is a bank, which the browser has no room to remember. */
const MOST_ROWS_REMEMBERED = 2000;

export class MakeView {
  /** @type {{name: string, data: string} | undefined} Until the table is corrected. */
  #source;
  #isKindChosen = false;
  #usesBuiltIn = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = one(".choices", root);
    /** @type {HTMLTextAreaElement} */
    this.typed = one("#pasted", root);
    this.table = new WordTable(one("#table", root));
    this.made = new MadePuzzle(one(".made", root), one("#sheet-options", root));
    this.reading = new Job(one("#reading", root));
    remember(this.form, ["paper", "language"]);
    this.table.onEdit = () => {
      this.#source = undefined;
      this.#remake(MILLISECONDS_AFTER_TYPING);
    };
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", (event) => this.#onChoice(event));
    document.addEventListener("paste", (event) => root.isConnected && this.#onPaste(event));
    onAction(root, {
      readTyped: () => this.#read(new Blob([this.typed.value]), ""),
      chooseList: () => chooseFiles((files) => this.drop(files)),
      builtIn: () => this.#take([], "", true),
      clear: () => {
        this.#take([], "", false);
        this.typed.focus();
      },
    });
    const { rows = [], choices = {} } = folderMemory.get("list") ?? {};
    setValues(this.form, choices);
    this.table.show(structuredClone(rows));
    this.#remake();
  }

  show() {
    if (this.typed.offsetParent && !matchMedia("(pointer: coarse)").matches) this.typed.focus();
  }

  /** @param {Dropped[]} files */
  drop([{ file }, ...others]) {
    if (others.length > 0) notify(`One list is read at a time, so only ${file.name} was.`);
    return this.#read(file, file.name);
  }

  /** @returns {string} */
  get #kind() {
    return valuesOf(this.form).kind;
  }

  /** @param {ClipboardEvent} event A list that is pasted whole needs no button. */
  #onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const field = targetOf(event, "input, textarea");
    const isFirst = this.table.rows.length === 0 && !this.typed.value.trim();
    if (!isFirst || (field && field !== this.typed) || !/\S\s*[\n,;]\s*\S/.test(text)) return;
    event.preventDefault();
    this.typed.value = text;
    this.#read(new Blob([text]), "");
  }

  /** @param {Event} event */
  #onChoice(event) {
    const { name, type, value } = /** @type {HTMLInputElement} */ (event.target);
    if (targetOf(event, "#sheet-options")) return this.made.print();
    if (name === "message" && value) setValues(this.form, { final_word: false });
    if (name === "final_word") setValues(this.form, { message: "" });
    this.#isKindChosen ||= name === "kind";
    // Whether "cat, dog" is a word and its clue or two words depends on the kind.
    if (["kind", "clues"].includes(name) && this.#source) return this.#readSource(false);
    return this.#remake(["text", "number"].includes(type) ? MILLISECONDS_AFTER_TYPING : 0);
  }

  /**
   * @param {Blob} list
   * @param {string} name
   */
  async #read(list, name) {
    this.#source = { name, data: await base64Of(list) };
    if (!this.#isKindChosen) setValues(this.form, { kind: "crossword" });
    await this.#readSource(true);
  }

  /** @param {boolean} isNew */
  async #readSource(isNew) {
    const { kind, clues, title } = valuesOf(this.form);
    const work = {
      type: "ReadList",
      ...this.#source,
      needs_clues: kind === "crossword" || !!clues,
    };
    const notes = one("#list-notes", this.root);
    try {
      const list = await this.reading.run(work, "Reading");
      if (!list) return;
      const hasClues = list.rows.some((/** @type {string[]} */ [, clue]) => clue);
      if (kind === "crossword" && !hasClues && !this.#isKindChosen) {
        setValues(this.form, { kind: "wordsearch" });
        notify("The list has no clues, so this is a word search.");
      }
      this.#take(list.rows, isNew ? list.title : title, false);
      showNotes(notes, list.notes);
    } catch (error) {
      this.#source = undefined;
      showNotes(notes, asNotes(error));
    }
  }

  /**
   * @param {[string, string][]} rows
   * @param {string} title
   * @param {boolean} usesBuiltIn
   */
  #take(rows, title, usesBuiltIn) {
    if (rows.length === 0) this.#source = undefined;
    this.#usesBuiltIn = usesBuiltIn;
    const hadFocus = one("#pasting", this.root).contains(document.activeElement);
    setValues(this.form, { title });
    showNotes(one("#list-notes", this.root), []);
    this.table.show(rows);
    this.#remake();
    if (hadFocus && rows.length > 0)
      one("[data-action=worksheet]", this.root).focus({ preventScroll: true });
  }

  /** @param {number} [delay] */
  #remake(delay = 0) {
    const [kind, rows, hasTable] = [this.#kind, this.table.filled, this.table.rows.length > 0];
    showPartsFor(this.form, kind);
    const options = valuesOf(one("#making-options", this.root));
    one("#pasting", this.root).hidden = hasTable;
    one("#table", this.root).hidden = !hasTable;
    const builtIn = this.#usesBuiltIn ? "The built-in English words" : "";
    one("#word-count", this.root).textContent = hasTable ? counted(rows.length, "row") : builtIn;
    this.table.language = options.language ?? "";
    this.table.needsClues =
      kind === "crossword" && 2 * rows.filter(([, clue]) => clue).length > rows.length;
    if (hasTable) this.table.annotate();
    const remembered = rows.length > MOST_ROWS_REMEMBERED ? [] : rows;
    folderMemory.set("list", { rows: remembered, choices: { kind, ...options } });
    this.made.make(
      rows.length > 0 || this.#usesBuiltIn ? { kind, rows, options } : undefined,
      delay,
    );
  }
}
