// A task on the server, with its progress bar and its Cancel.

import { one } from "../../player/core/dom.js";
import { ask, Refusal } from "./api.js";

/** @import { Tagged } from "./types.js" */

/** Quicker tasks show no bar, which would only flicker. */
const MILLISECONDS_BEFORE_BAR = 350;
/** Ending a task costs a new process, so one that is no longer wanted may run on for this long. */
const MILLISECONDS_OF_GRACE = 1500;

export class Job {
  /** Counts the tasks. One whose number is no longer this has been replaced or cancelled. */
  #turn = 0;
  #cancelledTurn = 0;
  #timer = 0;
  #id = "";
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  isRunning = false;
  /** Hears that the user pressed the bar's button. */
  onCancel = () => {};

  /** @param {HTMLElement} [bar] */
  constructor(bar) {
    this.bar = bar;
    bar?.querySelector("button")?.addEventListener("click", () => {
      this.cancel();
      this.onCancel();
    });
    addEventListener("pagehide", () => this.#id && ask("DELETE", `tasks/${this.#id}`));
  }

  /**
   * Takes the place of any task that is running.
   * @param {Tagged} work
   * @param {string} stage What the bar says until the task names a stage.
   * @param {(progress: any) => void} [onProgress]
   * @returns {Promise<any>} Undefined if it was cancelled, or another took its place.
   */
  run(work, stage = "", onProgress) {
    const turn = this.begin(stage);
    const result = this.#last
      .then(() => (turn === this.#turn ? this.#follow(work, turn, onProgress) : undefined))
      .finally(() => turn === this.#turn && this.end());
    this.#last = result.catch(() => {});
    return result;
  }

  /** @param {string} stage For work that the page does itself, too. */
  begin(stage) {
    this.show({ stage });
    if (!this.isRunning) this.#timer = setTimeout(() => this.#showBar(), MILLISECONDS_BEFORE_BAR);
    this.isRunning = true;
    return ++this.#turn;
  }

  end() {
    clearTimeout(this.#timer);
    this.isRunning = false;
    if (this.bar) this.bar.hidden = true;
  }

  cancel() {
    this.#cancelledTurn = this.#turn++;
    this.end();
  }

  /** @param {{stage: string, done?: number, total?: number}} progress */
  show({ stage, done = 0, total = 0 }) {
    if (!this.bar) return;
    const [label, meter] = [one("span", this.bar), one("progress", this.bar)];
    if (label.textContent !== `${stage}…`) label.textContent = `${stage}…`;
    if (total > 1) meter.setAttribute("value", String(done / total));
    else meter.removeAttribute("value");
  }

  #showBar() {
    if (this.bar) this.bar.hidden = false;
  }

  /**
   * @param {Tagged} work
   * @param {number} turn
   * @param {(progress: any) => void} [onProgress]
   */
  async #follow(work, turn, onProgress) {
    const graceEnds = Date.now() + MILLISECONDS_OF_GRACE;
    let state = await ask("POST", "tasks", { work });
    this.#id = state.id;
    try {
      while ("progress" in state) {
        if (turn <= this.#cancelledTurn || (turn !== this.#turn && Date.now() > graceEnds)) {
          await ask("DELETE", `tasks/${state.id}`);
          return undefined;
        }
        if (state.progress && turn === this.#turn) {
          this.show(state.progress);
          onProgress?.(state.progress);
        }
        state = await ask("GET", `tasks/${state.id}`);
      }
    } finally {
      this.#id = "";
    }
    if (turn !== this.#turn) return undefined;
    if (state.error) throw new Refusal(state.error);
    return { ...state.result, id: state.id, work };
  }
}

/**
 * @param {{id: string}} result
 * @param {string} file
 */
export const addressOf = (result, file) => `api/tasks/${result.id}/${encodeURIComponent(file)}`;

/** @param {{id: string, file: string, work: Tagged}} result If it is no longer kept, it is made again. */
export async function download(result) {
  const { status } = await fetch(addressOf(result, result.file), { method: "HEAD" }).catch(() => ({
    status: 0,
  }));
  const kept = status === 200 ? result : await new Job().run(result.work);
  Object.assign(document.createElement("a"), {
    href: addressOf(kept, kept.file),
    download: kept.file,
  }).click();
}
