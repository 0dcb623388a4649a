import assert from "node:assert/strict";
import { test } from "node:test";
import { LocalStore } from "../../../templates/player/core/local-store.js";
import { Records } from "../../../templates/player/core/records.js";
import { isCopy, isSamePuzzle } from "../../../templates/player/core/signature.js";
import { listedProgress } from "../../../templates/player/index/listed-progress.js";
import { newStore, OPEN, open, signature } from "./store.js";

const OTHER = { signature: signature("wxyz") };

test("two tabs keep each other's letters", () => {
  const [store, storage] = newStore();
  const [left, right] = [open(store), open(new LocalStore(() => storage, "/"))];
  left.save({ letters: { "0,0": "C", "0,1": "X" } }, OPEN);
  right.save({ letters: { "2,0": "W" } }, OPEN);
  left.save({ letters: { "0,1": "" } }, OPEN);
  assert.deepEqual(right.read().letters, { "0,0": "C", "2,0": "W" });
});

test("what full storage refused is saved once there is room", () => {
  const [store, storage] = newStore();
  const progress = open(store);
  storage.isFull = true;
  progress.save({ letters: { "0,0": "C" } }, OPEN);
  storage.isFull = false;
  progress.save({ letters: { "0,1": "A" } }, OPEN);
  assert.deepEqual(open(store).read().letters, { "0,0": "C", "0,1": "A" });
});

test("a record of a later version is never written over", () => {
  const [store] = newStore();
  store.set("progress a", { version: 2 });
  open(store).save({ letters: { "0,0": "C" } }, OPEN);
  assert.deepEqual(store.get("progress a"), { version: 2 });
});

test("what counts as the same puzzle under one id, and as a copy under another", () => {
  const original = signature("abcd", "1234");
  for (const [change, other, expected] of [
    ["half of the clues", signature("abxy", "1234"), [true, true]],
    ["the solution withheld", signature("abcd", ""), [true, true]],
    ["every clue", signature("wxyz", "1234"), [true, false]],
    ["every letter", signature("abcd", "6789"), [true, false]],
    ["every clue, with the solution withheld", signature("wxyz", ""), [false, false]],
    ["most of both", signature("axyz", "1789"), [false, false]],
    ["the size", signature("abcd", "1234", { size: "4x3" }), [false, false]],
  ]) {
    assert.deepEqual([isSamePuzzle(original, other), isCopy(original, other)], expected, change);
  }
  assert.equal(isSamePuzzle(signature("", "1234"), signature("", "6789")), false);
});

test("a tab whose record is set aside goes on saving to that record", () => {
  const [store] = newStore();
  const yesterday = open(store);
  yesterday.save({ letters: { "0,0": "C" } }, OPEN);
  yesterday.saveSeconds(40);
  const today = open(store, OTHER);
  assert.equal(today.seconds, null);
  today.save({ letters: { "0,0": "D" } }, OPEN);
  yesterday.save({ letters: { "0,1": "A" } }, OPEN);
  assert.deepEqual(today.read().letters, { "0,0": "D" });
  const again = open(store);
  assert.deepEqual([again.read().letters, again.seconds], [{ "0,0": "C", "0,1": "A" }, 40]);
  const listing = { id: "a", hasOwnId: false, ...OTHER };
  assert.deepEqual(listedProgress([listing], new Records(store)).get("a").letters, { "0,0": "D" });
  assert.equal(store.names("progress ").length, 2);
});

test("a record that cannot be set aside is not destroyed", () => {
  const [store, storage] = newStore();
  open(store).save({ letters: { "0,0": "C" } }, OPEN);
  storage.isFull = true;
  const other = open(store, OTHER);
  storage.isFull = false;
  other.save({ letters: { "2,2": "Z" } }, OPEN);
  assert.deepEqual(other.read().letters, { "2,2": "Z" });
  assert.deepEqual(open(store).read().letters, { "0,0": "C" });
});

test("a new id of the puzzle's own starts afresh, and a new slug does not", () => {
  const [store] = newStore();
  open(store).save({ letters: { "0,0": "C" } }, OPEN);
  assert.deepEqual(open(store, { id: "b", hasOwnId: true }).read().letters, {});
  assert.deepEqual(open(store, { id: "c" }).read().letters, { "0,0": "C" });
});

test("a puzzle that was cleared does not take its old letters back", () => {
  const [store] = newStore();
  open(store).save({ letters: { "0,0": "C" } }, OPEN);
  open(store, { id: "b" }).save({ letters: { "0,0": "" } }, OPEN);
  assert.deepEqual(open(store, { id: "b" }).read().letters, {});
});

test("a key press parses no record that has not changed", (context) => {
  const progress = open(newStore()[0]);
  progress.save({ letters: { "0,0": "C" } }, OPEN);
  const parse = context.mock.method(JSON, "parse");
  progress.save({ letters: { "0,1": "A" } }, OPEN);
  assert.deepEqual(progress.read().letters, { "0,0": "C", "0,1": "A" });
  assert.equal(parse.mock.callCount(), 0);
});
