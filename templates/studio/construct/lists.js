// The dialog that chooses the words which drafts are filled from.

import { all, one } from "../../player/core/dom.js";
import { ask } from "../common/api.js";
import { counted, make, onAction, setRows, span, useArrowKeys } from "../common/elements.js";
import { chooseFiles, upload } from "../common/files.js";
import { setValues, valuesOf } from "../common/forms.js";
import { asNotes, showNotes } from "../common/notice.js";

/** @import { Dropped } from "../common/types.js" */

export class WordLists {
  #language = "";
  /** @type {Promise<unknown>} Each change reads the choices that the one before it left. */
  #queue = Promise.resolve();
  onChange = () => {};

  /** @param {HTMLDialogElement} dialog */
  constructor(dialog) {
    this.dialog = dialog;
    this.own = one("#own-words ul", dialog);
    useArrowKeys(this.own);
    dialog.addEventListener("submit", (event) => event.preventDefault());
    dialog.addEventListener("change", () => {
      const chosen = this.#chosen();
      this.#change(() => chosen);
    });
    onAction(dialog, {
      addList: () => chooseFiles((files) => this.#add(files), { multiple: true }),
      forget: ({ dataset }) =>
        this.#change(() =>
          ask("POST", "words/forget", { answers: [dataset.word], language: this.#language }),
        ),
      closeLists: () => dialog.close(),
    });
  }

  /**
   * @param {string} language
   * @param {Dropped[]} [files] Lists to add.
   */
  async open(language, files = []) {
    this.#language = language;
    this.#show(await ask("GET", "words"));
    this.dialog.showModal();
    await (files.length > 0 ? this.#add(files) : this.#change());
  }

  #chosen() {
    const {
      built_in,
      least_score,
      library = "",
      allow_offensive,
      allow_shared_stems,
    } = valuesOf(this.dialog);
    const ticked = /** @type {HTMLInputElement[]} */ (all("#list-choices :checked", this.dialog));
    return {
      lists: ticked.map(({ value }) => value),
      built_in: Boolean(built_in),
      least_score: least_score ? Number(least_score) : null,
      library,
      allow_offensive: Boolean(allow_offensive),
      allow_shared_stems: Boolean(allow_shared_stems),
    };
  }

  /** @param {Dropped[]} files */
  #add(files) {
    return this.#change(async ({ lists }) => {
      const names = await Promise.all(
        files.map(({ file }) => upload(file, `lists/${file.name}`, true)),
      );
      return { lists: [...new Set([...lists, ...names])] };
    });
  }

  /** @param {(choices: any) => object} [changesOf] Without it, the words are only counted. */
  #change(changesOf) {
    const [notes, usable] = [one("#lists-notes", this.dialog), one("#usable", this.dialog)];
    const change = async () => {
      usable.textContent = "Reading the lists…";
      try {
        const { choices } = await ask("GET", "words");
        if (changesOf) await ask("PUT", "words", { ...choices, ...(await changesOf(choices)) });
        const counting = await ask("POST", "words/count", { language: this.#language });
        usable.textContent = `${counted(counting.count, "word")} to fill from.`;
        showNotes(notes, counting.notes);
      } catch (error) {
        usable.textContent = "";
        showNotes(notes, asNotes(error));
      }
      if (!changesOf) return;
      this.onChange();
      const state = await ask("GET", "words");
      if (this.#queue === done) this.#show(state);
    };
    const done = this.#queue.then(change, change);
    this.#queue = done;
    return done;
  }

  /** @param {{choices: any, lists: string[], libraries: string[]}} state */
  #show({ choices, lists, libraries }) {
    const holder = one("#list-choices", this.dialog);
    const names = [...new Set([...lists, ...choices.lists])];
    if (holder.dataset.names !== `${names}`) holder.replaceChildren(...names.map(listChoice));
    holder.dataset.names = `${names}`;
    for (const box of /** @type {HTMLInputElement[]} */ (all("input", holder))) {
      box.checked = choices.lists.includes(box.value);
    }
    const known = [...new Set([...libraries, choices.library])].filter(Boolean);
    const none = new Option(known.length > 0 ? "No library" : "No library in the folder", "");
    one("[name=library]", this.dialog).replaceChildren(
      none,
      ...known.map((name) => new Option(name)),
    );
    const typedIn = document.activeElement?.matches("[type=number]")
      ? valuesOf(this.dialog).least_score
      : undefined;
    setValues(this.dialog, {
      ...choices,
      built_in: choices.built_in || choices.lists.length === 0,
      least_score: typedIn ?? choices.least_score,
    });
    const opinions = [
      ...choices.banned.map((/** @type {string} */ word) => [word, "banned"]),
      ...Object.entries(choices.scores).map(([word, score]) => [word, `score ${score}`]),
    ];
    one("#own-words", this.dialog).hidden = opinions.length === 0;
    one("#own-words summary", this.dialog).textContent =
      `${counted(opinions.length, "word")} that you banned or rescored`;
    setRows(this.own, opinions.sort().map(opinionRow));
  }
}

/** @param {string} name */
const listChoice = (name) =>
  make(
    "label",
    { className: "tick" },
    make("input", { type: "checkbox", value: name }),
    span("", name),
  );

/** @param {string[]} opinion */
function opinionRow([word, verdict]) {
  const forget = {
    type: "button",
    tabIndex: -1,
    className: "minor",
    dataset: { action: "forget", word },
  };
  return make(
    "li",
    { className: "row" },
    span("word", word),
    span("detail", verdict),
    make("button", { ...forget, ariaLabel: `Forget ${word}` }, "Forget"),
  );
}
