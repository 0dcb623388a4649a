// The timer, which runs only while the puzzle is in sight, unsolved and not paused.

import { one } from "./dom.js";
import { formatTime, Stopwatch } from "./stopwatch.js";

/** @import { Progress } from "./progress.js" */

export class Clock {
  #watch = new Stopwatch(() => performance.now());
  #button = one("[data-action=pause]");
  #isPaused = false;
  #isFinished = false;

  /**
   * @param {Progress} progress
   * @param {number} start The time that came in the puzzle's own file.
   */
  constructor(progress, start) {
    this.progress = progress;
    this.#watch.seconds = progress.seconds || start;
    document.addEventListener("visibilitychange", () => this.#tick());
    setInterval(() => this.#tick(), 500);
  }

  get time() {
    return formatTime(this.#watch.seconds);
  }

  /** @param {boolean} isFinished */
  play(isFinished) {
    this.#isPaused = false;
    this.#isFinished = isFinished;
    this.#tick();
  }

  togglePause() {
    this.#isPaused = !this.#isPaused;
    this.#tick();
  }

  reset() {
    this.#watch.seconds = this.progress.seconds = 0;
    this.#tick();
  }

  #tick() {
    this.#watch.run(!this.#isPaused && !this.#isFinished && !document.hidden);
    const stored = this.progress.seconds;
    if (stored > this.#watch.seconds) this.#watch.seconds = stored;
    else if (stored < this.#watch.seconds) this.progress.seconds = this.#watch.seconds;
    if (one("#time").textContent !== this.time) one("#time").textContent = this.time;
    if (this.#button.ariaPressed !== String(this.#isPaused))
      this.#button.ariaPressed = String(this.#isPaused);
  }
}
