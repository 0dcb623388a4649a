// Reads fields as options, whose keywords are the fields' names.

import { all } from "../../player/core/dom.js";
import { memory } from "./memory.js";

/** Where Letter is the usual paper. */
const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)$/;

/** @param {ParentNode} form */
const fieldsOf = (form) => /** @type {HTMLInputElement[]} */ (all("[name]", form));

/**
 * Those that are empty, unticked or marked as unused are left to their defaults.
 * @param {ParentNode} form
 * @returns {Record<string, any>}
 */
export function valuesOf(form) {
  const isSet = (/** @type {HTMLInputElement} */ field) =>
    ["checkbox", "radio"].includes(field.type) ? field.checked : field.value.trim();
  const fields = fieldsOf(form).filter((field) => isSet(field) && !field.closest(".unused"));
  return Object.fromEntries(
    fields.map(({ name, type, value }) => [name, type === "checkbox" || value.trim()]),
  );
}

/**
 * @param {ParentNode} form
 * @param {Record<string, any>} values
 */
export function setValues(form, values) {
  for (const field of fieldsOf(form).filter(({ name }) => name in values)) {
    const value = values[field.name];
    if (field.type === "checkbox") field.checked = Boolean(value);
    else if (field.type === "radio") field.checked = field.value === value;
    else field.value = value ?? "";
  }
}

/**
 * Shows the parts of a form whose `data-for` lists `choice`, and those that list nothing.
 * @param {ParentNode} form
 * @param {string} choice
 */
export function showPartsFor(form, choice) {
  for (const part of all("[data-for]", form)) {
    part.classList.toggle("unused", !part.dataset.for?.split(" ").includes(choice));
  }
}

/**
 * Gives some fields the values that they last had, in this form or another.
 * @param {HTMLElement} form
 * @param {string[]} names
 */
export function remember(form, names) {
  const usual = { paper: LETTER_REGIONS.test(navigator.language) ? "Letter" : "A4" };
  const stored = Object.entries({ ...usual, ...memory.get("fields") });
  setValues(form, Object.fromEntries(stored.filter(([name]) => names.includes(name))));
  form.addEventListener("change", ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (names.includes(name)) memory.set("fields", { ...memory.get("fields"), [name]: value });
  });
}
