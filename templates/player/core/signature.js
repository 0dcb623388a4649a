// Tells a corrected puzzle from a different one. renderers/kinds/signature.py makes the signatures.

/**
 * @typedef {object} Signature
 * @property {number} version
 * @property {string} size
 * @property {string} clues Short hashes of a sample of the clues, run together.
 * @property {string} letters The same of the grid's letters; empty while they are withheld.
 * @property {string} title A hash; empty in a standalone page, or if the puzzle has none.
 */

const SIGNATURE_VERSION = 1;

/**
 * @param {any} raw
 * @returns {Signature | undefined}
 */
export function toSignature(raw) {
  const { version, size, clues, letters, title } = raw ?? {};
  const isValid = [size, clues, letters, title].every((each) => typeof each === "string");
  if (isValid && version === SIGNATURE_VERSION) return { version, size, clues, letters, title };
}

/**
 * Whether two samples have at least half of their hashes in common. Two empty ones do.
 * @param {string} first
 * @param {string} second
 */
function agree(first, second) {
  const [ours, theirs] = [first, second].map((sample) => new Set(sample.match(/.../g)));
  const shared = [...ours].filter((hash) => theirs.has(hash));
  return 2 * shared.length >= Math.max(ours.size, theirs.size);
}

/**
 * For puzzles that have the same id: a correction leaves half of the clues, or half of the letters.
 * @param {Signature} a
 * @param {Signature} b
 */
export function isSamePuzzle(a, b) {
  if (a.size !== b.size) return false;
  if (!a.letters || !b.letters) return agree(a.clues, b.clues);
  return agree(a.letters, b.letters) || (a.clues !== "" && agree(a.clues, b.clues));
}

/**
 * For puzzles with different ids, all must agree: a grid's easy and hard clues are two puzzles.
 * @param {Signature} a
 * @param {Signature} b
 */
export function isCopy(a, b) {
  const lettersAgree = a.letters && b.letters ? agree(a.letters, b.letters) : a.clues !== "";
  const titlesAgree = !a.title || !b.title || a.title === b.title;
  return a.size === b.size && agree(a.clues, b.clues) && lettersAgree && titlesAgree;
}
