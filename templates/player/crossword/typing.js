// The unseen text field that has the focus while the solver is in the grid. Letters come from its
// input events, so that native keyboards, dead keys and input methods all work.

import { one } from "../core/dom.js";
import { splitLetters } from "../core/letters.js";

/**
 * @typedef {object} Typist
 * @property {(text: string) => void} type
 * @property {() => void} backspace
 * @property {(key: string) => boolean} press A key that is not text. True if it was used.
 */

/** Android's keyboards report a backspace only as this going missing. */
const SENTINEL = " ";

export class Typing {
  field = /** @type {HTMLInputElement} */ (one("#typing"));
  /** @type {((text: string | null) => void) | null} While the field is on show as a box. */
  #onBoxClosed = null;
  /** @type {string[]} The letters of the word being composed that are already in the grid. */
  #passedOn = [];

  /**
   * @param {Typist} typist
   * @param {boolean} waitsForComposition As Japanese must, where "k" is not yet a letter.
   * @param {string} doneLabel
   */
  constructor(typist, waitsForComposition, doneLabel) {
    this.typist = typist;
    this.waitsForComposition = waitsForComposition;
    this.gridLabel = this.field.getAttribute("aria-label") ?? "";
    this.#reset();
    this.field.addEventListener("keydown", (event) => this.keyDown(event));
    this.field.addEventListener("input", (event) =>
      this.#read(/** @type {InputEvent} */ (event).isComposing),
    );
    this.field.addEventListener("compositionend", () => this.#read(false));
    this.field.addEventListener("focus", () => this.isBoxOpen || this.#reset());
    this.field.addEventListener("blur", () => this.closeBox(true));
    // Made here, so that a site's own template has it too.
    const done = document.createElement("button");
    Object.assign(done, { id: "done", type: "button", tabIndex: -1, textContent: doneLabel });
    done.addEventListener("mousedown", (event) => event.preventDefault());
    done.addEventListener("click", () => this.closeBox(true));
    this.field.after(done);
  }

  get isBoxOpen() {
    return this.#onBoxClosed !== null;
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /**
   * Show the field as a box over the square, to take a rebus or a number whole.
   * @param {string} label
   * @param {string} text It is selected, so that typing replaces it.
   * @param {(text: string | null) => void} onClosed null if it was cancelled.
   */
  openBox(label, text, onClosed) {
    this.#onBoxClosed = onClosed;
    this.field.classList.add("rebus");
    this.field.setAttribute("aria-label", label);
    this.field.enterKeyHint = "done";
    this.field.value = text;
    this.focus();
    this.field.setSelectionRange(0, text.length);
  }

  /** @param {boolean} shouldKeep */
  closeBox(shouldKeep) {
    const [text, onClosed] = [this.field.value, this.#onBoxClosed];
    if (!onClosed) return;
    this.#onBoxClosed = null;
    this.field.classList.remove("rebus");
    this.field.setAttribute("aria-label", this.gridLabel);
    this.field.enterKeyHint = "";
    this.#reset();
    onClosed(shouldKeep ? text : null);
  }

  /** @param {string} key A letter of our own keyboard, or "Backspace". */
  tap(key) {
    if (this.isBoxOpen) {
      const { value, selectionStart, selectionEnd } = this.field;
      const letters = splitLetters(selectionStart === selectionEnd ? value : "");
      this.field.value = (key === "Backspace" ? letters.slice(0, -1) : [...letters, key]).join("");
    } else if (key === "Backspace") {
      this.typist.backspace();
    } else {
      this.typist.type(key);
    }
  }

  /** @param {KeyboardEvent} event */
  keyDown(event) {
    if (event.isComposing || event.keyCode === 229) return;
    if (this.isBoxOpen) {
      if (!["Enter", "Escape", "Tab", "Insert"].includes(event.key)) return;
      this.closeBox(event.key !== "Escape");
      return event.preventDefault();
    }
    // AltGr, which types letters, comes as Ctrl and Alt together.
    if (event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    // A Cyrillic or Greek keyboard has no Z, so its shortcuts go by where the key is.
    const name = isCommand && /[^ -~]/.test(event.key) ? event.code.replace("Key", "") : event.key;
    const key = name.length === 1 ? name.toLowerCase() : name;
    if (this.typist.press(`${isCommand ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`)) {
      event.preventDefault();
    }
  }

  /** @param {boolean} isComposing */
  #read(isComposing) {
    if (this.isBoxOpen) return;
    const { value } = this.field;
    this.field.classList.toggle("composing", isComposing && this.waitsForComposition);
    if (isComposing && this.waitsForComposition) return;
    const text = value.startsWith(SENTINEL) ? value.slice(1) : value;
    // Mid-word, anything but a letter is a dead key waiting for one.
    const letters = splitLetters(text).filter(
      (each) => !isComposing || /[\p{Lu}\p{Ll}\p{Lo}\p{N}]/u.test(each),
    );
    const shared = this.#passedOn.findIndex((letter, index) => letter !== letters[index]);
    const kept = shared < 0 ? this.#passedOn.length : shared;
    const erased = this.#passedOn.length - kept || Number(value === "");
    this.#passedOn = letters;
    // Setting the field forces a layout, which is cheap only while nothing else has changed.
    if (!isComposing) this.#reset();
    for (let count = 0; count < erased; count += 1) this.typist.backspace();
    for (const letter of letters.slice(kept)) {
      if (letter === " ") this.typist.press(" ");
      else this.typist.type(letter);
    }
  }

  #reset() {
    this.#passedOn = [];
    this.field.value = SENTINEL;
  }
}
