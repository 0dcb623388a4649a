// The words that each slot can still take, which arc consistency narrows through the crossings.

/**
 * @import { Bank, WordsOfLength } from "./bank.js"
 *
 * @typedef {object} Slot
 * @property {number} length
 * @property {WordsOfLength} group
 * @property {number} start Where its set of words is in a state.
 * @property {Link[]} links
 *
 * @typedef {{position: number, crossing: number, other: number, otherPosition: number}} Link
 *
 * @typedef {Int32Array} State How many words each slot has, each one's set of them, and then for each
 *   crossing whether it may have each letter. It is one array so that a copy is quick.
 */

/** Below this many words for each integer of its set, reading a slot's words beats testing letters. */
const SPARSE = 2;

/** @param {number} value */
function bitCount(value) {
  const pairs = value - ((value >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class Network {
  /**
   * @param {number[][]} paths Each slot's cells.
   * @param {Bank} bank
   */
  constructor(paths, bank) {
    this.letterCount = bank.packed.alphabet.length;
    let end = paths.length;
    /** @type {Slot[]} */
    this.slots = paths.map(({ length }) => {
      const slot = { length, group: bank.ofLength(length), start: end, links: [] };
      end += slot.group.span;
      return slot;
    });
    this.lettersStart = end;
    /** @type {number[]} For each crossing, one more than the times that it has failed. */
    this.weights = [];
    /** @type {[slot: number, position: number][]} */
    const firstThrough = [];
    paths.forEach((cells, slot) => {
      cells.forEach((cell, position) => {
        firstThrough[cell] ??= [slot, position];
        if (firstThrough[cell][0] !== slot) this.#link(slot, position, ...firstThrough[cell]);
      });
    });
    this.supported = new Uint8Array(this.letterCount);
    this.places = new Int32Array(Math.max(...this.slots.map(({ group }) => group.words.length)));
  }

  /** @returns {State | undefined} */
  start() {
    const state = new Int32Array(this.lettersStart + this.weights.length * this.letterCount).fill(
      -1,
    );
    this.slots.forEach(({ group, start }, slot) => {
      state[slot] = group.words.length;
      state[start + group.span - 1] = -1 >>> -group.words.length;
    });
    return this.#settle(state, [...this.slots.keys()]) ? state : undefined;
  }

  /**
   * Returns false at a dead end.
   * @param {State} state
   * @param {number} slot
   * @param {number} place The word's, among those of its length.
   * @param {boolean} isChosen If not, it is ruled out.
   */
  decide(state, slot, place, isChosen) {
    const { start, group } = this.slots[slot];
    if (isChosen) state.fill(0, start, start + group.span);
    state[start + (place >> 5)] ^= 1 << place;
    state[slot] = isChosen ? 1 : state[slot] - 1;
    return state[slot] > 0 && this.#settle(state, [slot]);
  }

  /**
   * The places of a slot's words. The next call writes over them.
   * @param {State} state
   * @param {number} slot
   */
  placesIn(state, slot) {
    const [{ start, group }, { places }] = [this.slots[slot], this];
    let count = 0;
    for (let index = 0; index < group.span; index += 1) {
      for (let bits = state[start + index]; bits; bits &= bits - 1) {
        places[count++] = index * 32 + 31 - Math.clz32(bits & -bits);
      }
    }
    return places.subarray(0, count);
  }

  /**
   * How many of a slot's words have a letter at a position, counting no further than `enough`.
   * @param {State} state
   * @param {number} slot
   * @param {number} position
   * @param {number} letter
   */
  countWith(state, slot, position, letter, enough = Infinity) {
    const { start, group } = this.slots[slot];
    const { having, span } = group;
    const from = (position * this.letterCount + letter) * span;
    let count = 0;
    for (let index = 0; index < span && count < enough; index += 1) {
      const both = state[start + index] & having[from + index];
      if (both) count += bitCount(both);
    }
    return count;
  }

  /**
   * @param {number} slot
   * @param {number} position
   * @param {number} other
   * @param {number} otherPosition
   */
  #link(slot, position, other, otherPosition) {
    const crossing = this.weights.push(1) - 1;
    this.slots[slot].links.push({ position, crossing, other, otherPosition });
    this.slots[other].links.push({
      position: otherPosition,
      crossing,
      other: slot,
      otherPosition: position,
    });
  }

  /**
   * @param {State} state
   * @param {number[]} changed The slot with the fewest words goes first, as it fails soonest.
   */
  #settle(state, changed) {
    while (changed.length > 0) {
      let first = 0;
      for (let index = 1; index < changed.length; index += 1) {
        if (state[changed[index]] < state[changed[first]]) first = index;
      }
      const [slot] = changed.splice(first, 1);
      const { links, group } = this.slots[slot];
      const places = state[slot] < SPARSE * group.span ? this.placesIn(state, slot) : undefined;
      for (const link of links) {
        const before = state[link.other];
        this.#findSupport(state, slot, link, places);
        this.#dropUnsupported(state, link);
        if (state[link.other] === 0) {
          this.weights[link.crossing] += 1;
          return false;
        }
        if (state[link.other] < before && !changed.includes(link.other)) changed.push(link.other);
      }
    }
    return true;
  }

  /**
   * Notes which letters the slot's words still have at a crossing.
   * @param {State} state
   * @param {number} slot
   * @param {Link} link
   * @param {Int32Array} [places] Its words, if they are few.
   */
  #findSupport(state, slot, { position, crossing }, places) {
    const [{ supported, letterCount }, { group, length }] = [this, this.slots[slot]];
    supported.fill(0);
    if (places) {
      for (let index = 0; index < places.length; index += 1) {
        supported[group.letters[places[index] * length + position]] = 1;
      }
      return;
    }
    const live = this.lettersStart + crossing * letterCount;
    for (let letter = 0; letter < letterCount; letter += 1) {
      if (state[live + letter] && this.countWith(state, slot, position, letter, 1))
        supported[letter] = 1;
    }
  }

  /**
   * @param {State} state
   * @param {Link} link
   */
  #dropUnsupported(state, { crossing, other, otherPosition }) {
    const [{ supported, letterCount }, { start, group }] = [this, this.slots[other]];
    const [{ having, span }, live] = [group, this.lettersStart + crossing * letterCount];
    for (let letter = 0; letter < letterCount; letter += 1) {
      if (supported[letter] || !state[live + letter]) continue;
      state[live + letter] = 0;
      const from = (otherPosition * letterCount + letter) * span;
      for (let index = 0; index < span; index += 1) {
        const lost = state[start + index] & having[from + index];
        if (!lost) continue;
        state[start + index] ^= lost;
        state[other] -= bitCount(lost);
      }
    }
  }
}
