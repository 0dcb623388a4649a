// Check and Reveal, and what the solver is told of them.

/**
 * @import { Play } from "./play.js"
 * @import { Scope } from "./solver.js"
 */

/**
 * @param {Play} play
 * @param {Scope} scope The whole puzzle takes in its questions.
 */
export function check(play, scope) {
  const { game, solver, page } = play;
  const { answers } = play.questions;
  const squares = game.check(solver.cellsOf(scope));
  const values = scope === "puzzle" ? play.values : {};
  const wrongAnswers = answers.count(values, "wrong");
  const right = squares.right + answers.count(values, "right");
  const unknown = squares.unknown + answers.count(values, "unknown");
  if (scope === "puzzle" && answers.expected.length > 0) play.saveFields(answers.check(values));
  const said = [];
  if (squares.wrong > 0) said.push(page.say("mistakes", { count: squares.wrong }));
  if (wrongAnswers > 0) said.push(page.say("wrong_answers", { count: wrongAnswers }));
  if (said.length > 0) {
    if (unknown > 0) said.push(page.say("some_unknown"));
  } else if (unknown > 0) {
    said.push(page.say(right > 0 ? "rest_unknown" : "answer_unknown"));
  } else {
    said.push(page.say(right > 0 ? "no_mistakes" : "nothing_to_check"));
  }
  page.notify(said.join(" "));
}

/**
 * @param {Play} play
 * @param {Scope} scope
 */
export function reveal(play, scope) {
  const { game, puzzle, solver, page } = play;
  const cells = solver.cellsOf(scope);
  if (scope === "puzzle") play.revealAll();
  else game.reveal(cells);
  if (!cells.every((cell) => puzzle.isKnown(cell))) page.notify(page.say("answer_unknown"));
}
