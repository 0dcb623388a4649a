// The puzzles that a solver has begun. Each is stored whole in a field of its own progress, so it
// outlasts a new bank, and goes with an export.

import { PUZZLE_VERSION } from "../../filler/make.js";
import { runsOf } from "../../filler/slots.js";
import { Records } from "../core/records.js";
import { addressIn, hashOf } from "./address.js";

/**
 * @import { NewPuzzle } from "../../filler/make.js"
 * @import { LocalStore } from "../core/local-store.js"
 * @import { Saved } from "../core/progress.js"
 * @import { PuzzleProgress } from "../core/puzzle-progress.js"
 * @import { Address } from "./address.js"
 *
 * @typedef {{address: Address, puzzle: NewPuzzle, saved: Saved}} Kept
 */

const [PAGE, FIELD] = ["new.html", "puzzle"];
/** Without a limit, they would in time fill the storage that all the site's puzzles share. */
const MOST_SOLVED_KEPT = 50;

/**
 * No slug can be the same, as none has a "#". If an import brings another puzzle of one address, it
 * is set aside under a longer name, which is then an address too.
 * @param {Address} address
 */
export const progressIdOf = (address) =>
  PAGE + hashOf(address).replace(/%20\(set%20aside%20\d+\)$/, decodeURIComponent);

export class StoredPuzzles {
  /** @param {LocalStore} store */
  constructor(store) {
    this.records = new Records(store);
  }

  /** @param {Address} address */
  find(address) {
    return parsed(this.records.read(progressIdOf(address)));
  }

  /** @returns {Kept[]} The latest first. */
  all() {
    return this.#own().flatMap(({ name, saved }) => {
      const [address, puzzle] = [addressIn(name.slice(PAGE.length), []), parsed(saved)];
      return address && puzzle ? [{ address, puzzle, saved }] : [];
    });
  }

  /**
   * From the solver's first move on, and again after they clear it.
   * @param {PuzzleProgress} progress
   * @param {NewPuzzle} puzzle
   */
  keep(progress, puzzle) {
    const [save, whole] = [progress.save.bind(progress), JSON.stringify(puzzle)];
    progress.save = (changes, summary) =>
      save({ ...changes, fields: { ...changes.fields, [FIELD]: whole } }, summary);
  }

  /**
   * @param {Address} address
   * @returns {() => void} The way to undo it.
   */
  remove(address) {
    const [{ records }, name] = [this, progressIdOf(address)];
    const [saved, seconds] = [records.read(name), records.seconds(name) ?? 0];
    records.remove(name);
    return () => records.write(name, saved) && records.writeSeconds(name, seconds);
  }

  /** Forgets the oldest of the solved, and what was stored of those that were only looked at. */
  tidy() {
    const own = this.#own().filter(({ name }) => !this.records.isOfLaterVersion(name));
    const solved = own.filter(({ saved }) => saved.status === "solved");
    const unplayed = own.filter(({ saved }) => saved.updated === 0);
    for (const { name } of [...solved.slice(MOST_SOLVED_KEPT), ...unplayed])
      this.records.remove(name);
  }

  #own() {
    return this.records.all().filter(({ name }) => name.startsWith(`${PAGE}#`));
  }
}

/**
 * An imported record may hold anything.
 * @param {Saved} saved
 * @returns {NewPuzzle | undefined}
 */
function parsed({ fields }) {
  try {
    /** @type {NewPuzzle} */
    const puzzle = JSON.parse(fields[FIELD]);
    const { version, rows, clues, language } = puzzle;
    const isText = (/** @type {unknown} */ value) => typeof value === "string";
    const isSound =
      version === PUZZLE_VERSION &&
      [language, ...rows.flat(), ...clues.flat()].every(isText) &&
      rows.every((row) => row.length === rows[0].length) &&
      clues.every((clue) => Array.isArray(clue) && clue.length === 2) &&
      clues.length > 0 &&
      clues.length === runsOf(rows.flat().map(Boolean), rows[0].length).length;
    return isSound ? puzzle : undefined;
  } catch {
    return undefined;
  }
}
