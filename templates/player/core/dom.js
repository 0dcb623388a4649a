// Small helpers for the page.

/**
 * An element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function one(selector, within = document) {
  return /** @type {T} */ (within.querySelector(selector));
}

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function all(selector, within = document) {
  return /** @type {T[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {string} className
 * @param {Element} parent
 * @param {string} [text]
 */
export function add(className, parent, text = "") {
  const element = parent.appendChild(document.createElement("span"));
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf(event, selector) {
  return /** @type {Element} */ (event.target).closest(selector);
}

/**
 * Whether a key went astray: it came to no text field, while no dialog was open.
 * @param {KeyboardEvent} event
 */
export function isStrayKey(event) {
  const isTaken = event.defaultPrevented || targetOf(event, "input, textarea, select");
  return !isTaken && !document.querySelector("dialog[open]");
}

/** Keeps a class on a changing set of elements, touching only those that gain or lose it. */
export class Highlight {
  /** @type {Set<Element>} */
  #lit = new Set();

  /** @param {string} className */
  constructor(className) {
    this.className = className;
  }

  /** @param {Element[]} elements */
  show(elements) {
    const next = new Set(elements);
    for (const element of this.#lit)
      if (!next.has(element)) element.classList.remove(this.className);
    for (const element of next) if (!this.#lit.has(element)) element.classList.add(this.className);
    this.#lit = next;
  }
}

/**
 * Scroll `box`, and nothing outside it, just enough to show `element`.
 * @param {HTMLElement} box
 * @param {Element} element
 * @param {number} margin
 */
export function keepInView(box, element, margin) {
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  const shift = (/** @type {number} */ before, /** @type {number} */ after) =>
    before < margin ? before - margin : Math.min(Math.max(margin - after, 0), before - margin);
  box.scrollBy(
    shift(inner.left - outer.left, outer.right - inner.right),
    shift(inner.top - outer.top, outer.bottom - inner.bottom),
  );
}
