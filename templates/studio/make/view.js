// Make from words: a list goes in, and its puzzle is made again whenever anything changes.

import { one, targetOf } from "../../player/core/dom.js";
import { counted, make, onAction } from "../common/elements.js";
import { base64Of, chooseFiles } from "../common/files.js";
import { remember, setValues, showPartsFor, valuesOf } from "../common/forms.js";
import { Job } from "../common/job.js";
import { folderMemory } from "../common/memory.js";
import { asNotes, notify, showNotes } from "../common/notice.js";
import { MadePuzzle } from "./made-puzzle.js";
import { WordTable } from "./table.js";

/** @import { Dropped } from "../common/types.js" */

const MILLISECONDS_AFTER_TYPING = 500;

export class MakeView {
  /** @type {{name: string, data: string} | undefined} Until the table is corrected. */
  #source;
  #isKindChosen = false;
  #usesBuiltIn = false;
  /** @type {{rows: [string, string][], title: string}} The table that the present one replaced. */
  #last = { rows: [], title: "" };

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
      readTyped: () =>
        this.typed.value.trim() ? this.#read(new Blob([this.typed.value]), "") : this.typed.focus(),
      bringBack: () => {
        this.#source = undefined;
        this.#take(this.#last.rows, this.#last.title, false);
      },
      saveList: () => this.#saveList(),
      chooseList: () => chooseFiles((files) => this.drop(files)),
      builtIn: () => this.#take([], "", true),
      clear: () => {
        this.#take([], "", false);
        this.typed.value = "";
        this.typed.focus();
      },
    });
    const { rows = [], choices = {}, usesBuiltIn = false } = folderMemory.get("list") ?? {};
    this.#usesBuiltIn = usesBuiltIn;
    setValues(this.form, choices);
    this.table.show(structuredClone(rows));
    this.#remake();
  }

  show() {
    if (this.typed.offsetParent && !matchMedia("(pointer: coarse)").matches) this.typed.focus();
  }

  /** @param {Dropped[]} files */
  drop([{ file }, ...others]) {
    if (others.length > 0) notify(`Only ${file.name} was read. Add one list at a time.`);
    return this.#read(file, file.name);
  }

  /** @returns {string} */
  get #kind() {
    return valuesOf(this.form).kind;
  }

  /** Whether "cat, dog" is a word and its clue, or two words. */
  get #usesClues() {
    const { kind, clues } = valuesOf(this.form);
    return kind === "crossword" || Boolean(clues);
  }

  /** @param {ClipboardEvent} event A list that is pasted whole needs no button. */
  #onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const field = targetOf(event, "input, textarea");
    if (field?.closest("#table") && /\S\s*[\n\t]\s*\S/.test(text)) {
      event.preventDefault();
      this.#append(text);
      return;
    }
    const isFirst = this.table.rows.length === 0 && !this.typed.value.trim();
    if (!isFirst || (field && field !== this.typed) || !/\S\s*[\n,;]\s*\S/.test(text)) return;
    event.preventDefault();
    this.typed.value = text;
    this.#read(new Blob([text]), "");
  }

  /** @param {string} text More rows for the table. */
  async #append(text) {
    const work = {
      type: "ReadList",
      name: "",
      data: await base64Of(new Blob([text])),
      needs_clues: this.#usesClues,
    };
    const list = await this.reading.run(work, "Reading");
    if (!list) return;
    this.#source = undefined;
    this.#showRows([...this.table.filled, ...list.rows]);
    showNotes(one("#list-notes", this.root), list.notes);
    one("[data-action=addRow]", this.root).focus();
  }

  #saveList() {
    // A line break in a clue, or a clue with no answer, would be read back as an answer.
    const lines = this.table.rows
      .map((row) => row.map((text) => text.replace(/\s+/g, " ").trim()))
      .filter(([answer]) => answer)
      .map((row) => `${row.join("\t").trimEnd()}\n`);
    const href = URL.createObjectURL(new Blob(lines, { type: "text/plain" }));
    make("a", { href, download: "words.txt" }).click();
  }

  /** @param {Event} event */
  #onChoice(event) {
    const { name, type, value } = /** @type {HTMLInputElement} */ (event.target);
    if (targetOf(event, "#sheet-options")) return this.made.print();
    if (name === "message" && value) setValues(this.form, { final_word: false });
    if (name === "final_word") setValues(this.form, { message: "" });
    this.#isKindChosen ||= name === "kind";
    // These two change how the list is read.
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
    const kind = this.#kind;
    const work = { type: "ReadList", ...this.#source, needs_clues: this.#usesClues };
    const notes = one("#list-notes", this.root);
    try {
      const list = await this.reading.run(work, "Reading");
      if (!list) return;
      const hasClues = list.rows.some((/** @type {string[]} */ [, clue]) => clue);
      if (kind === "crossword" && !hasClues && !this.#isKindChosen) {
        setValues(this.form, { kind: "wordsearch" });
        notify("The list has no clues, so this is a word search.");
      }
      if (isNew) this.#take(list.rows, list.title, false);
      else this.#showRows(list.rows);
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
    const { title: old = "" } = valuesOf(this.form);
    // A title that was typed before there was any list is meant for this one.
    setValues(this.form, { title: title || (this.table.rows.length === 0 ? old : "") });
    if (this.table.filled.length > 0) this.#last = { rows: this.table.filled, title: old };
    else if (rows === this.#last.rows) this.#last = { rows: [], title: "" };
    one("[data-action=bringBack]", this.root).hidden = this.#last.rows.length === 0;
    showNotes(one("#list-notes", this.root), []);
    this.#showRows(rows);
    if (hadFocus && (rows.length > 0 || usesBuiltIn))
      one("[data-action=worksheet]", this.root).focus();
  }

  /** @param {[string, string][]} rows */
  #showRows(rows) {
    this.table.show(rows);
    this.#remake();
  }

  /** @param {number} [delay] */
  #remake(delay = 0) {
    const kind = this.#kind;
    const rows = this.table.filled;
    const hasTable = this.table.rows.length > 0;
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
    const remembered = { rows, choices: { kind, ...options }, usesBuiltIn: this.#usesBuiltIn };
    // An earlier list must not come back in place of one that is too long to remember.
    if (!folderMemory.set("list", remembered)) folderMemory.remove("list");
    this.made.make(
      rows.length > 0 || this.#usesBuiltIn ? { kind, rows, options } : undefined,
      delay,
    );
  }
}
