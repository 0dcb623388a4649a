// How the puzzle stands: a lasting mark beside the timer, and a notice when that changes.

import { add, one } from "./dom.js";

/**
 * @import { Status } from "../crossword/game.js"
 * @import { Clock } from "./clock.js"
 * @import { Page } from "./page.js"
 *
 * @typedef {object} Standing
 * @property {Status} status
 * @property {boolean} wasHelped
 * @property {number} questionsLeft
 * @property {string} [remark] What to say of any status but solved.
 */

export class StatusView {
  #mark = document.createElement("span");
  #label = add("", this.#mark);
  /** @type {Status | undefined} */
  #status;
  #said = "";

  /**
   * @param {Page} page
   * @param {Clock} clock
   */
  constructor(page, clock) {
    this.page = page;
    this.clock = clock;
    this.#mark.id = "result";
    one("[data-action=pause]").before(this.#mark);
  }

  /**
   * @param {Standing} standing
   * @param {boolean} isOwnMove Otherwise it was loaded, and the time is the one that is stored.
   */
  show({ status, wasHelped, questionsLeft, remark = "" }, isOwnMove) {
    const { page, clock } = this;
    const isFinished = status === "solved" || status === "full";
    if (isFinished && isOwnMove && status !== this.#status) clock.finish();
    else clock.play(isFinished);
    if (status !== this.#status) {
      document.body.dataset.status = this.#status = status;
      this.#mark.hidden = status === "open";
      this.#label.textContent = status === "open" ? "" : page.say(`status_${status}`);
    }
    const isAsking = status === "solved" && questionsLeft > 0;
    const key = isAsking ? "questions_left" : wasHelped ? "finished" : "solved";
    const text =
      status === "solved" ? page.say(key, { time: clock.time, count: questionsLeft }) : remark;
    if (text === this.#said) return;
    this.#said = text;
    page.notify(
      text,
      isAsking || status === "full" ? "lasting" : status === "solved" ? "solved" : "wrong",
      isAsking ? { label: page.say("to_questions"), action: "questions" } : undefined,
    );
  }
}
