import assert from "node:assert/strict";
import { test } from "node:test";
import { Alphabet } from "../../../templates/player/core/letters.js";
import { formatTime, Stopwatch } from "../../../templates/player/core/stopwatch.js";
import { ring } from "./ring.js";

function fill(game, letters) {
  for (const cell of game.puzzle.open) game.write(cell, letters[cell]);
}

test("typing stops at the end of the entry, and backspace crosses into the one before", () => {
  const { solver, cursor, shown } = ring();
  solver.type("cats");
  cursor.nextEntry(1);
  assert.deepEqual([shown(), cursor.cell], ["CAS------", 6]);
  solver.backspace();
  assert.deepEqual([shown(), cursor.cell], ["CA-------", 2]);
});

test("arrows jump blocks and turn the cursor their way", () => {
  const { cursor } = ring();
  cursor.step(1, 0);
  assert.deepEqual(cursor.word, [0, 3, 6]);
  cursor.step(0, 1);
  assert.deepEqual([cursor.cell, cursor.word], [5, [2, 5, 8]]);
});

test("skipping passes over filled squares and full entries", () => {
  const { game, solver, cursor } = ring({ manner: { skipFilled: true } });
  for (const cell of [1, 6, 7, 8]) game.write(cell, "X");
  solver.type("c");
  assert.equal(cursor.cell, 2);
  cursor.nextEntry(1, true);
  assert.deepEqual([cursor.entry, cursor.cell], [2, 3]);
});

test("full but wrong, solved, and full with no solution are three states", () => {
  const { game } = ring();
  fill(game, "CATO.OWIG");
  assert.equal(game.status, "wrong");
  assert.equal(game.check(game.puzzle.open).wrong, 1);
  game.write(8, "N");
  assert.equal(game.status, "solved");
  const prize = ring({ letters: "????.????" }).game;
  fill(prize, "CATO.OWIG");
  assert.equal(prize.status, "full");
});

test("a group of alternatives stands or falls together", () => {
  const { game } = ring({
    alternatives: [
      [
        [1, "U"],
        [7, "A"],
      ],
    ],
  });
  fill(game, "CUTO.OWIN");
  assert.equal(game.status, "wrong");
  game.write(7, "A");
  assert.equal(game.status, "solved");
});

test("a given letter cannot be changed", () => {
  const { game, solver, shown } = ring({ cell: (index) => ({ given: index === 1 }) });
  solver.type("xyz");
  game.clear([1]);
  assert.equal(shown(), "XAZ------");
});

test("any run of moves can be undone and redone", () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  for (let round = 0; round < 50; round += 1) {
    const { game, solver, cursor } = ring({ manner: { autocheck: true } });
    const moves = [
      () => solver.type("CATOWIN"[random(7)]),
      () => solver.backspace(),
      () => cursor.nextEntry(1),
      () => game.reveal([cursor.cell]),
      () => game.check(cursor.word),
      () => game.clear(cursor.word),
    ];
    const start = structuredClone(game.squares);
    for (let count = 0; count < 30; count += 1) moves[random(moves.length)]();
    const end = structuredClone(game.squares);
    while (game.undo() >= 0);
    assert.deepEqual(game.squares, start);
    while (game.redo() >= 0);
    assert.deepEqual(game.squares, end);
  }
});

test("a block that the solver places ends the run", () => {
  const { solver, cursor } = ring({ entries: [], cell: () => ({ diagramless: true }) });
  solver.type("a.");
  cursor.moveTo(0, "across");
  assert.deepEqual(cursor.word, [0, 3, 6]);
});

test("an accent stays only where the grid uses it", () => {
  assert.equal(new Alphabet("es", ["Ñ", "E"]).normalise("ñé"), "ÑE");
  assert.equal(new Alphabet("de", ["A", "E"]).normalise("äß"), "AESS");
  assert.equal(new Alphabet("de", ["Ä", "E"]).normalise("ä"), "Ä");
  assert.equal(new Alphabet("tr", ["İ", "I"]).normalise("iı"), "İI");
});

