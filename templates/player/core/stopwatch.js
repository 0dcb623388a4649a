// Counts solving time, from a clock that it is given.

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  /** @param {() => number} now Milliseconds. */
  constructor(now) {
    this.now = now;
  }

  get seconds() {
    const running = this.#since === null ? 0 : this.now() - this.#since;
    return Math.floor((this.#banked + running) / 1000);
  }

  set seconds(seconds) {
    this.#banked = seconds * 1000;
    if (this.#since !== null) this.#since = this.now();
  }

  /** @param {boolean} shouldRun */
  run(shouldRun) {
    if (shouldRun) {
      this.#since ??= this.now();
    } else if (this.#since !== null) {
      this.#banked += this.now() - this.#since;
      this.#since = null;
    }
  }
}

/** @param {number} seconds */
export function formatTime(seconds) {
  const pad = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${lead}:${pad(seconds)}`;
}
