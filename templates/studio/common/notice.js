// The banner at the foot of the page, and lists of notes.

import { one } from "../../player/core/dom.js";
import { Refusal, reasonOf, Stopped } from "./api.js";
import { make } from "./elements.js";

/** @import { Note, Place } from "./types.js" */

const NOTICE_MILLISECONDS = 7000;
const MOST_PLACES = 6;
/** @type {Record<string, string>} */
const LEVELS = { error: "Error", loss: "Lost", warning: "Note" };

let timer = 0;

/**
 * @param {string} text Empty to take the notice away.
 * @param {"passing" | "wrong"} [kind]
 */
export function notify(text, kind = "passing") {
  clearTimeout(timer);
  one("#notice").dataset.kind = text ? kind : "";
  one("#notice-text").textContent = text;
  if (text) timer = setTimeout(() => notify(""), NOTICE_MILLISECONDS + 40 * text.length);
}

/**
 * @param {unknown} error
 * @returns {boolean} Whether it was one that the user can act on.
 */
export function notifyOf(error) {
  if (error instanceof Refusal && !(error instanceof Stopped)) notify(error.message, "wrong");
  return error instanceof Refusal;
}

/**
 * @param {unknown} error Anything but the server's refusal is thrown on.
 * @returns {Note[]}
 */
export function asNotes(error) {
  return [{ level: "error", message: reasonOf(error) }];
}

/**
 * @param {HTMLElement} list
 * @param {Note[]} notes
 * @param {(place: Place) => void} [goTo] With it, each cell and clue that is named is a button.
 */
export function showNotes(list, notes, goTo) {
  const key = JSON.stringify(notes);
  if (list.dataset.key === key) return;
  list.dataset.key = key;
  const view = list.closest("dialog, .view") ?? list;
  list.replaceChildren(
    ...notes.map((note) => item({ ...note, message: inPageTerms(note.message, view) }, goTo)),
  );
  if (list.matches(".capped")) list.tabIndex = notes.length > 0 ? 0 : -1;
}

/**
 * Where a message names a flag that has a control on the page, it names the control.
 * @param {string} message
 * @param {Element} view
 */
function inPageTerms(message, view) {
  return message.replace(/(?<= )--([a-z-]*[a-z])/g, (flag, name) => {
    const label = view.querySelector(`label:has([name=${name.replaceAll("-", "_")}]) > span`);
    return label ? `“${label.textContent}”` : flag;
  });
}

/**
 * @param {Note} note
 * @param {(place: Place) => void} [goTo]
 */
function item({ level, message, places = [] }, goTo) {
  const reachable = goTo ? places.filter((place) => place.cell || place.clue) : [];
  // A message ends with its places in brackets, which go if each of them has a button.
  const namesStart =
    reachable.length === places.length ? message.lastIndexOf(` (${places[0]?.name}`) : -1;
  const buttons = reachable.map((place) =>
    make("button", { type: "button", onclick: () => goTo?.(place) }, place.name),
  );
  return make(
    "li",
    { className: level },
    make("b", {}, `${LEVELS[level]}: `),
    namesStart > 0 && message.endsWith(")") ? message.slice(0, namesStart) : message,
    buttons.length > 0 && make("span", { className: "places" }, ...folded(buttons)),
  );
}

/** @param {HTMLElement[]} buttons The first few, and one that shows the rest. */
function folded(buttons) {
  const rest = buttons.slice(MOST_PLACES);
  if (rest.length < 2) return buttons;
  const more = make("button", { type: "button", className: "minor" }, `and ${rest.length} more`);
  more.addEventListener("click", () => {
    more.replaceWith(...rest);
    rest[0].focus();
  });
  return [...buttons.slice(0, MOST_PLACES), more];
}