test("the stopwatch counts only while it runs", () => {
  let now = 0;
  const watch = new Stopwatch(() => now);
  for (const [isRunning, wait] of [
    [true, 61_000],
    [false, 500_000],
    [true, 3_600_000],
  ]) {
    watch.run(isRunning);
    now += wait;
  }
  assert.equal(formatTime(watch.seconds), "1:01:01");
});

test("a solved grid takes no move but a restart, which can be undone", () => {
  const { game, solver, shown } = ring();
  fill(game, "CATO.OWIN");
  solver.type("x");
  solver.backspace();
  solver.erase();
  solver.writeWord("dog");
  game.clear([0]);
  game.undo();
  assert.equal(shown(), "CATO-OWIN");
  game.restart();
  assert.equal(shown(), "---------");
  game.undo();
  assert.equal(game.status, "solved");
});

test("a square whose answer is not known is neither right nor wrong", () => {
  const { game } = ring({ letters: "CAT?.?WIN" });
  fill(game, "CATZ.ZWIN");
  assert.deepEqual(game.check(game.puzzle.open), { wrong: 0, right: 6, unknown: 2 });
  assert.deepEqual([game.status, game.squares[3].marks], ["full", []]);
  game.write(0, "B");
  assert.equal(game.status, "wrong");
});

test("a bar is wrong only where it cuts a word", () => {
  const cell = (index) => ({ diagramless: true, hidden_bars: index === 0 ? ["below"] : [] });
  const { game } = ring({ cell });
  for (const at of [0, 1, 8]) game.toggle(at, "bar-below");
  game.toggle(6, "bar-right");
  fill(game, [..."CATO", "", ..."OWIN"]);
  game.toggle(4, "block");
  assert.deepEqual([game.status, game.check(game.puzzle.open).wrong], ["wrong", 1]);
  assert.deepEqual(game.squares[6].marks, ["bar-right", "wrong-bar-right", "right"]);
  game.toggle(6, "bar-right");
  assert.deepEqual([game.status, game.squares[6].marks], ["solved", ["right"]]);
});

test("a grid takes whole classes of characters, and unknown answers any letter or digit", () => {
  const allowed = (alphabet) => [..."ZÉЖ7&,😀"].filter((each) => alphabet.allows(each)).join("");
  assert.equal(allowed(new Alphabet("en", ["A"], true)), "ZÉ");
  assert.equal(allowed(new Alphabet("ru", ["Я", "1"], true)), "Ж7");
  assert.equal(allowed(new Alphabet("en", ["R&B"], true)), "ZÉ&,😀");
  assert.equal(allowed(new Alphabet("en", [], false)), "ZÉЖ7");
});

test("a jotting is written whole, in one step, or not at all", () => {
  const { game, solver, shown } = ring({ cell: (index) => ({ given: index === 1 }) });
  const refusals = [];
  solver.onRefusal = (key) => refusals.push(key);
  for (const text of ["cats", "ca", "cot", "ca7"]) solver.writeWord(text);
  assert.deepEqual(refusals, ["wrong_length", "wrong_length", "clashes_with_given", "not_in_grid"]);
  assert.equal(shown(), "-A-------");
  solver.writeWord("b?t");
  assert.equal(shown(), "BAT------");
  game.undo();
  assert.equal(shown(), "-A-------");
});

test("a correction takes away the verdicts that it makes untrue, and no others", () => {
  const { game } = ring();
  const checked = { 0: "C wrong", 1: "U right", 2: "T right", 3: "X wrong" };
  game.load((cell) => {
    const [text = "", ...marks] = checked[cell]?.split(" ") ?? [];
    return { text, marks };
  });
  const marks = [0, 1, 2, 3].map((cell) => game.squares[cell].marks.join());
  assert.deepEqual(marks, ["", "", "right", "wrong"]);
});
