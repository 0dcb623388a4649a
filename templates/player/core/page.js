// What the index and a puzzle page share: data, words, storage, notices, menus and preferences.

import { all, one, targetOf } from "./dom.js";
import { LocalStore } from "./local-store.js";
import { closeMenus, startMenus } from "./menus.js";
import { Notices } from "./notices.js";
import { PROGRESS_NAME } from "./progress.js";
import { offerTransfer } from "./transfer-menu.js";

/**
 * @import { NoticeKind, Offer } from "./notices.js"
 * @import { PuzzleProgress } from "./puzzle-progress.js"
 *
 * @typedef {object} Preferences
 * @property {boolean} [pencil] For this visit alone.
 * @property {boolean} [autocheck]
 * @property {boolean} [skipFilled]
 * @property {boolean} [ownKeyboard]
 * @property {boolean} [dark] Unset until chosen, so as to follow the device.
 *
 * @typedef {Record<string, (argument: string, button: HTMLElement) => void>} Actions
 */

export class Page {
  /** @type {Actions} What each `data-action` in the page does. */
  actions = {};
  /** Hears that stored progress was changed by an import or another tab. */
  onStorage = () => {};
  /** Gives the focus back to the puzzle, once a button, a menu or a dialog is done with it. */
  resume = () => {};
  /** @type {PuzzleProgress | undefined} The open puzzle's. */
  progress;
  #notices = new Notices();

  constructor() {
    this.data = JSON.parse(one("#data").textContent ?? "");
    /** The site's top folder; null in a standalone page. */
    this.root = this.data.root === null ? null : new URL(this.data.root, location.href);
    this.store = new LocalStore(() => localStorage, this.root?.pathname ?? "standalone");
    /** @type {Preferences} */
    this.preferences = { ...this.store.get("preferences") };
    this.store.onWrite = (hasFailed) => this.#notices.showSaveFailure(hasFailed);
    startMenus();
    offerTransfer(this);
    this.#showPreferences();
    this.#listen();
  }

  /**
   * Interface text, with each {name} filled in.
   * @param {string} key
   * @param {Record<string, string | number>} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    const { words } = this.data;
    const text = (values.count === 1 && words[`${key}_one`]) || words[key];
    return text.replace(
      /\{(\w+)\}/g,
      (/** @type {string} */ _, /** @type {string} */ name) => values[name],
    );
  }

  /**
   * @param {string} text Empty to take the notice away.
   * @param {NoticeKind} [kind]
   * @param {Offer} [offer]
   */
  notify(text, kind, offer) {
    this.#notices.show(text, kind, offer);
  }

  /** @param {HTMLElement} button One of the dialog's. */
  closeDialog(button) {
    button.closest("dialog")?.close();
    // The close event comes later, and a quick key could come before it.
    this.#refocus();
  }

  /** After a dialog, Chromium gives a text field back its focus but no caret, and drops its keys. */
  #refocus() {
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    this.resume();
  }

  #listen() {
    Object.assign(this.actions, {
      toggle: (/** @type {keyof Preferences} */ name) => this.#toggle(name),
      open: (/** @type {string} */ id) =>
        /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal(),
      dismiss: (/** @type {string} */ _, /** @type {HTMLElement} */ button) =>
        this.#notices.dismiss(button),
    });
    document.addEventListener("click", (event) => {
      const button = targetOf(event, "[data-action], [popover] a");
      if (!button) return;
      const [name, argument] = (button.dataset.action ?? "").split(" ");
      closeMenus();
      // A button that was reached by keyboard keeps the focus, unless it is about to vanish.
      if (event.detail > 0 || button.closest("[popover], .notices")) this.resume();
      this.actions[name]?.(argument, button);
    });
    for (const dialog of all("dialog")) dialog.addEventListener("close", () => this.#refocus());
    // A sandboxed frame submits no form, not even one that only closes its dialog.
    for (const button of all("form[method=dialog] button:not([data-action])")) {
      button.addEventListener("click", (event) => {
        event.preventDefault();
        this.closeDialog(button);
      });
    }
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(this.store.prefix + PROGRESS_NAME)) this.onStorage();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.onStorage());
  }

  /** @param {keyof Preferences} name */
  #toggle(name) {
    this.preferences[name] = !this.#isOn(name);
    if (name !== "pencil") {
      this.store.set("preferences", {
        ...this.store.get("preferences"),
        [name]: this.preferences[name],
      });
    }
    this.#showPreferences();
    this.actions.toggled?.(name, document.body);
  }

  /** @param {keyof Preferences} name */
  #isOn(name) {
    return (
      this.preferences[name] ??
      (name === "dark" && matchMedia("(prefers-color-scheme: dark)").matches)
    );
  }

  #showPreferences() {
    const { dark } = this.preferences;
    if (dark !== undefined) document.documentElement.dataset.theme = dark ? "dark" : "light";
    for (const button of all("[data-action^=toggle]")) {
      const name = /** @type {keyof Preferences} */ (button.dataset.action?.split(" ")[1]);
      button.setAttribute("aria-pressed", String(this.#isOn(name)));
    }
  }
}
