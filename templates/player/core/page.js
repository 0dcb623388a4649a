// What the index and a puzzle page share: data, words, storage, notices, menus and preferences.

import { all, one, targetOf } from "./dom.js";
import { LocalStore } from "./local-store.js";
import { PROGRESS_NAME } from "./progress.js";
import { exportProgress, importProgress } from "./transfer.js";

/**
 * @typedef {object} Preferences
 * @property {boolean} [pencil] For this visit alone.
 * @property {boolean} [autocheck]
 * @property {boolean} [skipFilled]
 * @property {boolean} [ownKeyboard]
 * @property {boolean} [dark] Unset until chosen, so as to follow the device.
 *
 * @typedef {Record<string, (argument: string, button: HTMLElement) => void>} Actions
 */

const NOTICE_MILLISECONDS = 4000;

export class Page {
  /** @type {Actions} What each `data-action` in the page does. */
  actions = {};
  /** Hears that stored progress was changed by an import or another tab. */
  onStorage = () => {};
  /** @type {() => Record<string, unknown>} */
  unsavedProgress = () => ({});
  #noticeTimer = 0;

  constructor() {
    this.data = JSON.parse(one("#data").textContent ?? "");
    /** The site's top folder; null in a standalone page. */
    this.root = this.data.root === null ? null : new URL(this.data.root, location.href);
    this.store = new LocalStore(() => localStorage, this.root?.pathname ?? "standalone");
    /** @type {Preferences} */
    this.preferences = { ...this.store.get("preferences") };
    this.store.onWrite = (hasFailed) => {
      if (one("#unsaved").hidden === hasFailed) one("#unsaved").hidden = !hasFailed;
    };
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
   * @param {"passing" | "solved" | "wrong"} [kind]
   */
  notify(text, kind = "passing") {
    clearTimeout(this.#noticeTimer);
    one("#notice").dataset.kind = text ? kind : "";
    one("#notice-text").textContent = text;
    if (text && kind === "passing") {
      this.#noticeTimer = setTimeout(() => this.notify(""), NOTICE_MILLISECONDS);
    }
  }

  #listen() {
    Object.assign(this.actions, {
      toggle: (/** @type {keyof Preferences} */ name) => this.#toggle(name),
      open: (/** @type {string} */ id) =>
        /** @type {HTMLDialogElement} */ (one(`#${id}`)).showModal(),
      dismiss: () => this.notify(""),
      export: () => this.#export(),
      import: () => one("#import").click(),
    });
    document.addEventListener("click", (event) => {
      const button = targetOf(event, "[data-action]");
      if (!button) return;
      const [name, argument] = (button.dataset.action ?? "").split(" ");
      targetOf(event, "[popover]")?.hidePopover();
      this.actions[name](argument, button);
    });
    for (const menu of all("[popover]")) {
      menu.addEventListener("beforetoggle", () => {
        const { bottom, right } = one(`[popovertarget=${menu.id}]`).getBoundingClientRect();
        menu.style.setProperty("--top", `${bottom}px`);
        menu.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
      });
    }
    one("#import").addEventListener("change", () => this.#import());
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

  #export() {
    const file = new Blob([exportProgress(this.store, this.unsavedProgress())], {
      type: "application/json",
    });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    link.download = "crossword-progress.json";
    link.click();
  }

  async #import() {
    const input = /** @type {HTMLInputElement} */ (one("#import"));
    const text = await input.files?.[0]?.text();
    input.value = "";
    if (text === undefined) return;
    const count = importProgress(this.store, text);
    this.onStorage();
    this.notify(count < 0 ? this.say("import_failed") : this.say("imported", { count }));
  }
}
