import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { LocalStore } from "../../../templates/player/core/local-store.js";
import { Progress } from "../../../templates/player/core/progress.js";
import { exportProgress, importProgress } from "../../../templates/player/core/transfer.js";

const OPEN = { status: "open", done: 0.5 };

function newStore() {
  const items = new Map();
  const storage = {
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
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

test("two tabs keep each other's letters", () => {
  const [store] = newStore();
  const [left, right] = [new Progress(store, "a", {}), new Progress(store, "a", {})];
  left.save({ letters: { "0,0": "C", "0,1": "X" } }, OPEN);
  right.save({ letters: { "2,0": "W" } }, OPEN);
  left.save({ letters: { "0,1": "" } }, OPEN);
  assert.deepEqual(right.read().letters, { "0,0": "C", "2,0": "W" });
});

test("what full storage refused is saved once there is room", () => {
  const [store, storage] = newStore();
  const progress = new Progress(store, "a", {});
  storage.isFull = true;
  progress.save({ letters: { "0,0": "C" } }, OPEN);
  storage.isFull = false;
  progress.save({ letters: { "0,1": "A" } }, OPEN);
  assert.deepEqual(new Progress(store, "a", {}).read().letters, { "0,0": "C", "0,1": "A" });
});

test("a record of a later version is never written over", () => {
  const [store] = newStore();
  store.set("progress a", { version: 2 });
  new Progress(store, "a", {}).save({ letters: { "0,0": "C" } }, OPEN);
  assert.deepEqual(store.get("progress a"), { version: 2 });
});

test("a version 1 file is imported whole, and exported the same", () => {
  const text = readFileSync(new URL("../../fixtures/v1/progress.json", import.meta.url), "utf8");
  const [store] = newStore();
  assert.equal(importProgress(store, text), 1);
  assert.deepEqual(JSON.parse(exportProgress(store)), JSON.parse(text));
  assert.equal(importProgress(store, "{}"), -1);
});
