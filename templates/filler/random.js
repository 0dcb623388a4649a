// Chance that is the same on every device. For that reason the filler uses no clock, and no
// function such as Math.log, whose last digits differ between browsers.

/** @typedef {() => number} Random From 0 up to 1. */

/**
 * A Weyl sequence through an integer hash.
 * @param {string} seed
 * @returns {Random}
 */
export function seeded(seed) {
  let state = 0;
  for (const char of seed) state = mixed(state + (char.codePointAt(0) ?? 0));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mixed(state) / 2 ** 32;
  };
}

/** @param {number} value */
function mixed(value) {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * @template T
 * @param {T[]} items
 * @param {Random} random
 */
export function shuffled(items, random) {
  const result = [...items];
  for (let end = result.length - 1; end > 0; end -= 1) {
    const other = Math.floor(random() * (end + 1));
    [result[end], result[other]] = [result[other], result[end]];
  }
  return result;
}
