// Reads the part of an address after its #.

/** @param {string} text An address that was typed may have a % that escapes nothing. */
export function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
