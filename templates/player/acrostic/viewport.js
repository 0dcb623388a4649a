// Sizes a quotation that wraps: as large as fits, and scrolling if that would be too small to tap.

import { keepInView, one } from "../core/dom.js";

const CELL_SIZES = [46, 42, 38, 35, 32, 30, 28];

export class WrappingViewport {
  #box = one("#viewport");

  constructor() {
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(this.#box);
  }

  toggleZoom() {}

  /** @param {Element} element */
  follow(element) {
    const isEnding = element.matches(".ending");
    if (isEnding || !document.body.matches(".explaining")) keepInView(this.#box, element, 36);
  }

  #fit() {
    const box = this.#box;
    for (const size of box.offsetWidth > 0 ? CELL_SIZES : []) {
      box.style.setProperty("--cell", `${size}px`);
      if (box.scrollHeight <= box.clientHeight) return;
    }
  }
}
