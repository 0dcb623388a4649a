// Keys, taps and buttons, each turned into a move.

import { all, isStrayKey, one, targetOf } from "../core/dom.js";
import { submit } from "../core/fields.js";
import { closeMenus } from "../core/menus.js";
import { check, reveal } from "./checking.js";
import { ClueListToggle } from "./clue-list-toggle.js";
import { gridAsText } from "./grid-text.js";
import { Typing } from "./typing.js";

/**
 * @import { Axis } from "./puzzle.js"
 * @import { Scope } from "./solver.js"
 * @import { Actions } from "../core/page.js"
 * @import { Play } from "./play.js"
 */

export class Controls {
  #touch = matchMedia("(pointer: coarse)");

  /** @param {Play} play */
  constructor(play) {
    const { solver, page } = play;
    this.play = play;
    this.cursor = solver.cursor;
    const keys = this.#keys();
    this.typing = new Typing(
      {
        type: (text) => this.#move(() => solver.type(text)),
        backspace: () => this.#move(() => solver.backspace()),
        press: (key) => {
          if (key in keys) this.#move(keys[key]);
          return key in keys;
        },
      },
      page.data.waitsForComposition,
      page.say("done"),
    );
    page.resume = () => this.typing.focus();
    this.lists = new ClueListToggle(page.resume);
    this.#touch.addEventListener("change", () => this.#applyPreferences());
    Object.assign(page.actions, this.#actions());
    this.#applyPreferences();
    this.#listenToGrid();
    this.#listenToKeyboard();
    play.showCursor();
    if (window === window.top) this.typing.focus();
  }

  /** @param {() => unknown} change */
  #move(change) {
    change();
    this.play.showCursor();
  }

