// A puzzle's address, such as new.html#13x9-k3f9a2: its size and its seed.

import { decoded } from "../core/decoding.js";

/** @typedef {{size: string, seed: string}} Address */

const SEED_DIGITS = 8;

/** @param {Address} address */
export const hashOf = ({ size, seed }) => `#${size}-${encodeURIComponent(seed)}`;

/** @param {Address} address A puzzle of the day has its date as its seed. */
export const isDaily = ({ seed }) =>
  /^\d{4}-\d\d-\d\d$/.test(seed) && !Number.isNaN(Date.parse(seed));

/**
 * A size alone gets a new seed. The puzzle of the day has the middle one of the `sizes`.
 * @param {string} hash
 * @param {string[]} sizes
 * @returns {Address | undefined}
 */
export function addressIn(hash, sizes) {
  const text = withoutLastSigns(decoded(hash).toLowerCase()).replace("×", "x");
  if (text === "#today") return { size: sizes[(sizes.length - 1) >> 1], seed: localDate() };
  const [, size, seed] = /^#(\d+x\d+)(?:-(.+))?$/.exec(text) ?? [];
  return size ? { size, seed: seed ?? newSeed() } : undefined;
}

/** @param {string} text A link that is copied from a sentence may bring the sentence's end. */
const withoutLastSigns = (text) => (text.includes("(") ? text : text.replace(/[.,;:!?)]+$/, ""));

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

function newSeed() {
  const digits = crypto.getRandomValues(new Uint8Array(SEED_DIGITS));
  return Array.from(digits, (digit) => (digit % 36).toString(36)).join("");
}
