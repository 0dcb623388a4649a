// The folder's puzzles. Their titles are read a few at a time, and only as far as the list is shown.

import { all, one } from "../../player/core/dom.js";
import { ask } from "../common/api.js";
import { counted, make, onAction, setRows, span, useArrowKeys } from "../common/elements.js";
import { Job } from "../common/job.js";

/**
 * @import { Subject } from "../common/types.js"
 *
 * @typedef {{title: string, author: string, size: string, kind: string}} Summary
 * @typedef {{name: string, puzzles: Summary[], hasFailed: boolean}} FileSummary
 */

const ROWS_AT_FIRST = 100;
const FILES_IN_A_REQUEST = 50;

export class FileList {
  /** @type {string[]} */
  #names = [];
  /** @type {Map<string, FileSummary>} */
  #summaries = new Map();
  /** @type {Subject | undefined} */
  #chosen;
  #wantedRows = ROWS_AT_FIRST;
  #reading = new Job();
  #caution = "";
  /** @type {(subject: Subject | undefined) => void} */
  onChoice = () => {};
  onListed = () => {};

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.list = one("#file-list", root);
    /** @type {HTMLSelectElement} */
    this.folders = one("#folder", root);
    /** @type {HTMLInputElement} */
    this.filter = one("#filter", root);
    useArrowKeys(this.list);
    this.folders.addEventListener("change", () => this.#restart(undefined));
    this.filter.addEventListener("input", () => this.#read());
    onAction(root, {
      choose: ({ dataset }) => this.#choose(JSON.parse(dataset.subject ?? "")),
      more: () => {
        this.#wantedRows += 2 * ROWS_AT_FIRST;
        return this.#read();
      },
    });
  }

  get folder() {
    return this.folders.value;
  }

  /** The files of the folder that is shown, whatever the filter. */
  get inFolder() {
    const start = this.folder && `${this.folder}/`;
    return this.#names.filter((name) => name.startsWith(start));
  }

  get isEmpty() {
    return !this.#chosen && this.#names.every((name) => this.#isNoPuzzle(name));
  }

  /**
   * @param {string} [name] The file to choose, even if it is no puzzle.
   * @param {string} [folder]
   */
  async refresh(name = "", folder = this.folder) {
    const { names, folders, linksOut, isWhole } = await ask("GET", "files");
    this.#names = names;
    this.#summaries.clear();
    this.#caution = isWhole ? "" : " The folder has more files than the studio lists.";
    if (linksOut.length > 0)
      this.#caution += ` Links out of the folder, such as ${linksOut[0]}, are left out.`;
    this.folders.replaceChildren(
      new Option("Everything", ""),
      ...folders.map((/** @type {string} */ each) => new Option(`${each}/`, each)),
    );
    const shown =
      name && !name.startsWith(`${folder}/`) ? name.split("/").slice(0, -1).join("/") : folder;
    this.folders.value = folders.includes(shown) ? shown : "";
    if (name) this.filter.value = "";
    const subject = name ? { name, index: 0 } : this.#chosen;
    await this.#restart(this.inFolder.includes(subject?.name ?? "") ? subject : undefined);
  }

  /** @param {Subject | undefined} subject By default the first puzzle that is found. */
  #restart(subject) {
    this.#wantedRows = ROWS_AT_FIRST;
    this.#choose(subject);
    return this.#read();
  }

  /** @param {Subject | undefined} subject */
  #choose(subject) {
    this.#chosen = subject;
    for (const button of all("button", this.list)) {
      button.ariaCurrent = String(button.dataset.subject === JSON.stringify(subject));
    }
    this.onListed();
    this.onChoice(subject);
  }

  /** @param {string} name */
  #isNoPuzzle(name) {
    const summary = this.#summaries.get(name);
    return summary !== undefined && summary.puzzles.length === 0 && !summary.hasFailed;
  }

  async #read() {
    const words = this.filter.value.toLowerCase().split(/\s+/);
    const matches = this.inFolder.filter((name) =>
      words.every((x) => name.toLowerCase().includes(x)),
    );
    for (;;) {
      const kept = matches.filter((name) => !this.#isNoPuzzle(name));
      const listed = kept.slice(0, this.#wantedRows);
      const names = listed
        .filter((name) => !this.#summaries.has(name))
        .slice(0, FILES_IN_A_REQUEST);
      this.#show(listed, kept.length, matches.length - kept.length);
      if (names.length === 0) return this.#reading.cancel();
      const result = await this.#reading.run({ type: "Summarise", names });
      if (!result) return;
      for (const file of result.files) this.#summaries.set(file.name, file);
    }
  }

  /**
   * @param {string[]} names
   * @param {number} total
   * @param {number} others How many files are known to be no puzzles.
   */
  #show(names, total, others) {
    const first = names.find((name) => this.#summaries.has(name));
    if (!this.#chosen && first) this.#choose({ name: first, index: 0 });
    setRows(
      this.list,
      names.flatMap((name) => this.#rows(name)),
    );
    one("[data-action=more]", this.root).hidden = names.length === total;
    const skipped =
      others === 1 ? ", and 1 that is not a puzzle" : `, and ${others} that are not puzzles`;
    const count = `${counted(total, "file")}${others > 0 ? skipped : ""}.`;
    one("#file-count", this.root).textContent = count + this.#caution;
    this.onListed();
  }

  /** @param {string} name */
  #rows(name) {
    const { puzzles = [], hasFailed = false } = this.#summaries.get(name) ?? {};
    const path = name.slice(this.folder ? this.folder.length + 1 : 0);
    return (puzzles.length > 0 ? puzzles : [undefined]).map((puzzle, index) => {
      const subject = JSON.stringify({ name, index });
      const detail = hasFailed ? "Cannot be read" : [puzzle?.size, puzzle?.title && path];
      const button = make(
        "button",
        {
          type: "button",
          tabIndex: -1,
          ariaCurrent: String(subject === JSON.stringify(this.#chosen)),
          dataset: { action: "choose", subject },
        },
        span("name", puzzle?.title || path),
        span(hasFailed ? "detail failed" : "detail", [detail].flat().filter(Boolean).join(" · ")),
      );
      return make("li", { className: "row" }, button);
    });
  }
}
