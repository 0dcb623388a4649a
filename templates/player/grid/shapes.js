// Adds what the setter has drawn to the grid: shaped cells, decorators, and cells' own places.

import { add, one } from "../core/dom.js";

/**
 * @typedef {object} Drawing
 * @property {string} stylesheet
 * @property {{svg: string, style: string}[]} cells The SVG was sanitised when the page was made.
 * @property {{grid: string, background: string}} [layout] Styles, in cell widths.
 */

/**
 * @param {HTMLElement[]} cells
 * @param {Drawing} drawing
 */
export function showDrawing(cells, drawing) {
  document.head.appendChild(document.createElement("style")).textContent = drawing.stylesheet;
  const grid = one("#grid");
  grid.classList.add("drawn");
  if (drawing.layout) {
    const layer = one(".layer");
    grid.classList.add("laid-out");
    grid.style.cssText += drawing.layout.grid;
    const background = add("background", layer);
    background.style.cssText = drawing.layout.background;
    layer.prepend(background);
  }
  drawing.cells.forEach(({ svg, style }, index) => {
    const cell = cells[index];
    cell.style.cssText += style;
    cell.insertAdjacentHTML("beforeend", svg);
    cell.classList.toggle("shaped", Boolean(cell.querySelector(".shape")));
  });
}
