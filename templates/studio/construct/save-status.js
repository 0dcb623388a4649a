// Says whether the draft is saved, asks about a conflict, and watches for changes from elsewhere.

import { one } from "../../player/core/dom.js";
import { Stopped } from "../common/api.js";
import { counted } from "../common/elements.js";

/** @import { Draft } from "./draft.js" */

const MILLISECONDS_BETWEEN_LOOKS = 2000;

export class SaveStatus {
  #closing = new AbortController();

  /**
   * @param {HTMLElement} root
   * @param {Draft} draft
   */
  constructor(root, draft) {
    this.root = root;
    this.draft = draft;
    /** @type {HTMLDialogElement} */
    this.conflict = one("#conflict", root);
    this.conflict.addEventListener("close", () =>
      draft.resolveConflict(this.conflict.returnValue !== "discard"),
    );
    const look = () => root.isConnected && !document.hidden && draft.sync();
    const timer = setInterval(look, MILLISECONDS_BETWEEN_LOOKS);
    const { signal } = this.#closing;
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("focus", look, { signal });
    document.addEventListener("visibilitychange", look, { signal });
  }

  close() {
    this.#closing.abort();
  }

  show() {
    const { name, data, trouble, unsavedCount, isInConflict } = this.draft;
    const unsaved = counted(unsavedCount, "change");
    one(".heading h2", this.root).textContent = data.title || "Untitled";
    const status = one("#saved", this.root);
    status.textContent = trouble || isInConflict ? `Not saved in ${name}` : `Saved in ${name}`;
    status.ariaBusy = String(unsavedCount > 0);
    one("#trouble", this.root).hidden = !trouble;
    const isStopped = trouble instanceof Stopped;
    one("#trouble button", this.root).hidden = isStopped;
    const cause = isStopped
      ? "The studio has stopped, so the letters that you type are the only changes shown"
      : trouble?.message;
    const kept =
      unsavedCount > 0
        ? ` This browser keeps your last ${unsaved} until the draft can be saved.`
        : "";
    const [label, text] = [one("#trouble span", this.root), `${cause ?? ""}.${kept}`];
    if (label.textContent !== text) label.textContent = text;
    if (!isInConflict || this.conflict.open || !this.root.isConnected) return;
    one("p", this.conflict).textContent =
      `Another tab or program saved it while you had ${unsaved} unsaved. The grid now shows that version.`;
    this.conflict.returnValue = "";
    this.conflict.showModal();
  }
}
