// Convert: the folder's puzzles, the one that is chosen, and what it can become.

import { one } from "../../player/core/dom.js";
import { counted, onAction, routeTo } from "../common/elements.js";
import { chooseFiles, LOOSE_FILES, removeFile, upload } from "../common/files.js";
import { Job } from "../common/job.js";
import { asNotes, notify, showNotes } from "../common/notice.js";
import { startDraftFrom } from "../construct/starting.js";
import { Batch } from "./batch.js";
import { FileList } from "./file-list.js";
import { PuzzlePane } from "./puzzle-pane.js";

/** @import { Dropped, Note } from "../common/types.js" */

const UPLOADS_AT_ONCE = 4;
const MOST_REFUSALS_SHOWN = 5;

export class ConvertView {
  /** @type {Promise<unknown>} Drops share one progress bar, so each waits for the one before. */
  #drops = Promise.resolve();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.files = new FileList(one(".files", root));
    this.pane = new PuzzlePane(root);
    this.adding = new Job(one("#adding", root));
    const batch = new Batch(one("#batch", root), this.files, this.pane);
    this.files.onChoice = (subject) => this.pane.open(subject);
    this.files.onListed = () => this.#showPanes();
    onAction(root, {
      addFiles: () => chooseFiles((files) => this.drop(files), { multiple: true }),
      addFolder: () => chooseFiles((files) => this.drop(files), { webkitdirectory: true }),
      zip: () => batch.open("zip"),
      book: () => batch.open("book"),
      site: () => batch.open("site"),
      edit: () => this.#edit(),
      remove: () => removeFile(this.pane.subject?.name ?? "").then(() => this.files.refresh()),
      keepReading: () => this.#keepReading(),
      dismissNotes: () => showNotes(one("#adding-notes", root), []),
    });
  }

  /** @param {string} argument The file to show, and after a `|` its tab; by default the last. */
  async show(argument) {
    const name = argument.replace(/\|play$/, "");
    if (name) history.replaceState(null, "", routeTo("convert"));
    if (name !== argument) this.pane.tabs.show("play");
    await this.files.refresh(name);
  }

  /** @param {Dropped[]} files */
  async drop(files) {
    const added = this.#drops.then(() => this.#add(files));
    this.#drops = added.catch(() => {});
    await added;
  }

  /** @param {Dropped[]} files */
  async #add(files) {
    const asked = files.map(({ path }) => (path.includes("/") ? path : `${LOOSE_FILES}/${path}`));
    /** @type {string[]} */
    const names = [];
    /** @type {Note[]} */
    const refusals = [];
    let next = 0;
    const uploadNext = async () => {
      while (next < files.length && this.adding.isRunning) {
        const index = next++;
        this.adding.show({ stage: "Adding files", done: index, total: files.length });
        await upload(files[index].file, asked[index]).then(
          (name) => names.push(name),
          (error) => refusals.push(...asNotes(error)),
        );
      }
    };
    this.adding.begin("Adding files");
    await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, uploadNext));
    this.adding.end();
    showNotes(one("#adding-notes", this.root), shortened(refusals));
    if (names.length === 0) return;
    const wanted = new Set(asked);
    const renamed = names.filter((name) => !wanted.has(name));
    const note = renamed.length > 0 ? ` A name was taken, so one file is now ${renamed[0]}.` : "";
    notify(`Added ${counted(names.length, "file")} to ${names[0].split("/")[0]}/.${note}`);
    await this.files.refresh(files.length === 1 ? names[0] : "", names[0].split("/")[0]);
  }

  #showPanes() {
    const { isEmpty } = this.files;
    one(".welcome", this.root).hidden = !isEmpty;
    for (const name of ["files", "shown", "saving"]) one(`.${name}`, this.root).hidden = isEmpty;
  }

  async #keepReading() {
    const { subject, readOptions } = this.pane;
    const kept = await new Job().run({
      type: "KeepReading",
      name: subject?.name,
      options: readOptions,
    });
    notify(`Saved as ${kept.name}. The file that was misread was moved to ${kept.removed}.`);
    await this.files.refresh(kept.name);
  }

  async #edit() {
    const { subject, readOptions } = this.pane;
    if (subject?.name?.endsWith(".draft.json")) location.hash = routeTo("construct", subject.name);
    else if (subject)
      await startDraftFrom(new Job(), { type: "Adopt", subject, options: readOptions });
  }
}

/** @param {Note[]} refusals One for each file. */
function shortened(refusals) {
  const rest = refusals.length - MOST_REFUSALS_SHOWN;
  if (rest <= 0) return refusals;
  const more = { level: "error", message: `${counted(rest, "more file")} could not be added` };
  return [...refusals.slice(0, MOST_REFUSALS_SHOWN), more];
}