  /** @param {() => unknown} change A move made by a button, after which typing goes on. */
  #click(change) {
    this.typing.closeBox(true);
    this.lists.set(false);
    this.#move(change);
    this.typing.focus();
  }

  /** @returns {Record<string, () => unknown>} */
  #keys() {
    const { solver, page } = this.play;
    const { cursor } = this;
    return {
      ArrowUp: () => cursor.step(-1, 0),
      ArrowDown: () => cursor.step(1, 0),
      ArrowLeft: () => cursor.step(0, -1),
      ArrowRight: () => cursor.step(0, 1),
      " ": () => cursor.turn(),
      Enter: () => cursor.turn(),
      Tab: () => cursor.nextEntry(1, solver.manner.skipFilled),
      "Shift+Tab": () => cursor.nextEntry(-1, solver.manner.skipFilled),
      Home: () => cursor.home(),
      End: () => cursor.end(),
      Backspace: () => solver.backspace(),
      "Shift+Backspace": () => solver.backspace(),
      Delete: () => solver.erase(),
      Insert: () => this.#toggleRebus(),
      "Ctrl+Enter": () => this.#toggleRebus(),
      "Ctrl+.": () => page.actions.toggle("pencil", document.body),
      "Ctrl+z": () => solver.undo(),
      "Ctrl+Shift+z": () => solver.redo(),
      "Ctrl+y": () => solver.redo(),
      Escape: () => one("[popovertarget=more]")?.focus(),
    };
  }

  /** @returns {Actions} */
  #actions() {
    const { play, cursor } = this;
    const { solver, game, page } = play;
    return {
      step: (step) =>
        this.#click(() => cursor.nextEntry(step === "1" ? 1 : -1, solver.manner.skipFilled)),
      turn: () => this.#click(() => cursor.turn()),
      undo: () => this.#click(() => solver.undo()),
      redo: () => this.#click(() => solver.redo()),
      mark: (mark) => this.#click(() => solver.mark(/** @type {"block"} */ (mark))),
      check: (scope) => this.#click(() => check(play, /** @type {Scope} */ (scope))),
      reveal: (scope) => this.#click(() => reveal(play, /** @type {Scope} */ (scope))),
      clear: (scope) => this.#click(() => this.#clear(/** @type {Scope} */ (scope))),
      place: (_, button) => {
        const jotting = /** @type {HTMLInputElement} */ (button.previousElementSibling);
        this.#click(() => solver.writeWord(jotting.value));
      },
      rebus: () => this.#toggleRebus(),
      number: () =>
        this.#toggleBox("number", solver.suggestedNumber, (text) => solver.number(text)),
      hint: () => {
        this.typing.focus();
        play.takeHint();
      },
      zoom: () => this.#click(() => play.viewport.toggleZoom()),
      clues: (_, button) =>
        button.matches(".strip") ? this.lists.showFromTop() : this.lists.set(!this.lists.isShown),
      questions: () => {
        this.lists.set(true);
        play.questions.focus(play.values);
      },
      symbols: () => one("#keyboard").classList.toggle("symbols"),
      toggled: (name) => {
        this.#applyPreferences();
        const isChecking = name === "autocheck" && solver.manner.autocheck;
        this.#click(() => isChecking && game.check(play.puzzle.open));
      },
      submit: () => submit(gridAsText(game), page.data.submission),
    };
  }

  /** @param {Scope} scope */
  #clear(scope) {
    const { game, solver, page } = this.play;
    if (scope === "puzzle") this.play.clearAll();
    else if (game.isLocked) page.notify(page.say("locked"));
    else game.clear(solver.cellsOf(scope));
  }

  #toggleRebus() {
    const { game, solver } = this.play;
    this.#toggleBox("rebus", game.text(this.cursor.cell), (text) => solver.enterRebus(text));
  }

  /**
   * @param {"rebus" | "number"} action
   * @param {string} text
   * @param {(text: string) => void} enter
   */
  #toggleBox(action, text, enter) {
    const { game, page } = this.play;
    if (this.typing.isBoxOpen) return this.typing.closeBox(true);
    if (game.isLocked) return page.notify(page.say("locked"));
    const show = (/** @type {boolean} */ isOpen) => {
      for (const button of all(`[data-action=${action}]`)) {
        button.setAttribute("aria-pressed", String(isOpen));
      }
      if (action === "number") one("#keyboard").classList.toggle("symbols", isOpen);
    };
    this.lists.set(false);
    show(true);
    this.play.showCursor();
    this.typing.openBox(page.say(`${action}_box`), text, (entered) => {
      show(false);
      this.#move(() => entered === null || enter(entered));
    });
  }

  #applyPreferences() {
    const { page, solver } = this.play;
    const { pencil, autocheck, skipFilled, ownKeyboard } = page.preferences;
    solver.manner = { pencil, skipFilled, autocheck: autocheck && page.data.canCheck };
    const isOurs = this.#touch.matches && page.data.hasKeyboard && !ownKeyboard;
    document.body.dataset.pointer = this.#touch.matches ? "touch" : "mouse";
    document.body.dataset.keyboard = isOurs ? "ours" : "own";
    this.typing.field.inputMode = isOurs ? "none" : "text";
  }

  #listenToGrid() {
    const { play, cursor } = this;
    // Pressing any of these must not take the focus, or a phone's own keyboard would flicker.
    for (const element of all(
      "#grid, .copies, #keyboard, .clue-bar button, .grid-tools button, [data-action=rebus]",
    )) {
      element.addEventListener("mousedown", (event) => event.preventDefault());
    }
    one("main").addEventListener("click", (event) => {
      const entry = targetOf(event, "[data-entry]")?.dataset.entry;
      if (entry) this.#click(() => cursor.selectEntry(Number(entry)));
      const cell = Number(targetOf(event, ".cell.light")?.dataset.cell ?? -1);
      const axis = /** @type {Axis | undefined} */ (targetOf(event, "[data-axis]")?.dataset.axis);
      const isAgain =
        cell === cursor.cell && !cursor.isOnLooseClue && !event.shiftKey && !this.typing.isBoxOpen;
      if (cell >= 0) this.#click(() => (isAgain ? cursor.turn() : cursor.moveTo(cell, axis)));
    });
    one("#lists").addEventListener("click", (event) => {
      const row = targetOf(event, ".clue");
      if (!row || targetOf(event, "a, .jotting, .cell") || getSelection()?.toString().trim())
        return;
      this.#click(() => cursor.selectEntry(play.clues.entryOf(row), Number(row.dataset.start)));
    });
    this.typing.field.addEventListener("focus", () => {
      play.announcer.forget();
      play.announce();
    });
    document.addEventListener("keydown", (event) => this.#takeStrayKey(event));
  }

  /**
   * Wherever the focus was left, typing belongs to the grid. Space, Enter and Tab stay with the
   * buttons, and the arrows with whatever they can scroll.
   * @param {KeyboardEvent} event
   */
  #takeStrayKey(event) {
    const { key } = event;
    if (!isStrayKey(event) || event.ctrlKey || event.metaKey) return;
    const isText = (key.length === 1 && key !== " ") || key === "Dead" || key === "Process";
    const isMove = key.startsWith("Arrow") && targetOf(event, ".tool");
    if (!isText && !isMove && key !== "Backspace" && key !== "Delete") return;
    closeMenus();
    this.typing.focus();
    if (!isText && !this.lists.isShown) this.typing.keyDown(event);
  }

  #listenToKeyboard() {
    const press = (/** @type {Event} */ event) => {
      const key = targetOf(event, "[data-key]")?.dataset.key;
      if (key) this.typing.tap(key);
    };
    // Fast thumbs overlap, which clicks do not survive. A screen reader sends only a click.
    one("#keyboard").addEventListener("pointerdown", press);
    one("#keyboard").addEventListener("click", (event) => event.detail === 0 && press(event));
  }
}
