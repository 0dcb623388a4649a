// One open draft: it joins the grid to the panels beside it.

import { isStrayKey, one } from "../../player/core/dom.js";
import { enable, onAction, routeTo } from "../common/elements.js";
import { notify } from "../common/notice.js";
import { cellAt, entryAt } from "../common/places.js";
import { Tabs } from "../common/tabs.js";
import { Candidates } from "./candidates.js";
import { Carrying } from "./carrying.js";
import { ClueForm } from "./clue-form.js";
import { ClueList } from "./clue-list.js";
import { Cursor } from "./cursor.js";
import { Details } from "./details.js";
import { DraftBoard } from "./draft-board.js";
import { Drawing } from "./drawing.js";
import { Filler } from "./filler.js";
import { GridKeys } from "./grid-keys.js";
import { GridPointer } from "./grid-pointer.js";
import { Review } from "./review.js";
import { SaveStatus } from "./save-status.js";

/**
 * @import { Place } from "../common/types.js"
 * @import { Draft } from "./draft.js"
 */

export class Editor {
  /** @type {{show: () => unknown}[]} */
  #parts;

  /**
   * @param {HTMLElement} root It is in the document.
   * @param {Draft} draft
   */
  constructor(root, draft) {
    this.root = root;
    this.draft = draft;
    this.cursor = new Cursor(draft);
    this.tabs = new Tabs(one(".side", root));
    this.board = new DraftBoard(root, draft, this.cursor);
    this.drawing = new Drawing(root, draft, this.cursor);
    this.status = new SaveStatus(root, draft);
    /** @type {Carrying} */
    this.carrying = new Carrying(this);
    /** @type {Filler} */
    this.filler = new Filler(this);
    /** @type {Review} */
    this.review = new Review(this);
    /** @type {GridKeys} */
    this.keys = new GridKeys(this);
    new GridPointer(this);
    const panels = [
      new Candidates(this),
      new ClueForm(this),
      new ClueList(this),
      new Details(this),
    ];
    this.#parts = [this.status, this.filler, this.carrying, this.board, this.review, ...panels];
    for (const source of [draft, this.cursor, this.tabs]) source.onChange = () => this.showParts();
    root.addEventListener("keydown", (event) => this.#onKey(event));
    onAction(root, {
      undo: () => this.undo("Undo"),
      redo: () => this.undo("Redo"),
      keys: () => this.showKeys(),
      rebus: () => this.keys.openRebus(),
      move: () => this.mayEdit() && this.carrying.pickUp(),
      lock: () => this.mayEdit() && this.drawing.lock().then(() => this.focusGrid()),
      copy: async () => location.assign(routeTo("construct", await draft.copy())),
      download: () => draft.sync().then(() => location.assign(routeTo("convert", draft.name))),
    });
    this.cursor.goToEntry(0);
  }

  show() {
    this.showParts();
    this.focusGrid();
    return this.draft.sync();
  }

  close() {
    this.filler.end();
    this.status.close();
    this.root.remove();
  }

  showParts() {
    for (const part of this.#parts) part.show();
    enable(this.root, { undo: this.draft.data.canUndo, redo: this.draft.data.canRedo });
  }

  /** If not, the user is told why. */
  mayEdit() {
    if (this.carrying.isOn) notify("First put the answer down with Enter, or cancel with Escape.");
    else if (this.filler.job.isRunning) notify("A fill is running. Escape stops it.");
    else if (this.filler.isBusy)
      notify("First accept the fill with Enter, or reject it with Escape.");
    return !(this.carrying.isOn || this.filler.isBusy);
  }

  /** @param {"Undo" | "Redo"} type What is not yet in the draft goes first. */
  undo(type) {
    if (this.carrying.isOn) return this.carrying.end();
    if (this.filler.isBusy) return this.filler.end();
    return this.draft.edit({ type });
  }

  /** On a touch screen it would only raise the keyboard. */
  focusGrid() {
    if (!matchMedia("(pointer: coarse)").matches) this.keys.typing.focus();
  }

  /**
   * @param {string} panel
   * @param {string} selectors The first that matches counts.
   */
  focusIn(panel, selectors) {
    this.tabs.show(panel);
    selectors
      .split(",")
      .map((each) => one(each, this.root))
      .find(Boolean)
      ?.focus();
  }

  /** @param {Place} place */
  goTo(place) {
    const [entry, cell] = [entryAt(this.draft.data, place), cellAt(this.draft.data, place)];
    if (entry >= 0) this.cursor.goToEntry(entry);
    else this.cursor.moveTo(cell);
    one("#viewport", this.root).scrollIntoView({ block: "nearest" });
    this.focusGrid();
  }

  showKeys() {
    /** @type {HTMLDialogElement} */ (one("#keys", this.root)).showModal();
  }

  /** @param {KeyboardEvent} event Outside the grid. A text field keeps its own undo. */
  #onKey(event) {
    if (event.defaultPrevented || event.isComposing || document.querySelector("dialog[open]"))
      return;
    const isUndoOrRedo = /^[yz]$/i.test(event.key) || /^Key[YZ]$/.test(event.code);
    if (event.key === "Escape") this.keys.typing.focus();
    else if (isStrayKey(event) && (event.ctrlKey || event.metaKey) && isUndoOrRedo) {
      this.keys.typing.keyDown(event);
    }
  }
}
