// Adds what the setter has drawn to the grid: shaped cells, decorators, and cells' own places.

import { one } from "../core/dom.js";

/**
 * @typedef {object} Drawing
 * @property {string} stylesheet
 * @property {string[]} classes The grid's.
 * @property {{svg: string, style: string}[]} cells The SVG was sanitised when the page was made.
 */

/**
 * @param {HTMLElement[]} cells
 * @param {Drawing} drawing
 */
export function showDrawing(cells, drawing) {
  document.head.appendChild(document.createElement("style")).textContent = drawing.stylesheet;
  one("#grid").classList.add(...drawing.classes);
  drawing.cells.forEach(({ svg, style }, index) => {
    cells[index].style.cssText += style;
    cells[index].insertAdjacentHTML("beforeend", svg);
  });
}
