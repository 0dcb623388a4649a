// Small helpers for building the page and moving about it.

import { all, one, targetOf } from "../../player/core/dom.js";

/**
 * Text among the children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [properties]
 * @param {...(Node | string | false | undefined)} children
 */
export function make(tag, { dataset, ...properties } = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  Object.assign(element.dataset, dataset);
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @param {string} className
 * @param {string} text
 */
export const span = (className, text) => make("span", { className, dir: "auto" }, text);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Half of a surrogate pair, which a file's name may have, cannot be encoded and becomes "?".
 * @param {string} view
 * @param {string} [argument]
 */
export const routeTo = (view, argument = "") =>
  `#${view}${argument && "/"}${encodeURIComponent(argument.replace(/\p{Cs}/gu, "?"))}`;

/**
 * What each `data-action` under `root` does.
 * @param {HTMLElement} root
 * @param {Record<string, (button: HTMLElement, event: MouseEvent) => unknown>} actions
 */
export function onAction(root, actions) {
  root.addEventListener("click", (event) => {
    const button = targetOf(event, "[data-action]");
    if (button && button.ariaDisabled !== "true")
      actions[button.dataset.action ?? ""]?.(button, event);
  });
}

/**
 * Unlike `disabled`, this does not take the focus from a button that has it.
 * @param {ParentNode} root
 * @param {Record<string, unknown>} states By action, whether it can be used.
 */
export function enable(root, states) {
  for (const [action, isOn] of Object.entries(states)) {
    for (const button of all(`[data-action=${action}]`, root)) button.ariaDisabled = String(!isOn);
  }
}

/**
 * Makes a long list one stop for Tab, with the arrow keys moving between its `.row`s.
 * @param {HTMLElement} list
 */
export function useArrowKeys(list) {
  list.addEventListener("focusin", (event) => stopAt(list, targetOf(event, ".row")));
  list.addEventListener("keydown", (event) => {
    const rows = all(".row", list);
    const index = rows.indexOf(/** @type {HTMLElement} */ (targetOf(event, ".row")));
    const byKey = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: rows.length - 1 };
    const next = byKey[/** @type {keyof typeof byKey} */ (event.key)];
    if (next === undefined || targetOf(event, "input")) return;
    event.preventDefault();
    if (rows[next]) one("button", rows[next]).focus();
  });
}

/**
 * @param {HTMLElement} list
 * @param {Element | null | undefined} row The one that Tab stops at; by default the first.
 */
export function stopAt(list, row) {
  for (const control of all(".row [tabindex='0']", list)) control.tabIndex = -1;
  const chosen = row ?? one(".row", list);
  for (const control of chosen ? all("button, input", chosen) : []) control.tabIndex = 0;
}

/**
 * Replaces a list's rows. If one had the focus, the row in its place gets it.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} rows
 */
export function setRows(list, rows) {
  const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
  list.replaceChildren(...rows);
  stopAt(list, list.querySelector(".row:has([aria-current=true])"));
  if (focused >= 0) rows[Math.min(focused, rows.length - 1)]?.querySelector("button")?.focus();
}
