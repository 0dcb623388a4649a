// Sizes the grid to the room there is, in whole pixels, and follows the cursor when zoomed in.

import { keepInView, one } from "../core/dom.js";

/** Below this a fingertip cannot pick a cell, so the grid starts zoomed in. */
const SMALLEST_CELL = 19;
/** A grid that is whole stays so down to this, or a banner or a long clue would make it jump. */
const SMALLEST_SQUEEZED_CELL = 15;
const ZOOMED_CELL = 30;
/** A narrower box would show too few large cells to find one's way by. */
const WIDE_BOX = 600;
const LARGEST_CELL = 76;
/** The padding of `.sheet`, on both sides together. */
const FRAME = 6;

export class Viewport {
  #box = one("#viewport");
  #button = one("[data-action=zoom]");
  /** @type {boolean | undefined} Unset until the solver chooses. */
  #wantsZoom;
  #isZoomed = false;
  #cell = 0;
  /** @type {Element | undefined} */
  #followed;

  /**
   * @param {object} shape In cells, but for the last two.
   * @param {number} shape.width
   * @param {number} shape.height
   * @param {number} shape.columns
   * @param {number} shape.abreast
   * @param {number} [shape.zoomedCell] In pixels.
   * @param {number} [shape.legibleCell] In pixels. Below it, a wide box starts zoomed in.
   */
  constructor({ width, height, columns, abreast, zoomedCell = ZOOMED_CELL, legibleCell = 0 }) {
    this.legibleCell = legibleCell;
    this.zoomedCell = zoomedCell;
    this.extent = [width, height];
    const [widest, tallest] = this.extent.map((cells) => `${cells * LARGEST_CELL + FRAME}px`);
    const measures = {
      columns,
      abreast,
      widest,
      tallest,
      aspect: width / height,
      longest: Math.max(width, height),
    };
    for (const [name, value] of Object.entries(measures))
      one("main").style.setProperty(`--${name}`, String(value));
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#box);
  }

  toggleZoom() {
    this.#wantsZoom = !this.#isZoomed;
    this.#fit();
  }

  /** @param {Element} cell */
  follow(cell) {
    this.#followed = cell;
    if (this.#isZoomed) keepInView(this.#box, cell, 2 * this.#cell);
  }

  #fit() {
    const { offsetWidth, offsetHeight } = this.#box;
    if (offsetWidth === 0) return;
    const [width, height] = this.extent;
    const room = Math.min((offsetWidth - FRAME) / width, (offsetHeight - FRAME) / height);
    const fitted = Math.max(2, Math.min(Math.floor(room), LARGEST_CELL));
    const isWhole = this.#cell > 0 && !this.#isZoomed;
    const smallest = isWhole ? SMALLEST_SQUEEZED_CELL : SMALLEST_CELL;
    const isIllegible = offsetWidth >= WIDE_BOX && fitted < this.legibleCell;
    this.#isZoomed =
      fitted < this.zoomedCell && (this.#wantsZoom ?? (isIllegible || fitted < smallest));
    this.#cell = this.#isZoomed ? this.zoomedCell : fitted;
    this.#box.style.setProperty("--cell", `${this.#cell}px`);
    this.#box.style.setProperty("--bar", `${Math.max(3, Math.round(this.#cell * 0.09))}px`);
    this.#box.classList.toggle("zoomed", this.#isZoomed);
    this.#button.hidden = fitted >= this.zoomedCell;
    this.#button.setAttribute("aria-pressed", String(this.#isZoomed));
    if (this.#followed) this.follow(this.#followed);
  }
}
