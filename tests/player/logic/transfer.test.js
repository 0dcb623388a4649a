import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exportProgress, importProgress } from "../../../templates/player/core/transfer.js";
import { newStore, OPEN, open, signature } from "./store.js";

const fileOf = (puzzles) => JSON.stringify({ format: "gridpress-progress", version: 1, puzzles });

/** Two devices with the same puzzle open, and a clock that moves on at each look. */
function twoDevices(context) {
  let now = 0;
  context.mock.method(Date, "now", () => ++now);
  const [[here], [there]] = [newStore(), newStore()];
  const [ours, theirs] = [open(here), open(there)];
  return { ours, theirs, here, bring: () => importProgress(here, exportProgress(there)) };
}

test("a version 1 file is imported whole, and exported the same", () => {
  const text = readFileSync(new URL("../../fixtures/v1/progress.json", import.meta.url), "utf8");
  const [store] = newStore();
  assert.equal(importProgress(store, text).count, 1);
  assert.deepEqual(JSON.parse(exportProgress(store)), JSON.parse(text));
});

test("what is no progress file changes nothing", () => {
  const [store] = newStore();
  for (const text of ["", "null", "{}", fileOf("abc"), fileOf([{}]), fileOf(null)]) {
    assert.equal(importProgress(store, text), null, text);
  }
  assert.deepEqual(store.names(""), []);
});

test("each square has its later letter, whichever record is the later", (context) => {
  const { ours, theirs, bring } = twoDevices(context);
  ours.save({ letters: { "0,0": "X" }, marks: { "0,0": ["pencil"] } }, OPEN);
  theirs.save({ letters: { "0,0": "C", "0,1": "Y", "0,2": "T" } }, OPEN);
  ours.save({ letters: { "0,1": "A" } }, OPEN);
  bring();
  const { letters, marks } = ours.read();
  assert.deepEqual([letters, marks], [{ "0,0": "C", "0,1": "A", "0,2": "T" }, {}]);
});

test("a letter that was checked beats a later guess, and any beats a wrong one", (context) => {
  const { ours, theirs, bring } = twoDevices(context);
  ours.save({ letters: { "0,0": "C", "0,1": "A" }, marks: { "0,0": ["right"] } }, OPEN);
  theirs.save({ letters: { "0,0": "X", "0,1": "Y" }, marks: { "0,1": ["wrong"] } }, OPEN);
  assert.equal(bring().count, 0);
  assert.deepEqual(ours.read().letters, { "0,0": "C", "0,1": "A" });
});

test("a solved puzzle stays solved, in its own time", (context) => {
  const { ours, theirs, bring } = twoDevices(context);
  ours.save({ letters: { "0,0": "C" } }, { status: "solved", done: 1 });
  ours.saveSeconds(60);
  theirs.save({ letters: { "0,0": "X", "1,1": "X" }, fields: { notes: "Hm" } }, OPEN);
  theirs.saveSeconds(900);
  bring();
  const { status, letters } = ours.read();
  assert.deepEqual([status, letters, ours.seconds], ["solved", { "0,0": "C" }, 60]);
});

test("two halves add up, and both sets of notes are kept", (context) => {
  const { ours, theirs, bring } = twoDevices(context);
  const quarter = { status: "open", done: 0.25 };
  ours.save({ letters: { "0,0": "C", "0,1": "A" }, fields: { notes: "Pet?" } }, quarter);
  theirs.save({ letters: { "2,0": "W", "2,1": "I" }, fields: { notes: "Race?" } }, quarter);
  assert.deepEqual([bring().count, bring().count], [1, 0]);
  assert.deepEqual([ours.read().done, ours.read().fields.notes], [0.5, "Pet?\n\nRace?"]);
});

test("only puzzles that change are counted, and those that fail are counted apart", () => {
  const [store, storage] = newStore();
  const letters = { "0,0": "C" };
  const file = fileOf({ a: { letters }, empty: {}, junk: 7, later: { version: 2, letters } });
  const counts = ({ count, refused }) => [count, refused];
  storage.isFull = true;
  assert.deepEqual(counts(importProgress(store, file)), [0, 3]);
  storage.isFull = false;
  assert.deepEqual(counts(importProgress(store, file)), [1, 2]);
  assert.deepEqual(store.names("progress "), ["a"]);
});

test("another puzzle's progress under the same id is kept apart", () => {
  const [[here], [there]] = [newStore(), newStore()];
  const other = { signature: signature("wxyz") };
  const ours = open(here);
  ours.save({ letters: { "0,0": "C" } }, OPEN);
  open(there, other).save({ letters: { "0,1": "O" } }, OPEN);
  const counts = [0, 1].map(() => importProgress(here, exportProgress(there), ours).count);
  assert.deepEqual([counts, ours.read().letters], [[1, 0], { "0,0": "C" }]);
  assert.deepEqual(open(here, other).read().letters, { "0,1": "O" });
});

test("undoing an import keeps what was typed since", (context) => {
  const { ours, theirs, bring } = twoDevices(context);
  ours.save({ letters: { "0,0": "C" } }, OPEN);
  ours.saveSeconds(10);
  theirs.save({ letters: { "0,0": "X", "0,1": "Y", "0,2": "Z" } }, OPEN);
  theirs.saveSeconds(500);
  const { undo } = bring();
  ours.save({ letters: { "0,1": "A", "2,0": "W" } }, OPEN);
  ours.saveSeconds(505);
  undo();
  const expected = { "0,0": "C", "0,1": "A", "2,0": "W" };
  assert.deepEqual([ours.read().letters, ours.seconds], [expected, 15]);
});

test("with storage full, the open puzzle takes an import, and gives it up again", () => {
  const [store, storage] = newStore();
  const ours = open(store);
  storage.isFull = true;
  ours.save({ letters: { "0,0": "C" } }, OPEN);
  const file = fileOf({ a: { updated: 5, letters: { "0,1": "A" }, seconds: 9 } });
  const { count, undo } = importProgress(store, file, ours);
  assert.deepEqual([count, ours.read().letters, ours.seconds], [1, { "0,0": "C", "0,1": "A" }, 9]);
  undo();
  assert.deepEqual([ours.read().letters, ours.seconds], [{ "0,0": "C" }, 0]);
});

test("undoing an import takes away the puzzles that it added", () => {
  const [store] = newStore();
  importProgress(store, fileOf({ a: { updated: 5, letters: { "0,0": "C" }, seconds: 9 } })).undo();
  assert.deepEqual(store.names(""), []);
});
