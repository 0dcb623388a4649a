// The timer, which runs only while the puzzle is in sight, unfinished and not paused.

import { one } from "./dom.js";
import { formatTime, Stopwatch } from "./stopwatch.js";

/** @import { PuzzleProgress } from "./puzzle-progress.js" */

const TICK_MILLISECONDS = 500;

export class Clock {
  #watch = new Stopwatch(() => performance.now());
  #button = one("[data-action=pause]");
  #isPaused = false;
  #isFinished = false;
  /** An embedded puzzle may be far down its page. */
  #isInView = window === window.top;
  /** The stored time as this tab left it. Any other was put there by another tab or an import. */
  #lastStored = 0;
  /** Once the time is set here, it overrules the stored one for so many ticks, as another tab may
   *  still store its old count. */
  #ticksToInsist = 0;

  /**
   * @param {PuzzleProgress} progress
   * @param {number} start The time that came in the puzzle's own file.
   */
  constructor(progress, start) {
    this.progress = progress;
    this.#watch.seconds = this.#lastStored = progress.seconds ?? start;
    document.addEventListener("visibilitychange", () => this.#update());
    setInterval(() => {
      this.#update();
      this.#ticksToInsist -= 1;
    }, TICK_MILLISECONDS);
    if (this.#isInView) return;
    new IntersectionObserver((changes) => {
      this.#isInView = changes[changes.length - 1].isIntersecting;
      this.#update();
    }).observe(one("main"));
  }

  get time() {
    return formatTime(this.seconds);
  }

  get seconds() {
    return this.#watch.seconds;
  }

  set seconds(seconds) {
    this.#watch.seconds = seconds;
    this.#ticksToInsist = 3;
    this.#update();
  }

  /** @param {boolean} isFinished */
  play(isFinished) {
    this.#isPaused = false;
    this.#isFinished = isFinished;
    this.#update();
  }

  /** Stop at the solver's last move. */
  finish() {
    this.#watch.run(false);
    this.#isFinished = true;
    this.seconds = this.#watch.seconds;
  }

  togglePause() {
    this.#isPaused = !this.#isPaused && !this.#isFinished;
    this.#update();
  }

  #update() {
    const watch = this.#watch;
    watch.run(!this.#isPaused && !this.#isFinished && !document.hidden && this.#isInView);
    const stored = this.progress.seconds ?? this.#lastStored;
    const isFollowing = stored !== this.#lastStored || this.#isFinished;
    if (isFollowing && this.#ticksToInsist <= 0) watch.seconds = stored;
    this.#lastStored = watch.seconds;
    if (stored !== this.#lastStored) this.progress.saveSeconds(this.#lastStored);
    if (one("#time").textContent !== this.time) one("#time").textContent = this.time;
    if (this.#button.getAttribute("aria-pressed") !== String(this.#isPaused)) {
      this.#button.setAttribute("aria-pressed", String(this.#isPaused));
    }
  }
}
