// Construct: the ways to start, or the editor of the draft that the address names.

import { one } from "../../player/core/dom.js";
import { onAction, routeTo } from "../common/elements.js";
import { folderMemory } from "../common/memory.js";
import { notifyOf } from "../common/notice.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { WordLists } from "./lists.js";
import { StartPage } from "./start.js";

/** @import { Dropped } from "../common/types.js" */

export class ConstructView {
  /** @type {Editor | undefined} */
  #editor;
  #turn = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.start = new StartPage(one(".start", root));
    this.lists = new WordLists(one("#lists", root));
    this.lists.onChange = () => this.#editor?.draft.noteWordsChanged();
    onAction(root, {
      lists: () => this.lists.open(this.#editor?.draft.data.details.language ?? ""),
      leave: () => location.assign(routeTo("construct")),
    });
  }

  /**
   * @param {string} asked
   * @param {boolean} wasAway
   */
  async show(asked, wasAway) {
    // Coming from another view leads back to the draft; the browser's Back leads out of it.
    const name = asked || (wasAway && folderMemory.get("draft")) || "";
    const turn = ++this.#turn;
    const draft = name && name !== this.#editor?.draft.name ? await opened(name) : undefined;
    if (turn !== this.#turn || !this.root.isConnected) return;
    if (name !== this.#editor?.draft.name) this.#edit(draft);
    folderMemory.set("draft", this.#editor?.draft.name ?? "");
    history.replaceState(null, "", routeTo("construct", this.#editor?.draft.name));
    this.start.root.hidden = Boolean(this.#editor);
    await (this.#editor ?? this.start).show();
  }

  /** @param {Dropped[]} files */
  drop(files) {
    const areLists = this.lists.dialog.open || files.every(({ path }) => /\.dict$/i.test(path));
    if (!areLists) return this.start.adopt(files[0]);
    return this.lists.open(this.#editor?.draft.data.details.language ?? "", files);
  }

  /** @param {Draft | undefined} draft */
  #edit(draft) {
    this.#editor?.close();
    this.#editor = undefined;
    if (!draft) return;
    const { content } = /** @type {HTMLTemplateElement} */ (one("#editor", this.root));
    const root = one(".editor", document.importNode(content, true));
    this.start.root.after(root);
    this.#editor = new Editor(root, draft);
  }
}

/** @param {string} name */
function opened(name) {
  return Draft.open(name).catch((error) => {
    if (!notifyOf(error)) throw error;
    return undefined;
  });
}
