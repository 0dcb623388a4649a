// One puzzle's card on the index.

import { one } from "../core/dom.js";
import { sizeOf } from "./catalogue.js";

/**
 * @import { Page } from "../core/page.js"
 * @import { Catalogue, Listing } from "./catalogue.js"
 */

const [IS_BLOCK, IS_VOID, HAS_BAR_RIGHT, HAS_BAR_BELOW, IS_MARKED] = [1, 2, 4, 8, 16];

/**
 * @param {Page} page
 * @param {Catalogue} catalogue
 * @param {Listing} listing
 * @param {Intl.DateTimeFormat} dates
 */
export function makeCard(page, catalogue, listing, dates) {
  const template = /** @type {HTMLTemplateElement} */ (one("#card"));
  const card = /** @type {HTMLElement} */ (template.content.children[0].cloneNode(true));
  const stage = catalogue.stage(listing);
  const saved = catalogue.progress.get(listing.id);
  const percent = stage === "solved" ? 100 : Math.min(99, Math.ceil((saved?.done ?? 0) * 100));
  const date = listing.date && dates.format(new Date(listing.date));
  const kind = listing.kindWord && page.say(listing.kindWord);
  if (listing.className) card.classList.add(listing.className);
  card.classList.toggle("dotted", Boolean(listing.emblem));
  card.dataset.stage = stage;
  card.style.setProperty("--done", `${percent}%`);
  one("a", card).setAttribute("href", listing.path);
  one("a", card).textContent = listing.title;
  one(".setter", card).textContent = listing.author;
  one(".facts", card).textContent = [kind, sizeOf(listing), date].filter(Boolean).join(" · ");
  one(".stage", card).textContent = page.say(`card_${saved?.status === "full" ? "full" : stage}`, {
    percent,
  });
  drawThumbnail(one("svg", card), { ...listing, ...listing.thumbnail });
  return card;
}

/**
 * @param {Element} svg
 * @param {Listing} listing
 */
function drawThumbnail(svg, { width, pattern, emblem }) {
  const height = pattern.length / width;
  const paths = { lights: "", marked: "", blocks: "", bars: "" };
  [...pattern].forEach((digit, cell) => {
    const [bits, x, y] = [Number.parseInt(digit, 32), cell % width, Math.floor(cell / width)];
    const kind = bits & IS_BLOCK ? "blocks" : bits & IS_MARKED ? "marked" : "lights";
    if (!(bits & IS_VOID))
      paths[kind] += emblem ? `M${x + 0.5} ${y + 0.5}h0` : `M${x} ${y}h1v1h-1z`;
    if (bits & HAS_BAR_RIGHT) paths.bars += `M${x + 1} ${y}v1`;
    if (bits & HAS_BAR_BELOW) paths.bars += `M${x} ${y + 1}h1`;
  });
  if (emblem) {
    const at = (/** @type {number} */ x, /** @type {number} */ y) =>
      `${Math.floor(x * width) + 0.5} ${Math.floor(y * height) + 0.5}`;
    paths.bars = emblem.map(([x1, y1, x2, y2]) => `M${at(x1, y1)}L${at(x2, y2)}`).join("");
  }
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const [kind, path] of Object.entries(paths)) one(`.${kind}`, svg).setAttribute("d", path);
}
