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
    const isAsking = isFinished && questionsLeft > 0;
    const praise = isAsking ? "grid_solved" : wasHelped ? "finished" : "solved";
    const said = [status === "solved" ? page.say(praise, { time: clock.time }) : remark];
    if (isAsking) said.push(page.say("questions_left", { count: questionsLeft }));
    const text = said.join(" ");
    if (text === this.#said) return;
    this.#said = text;
    // The questions may be out of sight: under the grid, or on a phone behind the clue lists.
    const offer = { label: page.say("to_questions"), action: "questions" };
    if (isAsking) page.notify(text, "lasting", offer);
    else page.notify(text, status === "solved" ? "solved" : isFinished ? "lasting" : "wrong");
  }
}
