// Draws a clue for each word, as `generators/clueing.py` does.

import { answersHintedBy, plain } from "./claims.js";
import { shuffled } from "./random.js";

/**
 * @import { Bank, Clue } from "./bank.js"
 * @import { Random } from "./random.js"
 */

/** @param {Clue} clue The same for two that differ only in case, spacing or a last full stop. */
const wording = ({ text }) => text.toLowerCase().replace(/\s+/g, " ").replace(/\.+$/, "");

/**
 * None is used twice, or names another answer. The search has seen to that for the first of each.
 * @param {number[]} words
 * @param {Bank} bank
 * @param {Random} random
 */
export function cluesFor(words, bank, random) {
  const answers = words.map((word) => plain(bank.lettersOf(word).join("")));
  const chosen = words.map((word) => bank.cluesOf(word)[0]);
  const wordings = chosen.map(wording);
  const inGrid = new Set(answers);
  words.forEach((word, own) => {
    const clues = bank.cluesOf(word);
    const isAnother = (/** @type {string} */ answer) =>
      inGrid.has(answer) && answer !== answers[own];
    const isFair = (/** @type {Clue} */ clue) =>
      clue === clues[0] ||
      !(wordings.includes(wording(clue)) || answersHintedBy(clue.text).some(isAnother));
    chosen[own] = shuffled(clues, random).find(isFair) ?? clues[0];
    wordings[own] = wording(chosen[own]);
  });
  return chosen;
}
