// The chosen puzzle: seen, played or printed, and the file that it would become.

import { all, one } from "../../player/core/dom.js";
import { facts, lastOf } from "../common/api.js";
import { enable, make, onAction } from "../common/elements.js";
import { remember, setValues, valuesOf } from "../common/forms.js";
import { addressOf, download, Job } from "../common/job.js";
import { asNotes, showNotes } from "../common/notice.js";
import { showPages } from "../common/pages.js";
import { Tabs } from "../common/tabs.js";
import { Overview } from "./overview.js";

/** @import { Note, Subject } from "../common/types.js" */

export class PuzzlePane {
  /** @type {Subject | undefined} */
  subject;
  /** @type {Promise<any>} The result for the options as they stand. */
  #converted = Promise.resolve();
  #looking = new Job();
  #playing = new Job();
  #isReadable = false;
  /** @type {Map<string | undefined, object>} The options that each file has been given to be read with. */
  #readings = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = one(".saving", root);
    this.converting = new Job(one("#converting", root));
    this.overview = new Overview(one("#overview", root));
    this.tabs = new Tabs(one(".shown", root));
    this.tabs.onChange = () => this.#showTab();
    setValues(this.form, { to: facts.printFormat });
    remember(this.form, ["to", "paper"]);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("change", (event) =>
      this.#onOption(/** @type {Element} */ (event.target)),
    );
    onAction(this.form, {
      download: () => lastOf(() => this.#converted).then((result) => result && download(result)),
    });
  }

  /** @returns {string} */
  get format() {
    return valuesOf(this.form).to;
  }

  get readOptions() {
    return valuesOf(one("#read-options", this.root));
  }

  /** @param {string} format */
  optionsFor(format) {
    const own = all("#write-options [name]", this.root).filter((field) =>
      facts.formatOptions[format].includes(field.getAttribute("name")),
    );
    const written = own.map((field) => valuesOf(/** @type {HTMLElement} */ (field.parentElement)));
    return Object.assign(valuesOf(one("#edit-options", this.root)), ...written);
  }

  /** @param {Subject | undefined} subject */
  open(subject) {
    const usual = { encoding: "", size: "", columns: "", unlock: false };
    setValues(this.form, { ...usual, ...this.#readings.get(subject?.name) });
    this.subject = subject;
    this.#isReadable = false;
    this.converting.cancel();
    this.#converted = this.#look(subject);
  }

  /** @param {Subject | undefined} subject */
  async #look(subject) {
    const work = { type: "Look", subject, options: this.readOptions };
    try {
      const shown = subject && (await this.#looking.run(work));
      if (subject !== this.subject || (subject && !shown)) return;
      this.#showPuzzle(shown, []);
    } catch (error) {
      this.#showPuzzle(undefined, asNotes(error));
    }
  }

  /**
   * @param {any} shown
   * @param {Note[]} faults
   */
  #showPuzzle(shown, faults) {
    const name = this.subject?.name ?? "";
    this.#isReadable = Boolean(shown);
    one(".shown h2", this.root).textContent = shown?.title || name || "No puzzle here";
    one(".shown .heading p", this.root).textContent = shown?.figures ?? "";
    showNotes(one("#faults", this.root), faults);
    this.overview.show(shown);
    one("#play", this.root).replaceChildren();
    enable(this.root, {
      edit: shown,
      download: shown,
      remove: name,
      keepReading: shown && Object.keys(this.readOptions).length,
    });
    this.#convert();
    this.#showTab();
  }

  /** @param {Element} field */
  #onOption(field) {
    if (field.closest("#read-options")) {
      this.#readings.set(this.subject?.name, this.readOptions);
      return this.open(this.subject);
    }
    const isPrinted = facts.formatOptions[this.format].includes("paper");
    if (isPrinted && field.closest("#write-options")) this.tabs.show("print");
    else if (!isPrinted && this.tabs.current === "print") this.tabs.show("overview");
    return this.#convert();
  }

  #convert() {
    const { format, subject } = this;
    for (const field of all("#write-options [name]", this.root)) {
      const label = /** @type {HTMLElement} */ (field.parentElement);
      label.hidden = !facts.formatOptions[format].includes(field.getAttribute("name"));
    }
    one("#verdict", this.root).textContent = "";
    if (!this.#isReadable) return this.#showResult(undefined, []);
    const work = {
      type: "Convert",
      subject,
      to: format,
      options: { ...this.readOptions, ...this.optionsFor(format) },
    };
    this.#converted = this.converting.run(work, "Converting").then(
      (result) => result && this.#showResult(result, [...result.notes, ...result.readNotes]),
      (error) => this.#showResult(undefined, asNotes(error)),
    );
  }

  /**
   * @param {any} result
   * @param {Note[]} notes
   */
  #showResult(result, notes) {
    const isWhole = result && notes.length === 0;
    one("#verdict", this.root).textContent = isWhole ? `${result.file} loses nothing.` : "";
    showNotes(one("#losses", this.root), notes, (place) => {
      this.tabs.show("overview");
      this.overview.goTo(place);
    });
    this.overview.mark(notes.filter(({ level }) => level !== "warning"));
    showPages(one("#print", this.root), result);
    enable(this.form, { download: result });
    return result;
  }

  async #showTab() {
    const frameHolder = one("#play", this.root);
    const { subject } = this;
    if (this.tabs.current === "print" && !facts.formatOptions[this.format].includes("paper")) {
      setValues(this.form, { to: facts.printFormat });
      this.#convert();
    }
    if (this.tabs.current !== "play" || !this.#isReadable || frameHolder.firstChild) return;
    const work = { type: "Convert", subject, to: facts.playFormat, options: this.readOptions };
    const result = await this.#playing.run(work);
    if (!result || subject !== this.subject) return;
    const src = `${addressOf(result, result.file)}?inline`;
    frameHolder.replaceChildren(make("iframe", { src, title: "The puzzle, to play" }));
  }
}
