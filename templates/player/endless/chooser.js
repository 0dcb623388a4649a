// The lists of the puzzles that the solver has in hand, and has finished.

import { add, one } from "../core/dom.js";
import { hashOf } from "./address.js";

/**
 * @import { NewPuzzle } from "../../filler/make.js"
 * @import { EndlessPage } from "./page.js"
 * @import { Kept, StoredPuzzles } from "./stored-puzzles.js"
 */

/**
 * @param {EndlessPage} page
 * @param {StoredPuzzles} stored
 */
export function showChooser(page, stored) {
  page.onStorage = () => {
    const all = stored.all();
    for (const id of ["begun", "completed"]) {
      const own = all.filter(({ saved }) => (saved.status === "solved") === (id === "completed"));
      one(`#${id}`).hidden = own.length === 0;
      one(`#${id} ul`).replaceChildren(...own.map((kept) => card(page, stored, kept)));
    }
  };
  page.onStorage();
  one("#chooser").hidden = false;
}

/**
 * @param {EndlessPage} page
 * @param {StoredPuzzles} stored
 * @param {Kept} kept
 */
function card(page, stored, { address, puzzle, saved }) {
  const [item, link] = [document.createElement("li"), document.createElement("a")];
  Object.assign(link, { href: hashOf(address), textContent: page.titleOf(address) });
  const percent = Math.min(99, Math.ceil(saved.done * 100));
  const stage = page.say(saved.status === "solved" ? "card_solved" : "card_started", { percent });
  const day = new Date(saved.updated).toLocaleDateString(document.documentElement.lang, {
    month: "short",
    day: "numeric",
  });
  add("small-print", link, `${stage} · ${day}`);
  // Puzzles of one size have one title, so the first clue tells them apart.
  add("small-print first-clue", link, puzzle.clues[0][0]);
  const remove = /** @type {HTMLElement} */ (one("#notice [data-action=dismiss]").cloneNode(true));
  delete remove.dataset.action;
  remove.title = page.say("remove");
  one("span", remove).textContent = `${remove.title}: ${puzzle.clues[0][0]}`;
  remove.addEventListener("click", () => {
    const undo = stored.remove(address);
    page.actions.unremove = () => {
      undo();
      page.notify("");
      page.onStorage();
    };
    page.onStorage();
    page.notify(page.say("removed"), "lasting", { label: page.say("undo"), action: "unremove" });
    one("#notice .button").focus();
  });
  item.className = "kept";
  item.innerHTML = thumbnail(puzzle);
  item.append(link, remove);
  return item;
}

/** @param {NewPuzzle} puzzle Only numbers go into this markup. */
function thumbnail({ rows, rightToLeft }) {
  const [width, height] = [Number(rows[0].length), rows.length];
  const blocks = rows.flat().map((letter, cell) => {
    const column = rightToLeft ? width - 1 - (cell % width) : cell % width;
    return letter ? "" : `M${column} ${Math.floor(cell / width)}h1v1h-1z`;
  });
  const lines = [
    ...rows.map((_, row) => `M0 ${row}h${width}`),
    ...rows[0].map((_, column) => `M${column} 0v${height}`),
  ];
  const shapes = `<rect width="${width}" height="${height}"/><path d="${blocks.join("")}"/><path class="lines" d="${lines.join("")}"/>`;
  return `<svg viewBox="0 0 ${width} ${height}" aria-hidden="true">${shapes}</svg>`;
}
