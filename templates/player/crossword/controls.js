// Keys, taps and buttons, each turned into a move.

import { all, one, targetOf } from "../core/dom.js";
import { gridAsText, submit } from "../core/fields.js";
import { Typing } from "./typing.js";

/**
 * @import { Scope } from "./solver.js"
 * @import { Actions } from "../core/page.js"
 * @import { Play } from "./play.js"
 */

export class Controls {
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
        endRebus: (text) => this.#endRebus(text),
        press: (key) => {
          if (key in keys) this.#move(keys[key]);
          return key in keys;
        },
      },
      page.data.waitsForComposition,
    );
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
    if (this.typing.isRebus) this.typing.endRebus(true);
    this.#showClues(false);
    this.#move(change);
    this.typing.focus();
  }

  /** @returns {Record<string, () => unknown>} */
  #keys() {
    const { solver, game, page } = this.play;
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
      Delete: () => game.write(cursor.cell, ""),
      Insert: () => this.#toggleRebus(),
      "Ctrl+Enter": () => this.#toggleRebus(),
      "Ctrl+.": () => page.actions.toggle("pencil", document.body),
      "Ctrl+z": () => solver.undo(),
      "Ctrl+Shift+z": () => solver.redo(),
      "Ctrl+y": () => solver.redo(),
      Escape: () => one("[popovertarget=more]").focus(),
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
      check: (scope) => this.#click(() => this.#check(/** @type {Scope} */ (scope))),
      reveal: (scope) =>
        this.#click(() => game.reveal(solver.cellsOf(/** @type {Scope} */ (scope)))),
      clear: (scope) => {
        this.#click(() => game.clear(solver.cellsOf(/** @type {Scope} */ (scope))));
        if (scope === "puzzle") play.clock.reset();
      },
      place: (_, button) => {
        const jotting = /** @type {HTMLInputElement} */ (button.previousElementSibling);
        this.#click(() => solver.writeWord(jotting.value));
      },
      rebus: () => this.#toggleRebus(),
      hint: () => {
        this.typing.focus();
        play.takeHint();
      },
      zoom: () => this.#click(() => play.viewport.toggleZoom()),
      clues: () => this.#showClues(document.body.dataset.view !== "clues"),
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
  #check(scope) {
    const { game, solver, page } = this.play;
    const cells = solver.cellsOf(scope);
    const count = game.check(cells);
    const key = cells.some((cell) => game.isFilled(cell)) ? "no_mistakes" : "nothing_to_check";
    page.notify(page.say(count > 0 ? "mistakes" : key, { count }));
  }

  #toggleRebus() {
    if (this.typing.isRebus) return this.typing.endRebus(true);
    this.#showClues(false);
    this.typing.startRebus(this.play.game.text(this.cursor.cell));
    for (const button of all("[data-action=rebus]")) button.setAttribute("aria-pressed", "true");
  }

  /** @param {string | null} text */
  #endRebus(text) {
    for (const button of all("[data-action=rebus]")) button.setAttribute("aria-pressed", "false");
    this.#move(() => text === null || this.play.solver.enter(text));
  }

  /** @param {boolean} isShown On a phone, the lists take the grid's place. */
  #showClues(isShown) {
    document.body.dataset.view = isShown ? "clues" : "grid";
    one(".toolbar [data-action=clues]").setAttribute("aria-pressed", String(isShown));
    if (isShown) document.querySelector(".clue.current")?.scrollIntoView({ block: "nearest" });
  }

  #applyPreferences() {
    const { page, solver } = this.play;
    const { pencil, autocheck, skipFilled, ownKeyboard } = page.preferences;
    solver.manner = { pencil, skipFilled, autocheck: autocheck && page.data.canCheck };
    const isOurs = page.data.hasKeyboard && !ownKeyboard;
    document.body.dataset.keyboard = isOurs ? "ours" : "own";
    this.typing.field.inputMode = isOurs ? "none" : "text";
  }

  #listenToGrid() {
    const { play, cursor } = this;
    // Pressing any of these must not take the focus, or a phone's own keyboard would flicker.
    for (const element of all("#grid, #keyboard, .clue-bar button, [data-action=rebus]")) {
      element.addEventListener("mousedown", (event) => event.preventDefault());
    }
    one("#grid").addEventListener("click", (event) => {
      const cell = Number(targetOf(event, ".light")?.dataset.cell ?? -1);
      const isAgain =
        cell === cursor.cell && !cursor.isOnLooseClue && !event.shiftKey && !this.typing.isRebus;
      if (cell >= 0) this.#click(() => (isAgain ? cursor.turn() : cursor.moveTo(cell)));
    });
    one("#lists").addEventListener("click", (event) => {
      const row = targetOf(event, ".clue");
      if (!row || targetOf(event, "a, .jotting") || getSelection()?.toString().trim()) return;
      this.#click(() => cursor.selectEntry(play.clues.entryOf(row), Number(row.dataset.start)));
    });
    this.typing.field.addEventListener("focus", () => {
      play.announcer.forget();
      play.announcer.announce(cursor);
    });
    // After a click on bare paper, typing still belongs to the grid.
    document.addEventListener("keydown", (event) => {
      const isLetter =
        event.key.length === 1 && event.key !== " " && !event.ctrlKey && !event.metaKey;
      if (isLetter && event.target === document.body) this.typing.focus();
    });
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
