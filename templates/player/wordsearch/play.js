// One word search in play: joins the game to its storage and to the page.

import { one } from "../core/dom.js";
import { Fields, submit } from "../core/fields.js";
import { splitLetters } from "../core/letters.js";
import { openPuzzle } from "../core/open-puzzle.js";
import { QuestionsView } from "../core/questions.js";
import { Viewport } from "../grid/viewport.js";
import { WordSearchGame } from "./game.js";
import { SearchView } from "./view.js";

/**
 * @import { Actions, Page } from "../core/page.js"
 * @import { Changes } from "./game.js"
 */

export class SearchPlay {
  /** The word that the next hint is for, or -1 for the first that is left. */
  #chosen = -1;

  /** @param {Page} page */
  constructor(page) {
    this.game = new WordSearchGame(page.data.puzzle);
    const { progress, clock, statusView } = openPuzzle(page, (saved) => this.game.fit(saved));
    this.page = page;
    this.progress = progress;
    this.clock = clock;
    this.statusView = statusView;
    this.view = new SearchView(page, this.game);
    const { width, height } = this.game;
    this.viewport = new Viewport({ width, height, columns: width, abreast: 1 });
    this.fields = new Fields((fields) =>
      this.#change("final" in fields ? this.game.writeFinal(fields.final) : fields),
    );
    this.questions = new QuestionsView(page, (fields) => this.#change(fields));
    Object.assign(page.actions, this.#actions());
    page.onStorage = () => this.#load(false);
    this.#load(true);
    // Enter, and not the form's submit event, which a sandboxed frame never gets.
    one("#final")?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!this.game.isMessageRight) page.notify(page.say("final_wrong"));
    });
    one("#final")?.addEventListener("submit", (event) => event.preventDefault());
  }

  /** @param {string} text */
  speak(text) {
    one("#speech").textContent = text;
  }

  /**
   * Returns whether a ring was made or taken away.
   * @param {number[]} cells
   */
  ring(cells) {
    const { game, page } = this;
    const changes = game.ring(cells);
    const [word] = game.wordsAt(cells);
    const isRinged = Object.keys(changes).length > 0;
    const spelt = word?.letters ?? game.spell(cells);
    const isRemoved = Object.values(changes).includes("");
    const keyOfFreeRing = isRemoved ? "ring_removed" : "ring_made";
    const key = word ? "found_word" : isRinged ? keyOfFreeRing : "not_listed";
    this.speak(page.say(key, { word: spelt }));
    if (isRinged) this.#change(changes);
    return isRinged;
  }

  /** @returns {Actions} */
  #actions() {
    const { game } = this;
    return {
      zoom: () => this.viewport.toggleZoom(),
      hint: () => (game.isAllFound ? this.#hintAtMessage() : this.#hintAtWord()),
      choose: (index) => this.#choose(Number(index) === this.#chosen ? -1 : Number(index)),
      reveal: () => this.#change(game.reveal()),
      clear: () => {
        game.fields = this.progress.read().fields;
        this.#change(game.clear());
        this.clock.seconds = 0;
      },
      questions: () => this.questions.focus(game.fields),
      submit: () =>
        submit(game.rings.map((cells) => game.spell(cells)).join(), this.page.data.submission),
    };
  }

  /** @param {number} index */
  #choose(index) {
    this.#chosen = index;
    this.view.showChosen(index);
  }

  #hintAtWord() {
    const { game, page, view } = this;
    const left = game.wordsLeft;
    const word = left.includes(game.words[this.#chosen]) ? game.words[this.#chosen] : left[0];
    if (!word) return;
    const [index, taken] = [game.words.indexOf(word), game.hintsTaken(word)];
    const cell = word.cells[taken === 0 ? 0 : word.cells.length - 1];
    const [row, column] = game.position(cell).map((number) => number + 1);
    const clue = one(".words", view.rows[index]).textContent ?? "";
    const key = ["hint_start", "hint_end"][taken] ?? "found_word";
    this.#choose(index);
    view.scrollTo(index);
    this.viewport.follow(view.cells[cell]);
    page.notify(page.say(key, { clue, row, column, word: word.letters }));
    this.#change(game.hint(word));
  }

  #hintAtMessage() {
    const { game, page } = this;
    if (!game.message || game.isMessageRight) return;
    const count = Number(game.fields["hints final"] ?? 0) + 1;
    const letters = splitLetters(game.spell(game.message.cells)).slice(0, count).join("");
    page.notify(page.say("hint_final", { letters }));
    this.#change({ "hints final": String(count) });
  }

  /** @param {boolean} isFirst */
  #load(isFirst) {
    const { game } = this;
    const saved = this.progress.read();
    const isNew = isFirst || JSON.stringify(saved.fields) !== JSON.stringify(game.fields);
    game.fields = saved.fields;
    this.#show(false);
    if (isNew) this.progress.correctSummary(this.#summary());
  }

  /** @param {boolean} isOwnMove */
  #show(isOwnMove) {
    const { game } = this;
    const { status, wasHelped } = game;
    const questionsLeft = this.questions.answers.left(game.fields);
    this.view.show();
    this.fields.show({ ...game.fields, final: game.final });
    this.questions.show(game.fields);
    document.body.classList.toggle("explaining", status === "solved" && questionsLeft === 0);
    this.statusView.show({ status, wasHelped, questionsLeft, remark: this.#remark() }, isOwnMove);
    if (game.rings[this.#chosen]?.length > 0) this.#choose(-1);
  }

  #remark() {
    const { game, page } = this;
    const count = game.wrongRings.length;
    if (count > 0) return page.say("wrong_rings", { count });
    if (game.status === "open") return "";
    return page.say(game.status === "wrong" ? "final_wrong" : "all_ringed");
  }

  #summary() {
    return { status: this.game.status, done: this.game.progress };
  }

  /** @param {Changes} changes */
  #change(changes) {
    const { game, page } = this;
    const { isAllFound } = game;
    const fields = Object.entries({ ...this.progress.read().fields, ...changes });
    game.fields = Object.fromEntries(fields.filter(([, value]) => value));
    this.progress.save({ fields: changes }, this.#summary());
    this.#show(true);
    if (game.message && game.isAllFound && !isAllFound && game.status !== "solved") {
      const letters = game.message.cells.map((cell) => game.letters[cell]).join(", ");
      this.speak(page.say("all_found", { letters }));
      // On a phone the keyboard would cover the letters as they light up.
      if (!matchMedia("(pointer: coarse)").matches) one("#final-text").focus();
    }
  }
}
