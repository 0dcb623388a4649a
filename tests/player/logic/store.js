// Storage with no browser, and puzzles that are nothing but an identity.

import { LocalStore } from "../../../templates/player/core/local-store.js";
import { PuzzleProgress } from "../../../templates/player/core/puzzle-progress.js";

export const OPEN = { status: "open", done: 0.5 };

export function newStore() {
  const items = new Map();
  const storage = {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    key: (index) => [...items.keys()][index],
    get length() {
      return items.size;
    },
    setItem(key, value) {
      if (this.isFull) throw new Error("full");
      items.set(key, value);
    },
  };
  return [new LocalStore(() => storage, "/"), storage];
}

/** Each character of `clues` and `letters` stands for one hash. */
export function signature(clues = "abcd", letters = "", others = {}) {
  const hashes = (text) => [...text].map((each) => each.repeat(3)).join("");
  const sample = { clues: hashes(clues), letters: hashes(letters) };
  return { version: 1, size: "3x3", title: "", ...sample, ...others };
}

export function open(store, identity = {}) {
  const defaults = { id: "a", signature: signature(), hasOwnId: false, fit: () => "unknown" };
  const progress = new PuzzleProgress(store, { ...defaults, ...identity }, {});
  progress.open();
  return progress;
}
