// The ways to begin a crossword, and the drafts that the folder has.

import { one } from "../../player/core/dom.js";
import { ask } from "../common/api.js";
import { make, onAction, routeTo, setRows, span, useArrowKeys } from "../common/elements.js";
import { chooseFiles, LOOSE_FILES, removeFile, upload } from "../common/files.js";
import { remember, showPartsFor, valuesOf } from "../common/forms.js";
import { Job } from "../common/job.js";
import { asNotes, showNotes } from "../common/notice.js";
import { startDraft, startDraftFrom } from "./starting.js";

/** @import { Dropped } from "../common/types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export class StartPage {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.form = one("#new-draft", root);
    this.list = one("#drafts ul", root);
    this.job = new Job(one("#starting", root));
    remember(this.form, ["style", "language"]);
    showPartsFor(this.form, "empty");
    useArrowKeys(this.list);
    this.form.addEventListener("change", () => showPartsFor(this.form, valuesOf(this.form).from));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.job.isRunning) this.#showingErrors(() => this.#start());
    });
    onAction(this.list, {
      open: ({ dataset }) => location.assign(routeTo("construct", dataset.name)),
      remove: async ({ dataset }) => {
        await removeFile(dataset.name ?? "");
        await this.show();
      },
    });
  }

  async show() {
    const { drafts } = await ask("GET", "drafts");
    drafts.sort(
      (/** @type {any} */ a, /** @type {any} */ b) => (b.changed ?? 0) - (a.changed ?? 0),
    );
    one("#drafts", this.root).hidden = drafts.length === 0;
    setRows(this.list, drafts.map(draftRow));
  }

  /** @param {Dropped} dropped */
  async adopt({ file }) {
    const name = await upload(file, `${LOOSE_FILES}/${file.name}`);
    await startDraftFrom(this.job, { type: "Adopt", subject: { name } });
  }

  /** @param {() => unknown} action */
  async #showingErrors(action) {
    const notes = one("#start-notes", this.root);
    showNotes(notes, []);
    try {
      await action();
    } catch (error) {
      showNotes(notes, asNotes(error));
    }
  }

  #start() {
    const { from, width = 15, height = 15, theme = "", ...chosen } = valuesOf(this.form);
    const size = [Number(width), Number(height)];
    if (from === "file")
      return chooseFiles(([file]) => this.#showingErrors(() => this.adopt(file)));
    if (from === "design") {
      const { style, language } = chosen;
      const answers = theme.split("\n").filter((/** @type {string} */ line) => line.trim());
      return startDraftFrom(this.job, {
        type: "Design",
        style,
        size,
        theme: answers,
        options: { language },
      });
    }
    if (from === "empty" && !chosen.lattice) return startDraft({ size });
    const pattern =
      from === "empty" ? lattice(size, Number(chosen.lattice)) : (chosen.pattern ?? "");
    return startDraftFrom(this.job, { type: "Adopt", subject: { document: pattern } });
  }
}

/**
 * @param {number[]} size
 * @param {number} first The row and the column of the first block.
 */
function lattice([width, height], first) {
  const row = (/** @type {number} */ y) =>
    Array.from({ length: width }, (_, x) => (x % 2 === first && y % 2 === first ? "#" : ".")).join(
      "",
    );
  return Array.from({ length: height }, (_, y) => row(y)).join("\n");
}

/** @param {any} draft */
function draftRow({ name, title, size, changed, figures, error }) {
  const shown = title || name.replace(/^.*\/|\.draft\.json$/g, "");
  const state = figures && `${figures.filled} of ${figures.words} filled, ${figures.clued} clued`;
  const detail = error ?? [size, state, WHEN.format(changed * 1000)].join(" · ");
  const control = (/** @type {string} */ action) => ({
    type: "button",
    tabIndex: -1,
    dataset: { action, name },
  });
  return make(
    "li",
    { className: "row" },
    make(
      "button",
      control("open"),
      span("name", shown),
      span(error ? "detail failed" : "detail", detail),
    ),
    make(
      "button",
      { ...control("remove"), className: "minor", ariaLabel: `Remove ${shown}` },
      "Remove",
    ),
  );
}
