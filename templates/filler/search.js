// Backtracking, as in `generators/search.py`: slots in dom/wdeg order, and in each a word that leaves
// its crossings much room, with enough luck that no two fills are alike.

import { Claims } from "./claims.js";
import { Network } from "./network.js";

/**
 * @import { Bank } from "./bank.js"
 * @import { State } from "./network.js"
 * @import { Random } from "./random.js"
 */

/** How many of a slot's words are weighed at first. Each dead end adds one. */
const BREADTH = 20;

export class Search {
  #deadEnds = 0;
  /** The largest share of the slots that it has had filled. */
  reached = 0;

  /**
   * @param {number[][]} paths Each slot's cells.
   * @param {Bank} bank
   * @param {Random} random
   */
  constructor(paths, bank, random) {
    this.bank = bank;
    this.random = random;
    this.network = new Network(paths, bank);
    this.root = this.network.start();
    this.claims = new Claims(bank);
  }

  /**
   * Another run starts afresh, but knows which crossings gave trouble.
   * @param {number} mostDeadEnds
   * @returns {number[] | undefined} Each slot's word.
   */
  run(mostDeadEnds) {
    const { network, claims } = this;
    const limit = this.#deadEnds + mostDeadEnds;
    const words = network.slots.map(() => -1);
    /** @type {{before?: State, slot: number, place: number}[]} */
    const trail = [];
    /** @type {State | undefined} */
    let state = this.root?.slice();
    while (state && this.#deadEnds < limit) {
      const slot = this.#nextSlot(state, words);
      if (slot < 0) return words;
      const place = this.#nextPlace(state, slot);
      const word = network.slots[slot].group.words[place];
      let isAlive = claims.allow(word);
      if (isAlive) {
        // A slot's only word has been allowed for already, so there is nothing to narrow or undo.
        const isOnly = state[slot] === 1;
        trail.push({ before: isOnly ? undefined : state.slice(), slot, place });
        words[slot] = word;
        claims.count(word, 1);
        isAlive = isOnly || network.decide(state, slot, place, true);
      } else {
        isAlive = network.decide(state, slot, place, false);
      }
      this.reached = Math.max(this.reached, trail.length / words.length);
      while (state && !isAlive) {
        const step = trail.pop();
        if (!step) return undefined;
        claims.count(words[step.slot], -1);
        words[step.slot] = -1;
        if (!step.before) continue;
        this.#deadEnds += 1;
        state = step.before;
        isAlive = network.decide(state, step.slot, step.place, false);
      }
    }
    for (const { slot } of trail) claims.count(words[slot], -1);
    return undefined;
  }

  /**
   * @param {State} state
   * @param {number[]} words
   */
  #nextSlot(state, words) {
    const { slots, weights } = this.network;
    let [best, most] = [-1, -1];
    for (let slot = 0; slot < slots.length; slot += 1) {
      if (words[slot] >= 0) continue;
      if (state[slot] === 1) return slot;
      const { links } = slots[slot];
      let weight = 0.01;
      for (const { crossing, other } of links) if (state[other] > 1) weight += weights[crossing];
      weight *= links.length * links.length;
      const urgency = (weight * weight) / state[slot];
      if (urgency > most) [best, most] = [slot, urgency];
    }
    return best;
  }

  /**
   * @param {State} state
   * @param {number} slot
   */
  #nextPlace(state, slot) {
    const { network, random, bank } = this;
    const { group, length, links } = network.slots[slot];
    const places = network.placesIn(state, slot);
    const breadth = Math.min(places.length, BREADTH + this.#deadEnds);
    /** @type {number[][]} By link and letter, as each is first needed. */
    const rooms = links.map(() => []);
    let [best, most] = [places[0], -1];
    for (let tried = 0; tried < breadth && places.length > 1; tried += 1) {
      const place = places[breadth < places.length ? Math.floor(random() * places.length) : tried];
      let merit = random() * bank.weightOf(group.words[place]);
      links.forEach(({ position, other, otherPosition }, link) => {
        const letter = group.letters[place * length + position];
        rooms[link][letter] ??= network.countWith(state, other, otherPosition, letter);
        merit *= rooms[link][letter];
      });
      if (merit > most) [best, most] = [place, merit];
    }
    return best;
  }
}
