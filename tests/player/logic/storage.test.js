import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Progress } from "../../../templates/player/storage/progress.js";
import { Shelf } from "../../../templates/player/storage/shelf.js";
import { exportProgress, importProgress } from "../../../templates/player/storage/transfer.js";

const OPEN = { status: "open", done: 0.5 };

function newShelf() {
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
  return [new Shelf(() => storage, "/"), storage];
}

test("two tabs keep each other's letters", () => {
  const [shelf] = newShelf();
  const [left, right] = [new Progress(shelf, "a", {}), new Progress(shelf, "a", {})];
  left.save({ letters: { "0,0": "C", "0,1": "X" } }, OPEN);
  right.save({ letters: { "2,0": "W" } }, OPEN);
  left.save({ letters: { "0,1": "" } }, OPEN);
  assert.deepEqual(right.read().letters, { "0,0": "C", "2,0": "W" });
});

test("what full storage refused is saved once there is room", () => {
  const [shelf, storage] = newShelf();
  const progress = new Progress(shelf, "a", {});
  storage.isFull = true;
  progress.save({ letters: { "0,0": "C" } }, OPEN);
  storage.isFull = false;
  progress.save({ letters: { "0,1": "A" } }, OPEN);
  assert.deepEqual(new Progress(shelf, "a", {}).read().letters, { "0,0": "C", "0,1": "A" });
});

test("a record of a later version is never written over", () => {
  const [shelf] = newShelf();
  shelf.set("progress a", { version: 2 });
  new Progress(shelf, "a", {}).save({ letters: { "0,0": "C" } }, OPEN);
  assert.deepEqual(shelf.get("progress a"), { version: 2 });
});

test("a version 1 file is imported whole, and exported the same", () => {
  const text = readFileSync(new URL("../../fixtures/v1/progress.json", import.meta.url), "utf8");
  const [shelf] = newShelf();
  assert.equal(importProgress(shelf, text), 1);
  assert.deepEqual(JSON.parse(exportProgress(shelf)), JSON.parse(text));
  assert.equal(importProgress(shelf, "{}"), -1);
});
