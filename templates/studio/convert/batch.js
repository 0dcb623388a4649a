// Makes a zip, a book or a site of the folder that is shown.

import { one } from "../../player/core/dom.js";
import { counted, make, onAction } from "../common/elements.js";
import { remember, setValues, showPartsFor, valuesOf } from "../common/forms.js";
import { addressOf, download, Job } from "../common/job.js";
import { asNotes, notify, showNotes } from "../common/notice.js";
import { showPages } from "../common/pages.js";

/**
 * @import { Note } from "../common/types.js"
 * @import { FileList } from "./file-list.js"
 * @import { PuzzlePane } from "./puzzle-pane.js"
 */

const KINDS = {
  zip: { title: "Convert the folder", start: "Make the zip", done: "converted" },
  book: { title: "Make a book", start: "Make the book", done: "in the book" },
  site: { title: "Make a site", start: "Build the site", done: "published" },
};

export class Batch {
  /** @type {keyof typeof KINDS} */
  #kind = "zip";
  /** Whether the last job ended while another view was shown. */
  #isUnseen = false;

  /**
   * @param {HTMLDialogElement} dialog
   * @param {FileList} files
   * @param {PuzzlePane} pane
   */
  constructor(dialog, files, pane) {
    this.dialog = dialog;
    this.files = files;
    this.pane = pane;
    this.job = new Job(one("#batch-progress", dialog));
    this.job.onCancel = () => {
      this.#showResult([make("p", {}, "Cancelled.")]);
      one("#batch-start", dialog).focus();
    };
    remember(dialog, ["paper"]);
    onAction(dialog, { close: () => dialog.close() });
    dialog.addEventListener("close", () => {
      if (this.job.isRunning)
        notify(
          `The ${this.#kind} is still being made. To follow or cancel it, press its button again.`,
        );
    });
    dialog.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.job.isRunning) this.#start();
    });
  }

  /** @param {keyof typeof KINDS} kind While one is being made, that one is shown again. */
  open(kind) {
    if (!(this.job.isRunning || (this.#isUnseen && kind === this.#kind))) {
      const { folder, inFolder } = this.files;
      this.#kind = kind;
      one("h2", this.dialog).textContent = KINDS[kind].title;
      one("#batch-start", this.dialog).textContent = KINDS[kind].start;
      const scope = `${counted(inFolder.length, "file")} in ${folder ? `${folder}/` : "the studio's folder"}`;
      one("#batch-scope", this.dialog).textContent = `From the puzzles among the ${scope}.`;
      showPartsFor(this.dialog, kind);
      setValues(this.dialog, {
        to: this.pane.format,
        out: `sites/${folder.replaceAll("/", "-") || "everything"}`,
      });
      this.#showResult([]);
    }
    this.#isUnseen = false;
    this.dialog.showModal();
  }

  async #start() {
    const { to, out = "", ...options } = valuesOf(this.dialog);
    const { folder } = this.files;
    const work = {
      zip: () => ({ type: "ConvertFolder", folder, to, options: this.pane.optionsFor(to) }),
      book: () => ({ type: "BuildBook", folder, options }),
      site: () => ({ type: "BuildSite", folder, out }),
    }[this.#kind]();
    this.#showResult([]);
    try {
      const result = await this.job.run(work, "Reading");
      if (!result) return;
      this.#showResult(this.#described(result), result.notes);
      if (result.file && !result.site) download(result);
    } catch (error) {
      this.#showResult([], asNotes(error));
    }
    this.#isUnseen = !this.dialog.isConnected;
    if (this.#isUnseen)
      notify(`Work on the ${this.#kind} has ended. For the result, press its button in Convert.`);
    else if (!this.dialog.open) this.dialog.showModal();
  }

  /** @param {any} result */
  #described(result) {
    const link = (/** @type {string} */ text, /** @type {string} */ href) =>
      make("a", { href, target: /(\?inline|\.html)$/.test(href) ? "_blank" : "" }, text);
    const counts = [
      `${counted(result.done, "file")} ${KINDS[this.#kind].done}`,
      result.pages && counted(result.pages, "page"),
      result.failed && `${result.failed} failed`,
      result.skipped && `${result.skipped} skipped`,
    ];
    const site = result.site?.split("/").map(encodeURIComponent).join("/");
    const links = [
      result.file && link(`Download ${result.file}`, addressOf(result, result.file)),
      site && link(`Open the site in ${result.site}/`, `site/${site}/index.html`),
      link("Every file's notes", `${addressOf(result, result.report)}?inline`),
    ];
    const pages = make("div", { className: "thumbnails" });
    if (result.pages) showPages(pages, { ...result, pages: 0 });
    const summary = make("p", {}, make("b", {}, `${counts.filter(Boolean).join(", ")}.`));
    return [summary, make("p", { className: "links" }, ...links), pages];
  }

  /**
   * @param {HTMLElement[]} parts
   * @param {Note[]} [notes]
   */
  #showResult(parts, notes = []) {
    one("#batch-result", this.dialog).replaceChildren(...parts);
    showNotes(one("#batch-notes", this.dialog), notes);
  }
}
