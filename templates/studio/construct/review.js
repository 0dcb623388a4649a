// The check's findings, the grid's statistics and its tight spots, kept up to date.

import { one } from "../../player/core/dom.js";
import { ask, latestOnly } from "../common/api.js";
import { counted, make, onAction, span } from "../common/elements.js";
import { valuesOf } from "../common/forms.js";
import { asNotes, showNotes } from "../common/notice.js";

/**
 * @import { Note } from "../common/types.js"
 * @import { Editor } from "./editor.js"
 * @typedef {{words_left: number | null, score: number | null, is_banned: boolean}} Standing
 */

/** An entry with so few words left is marked as tight. */
const FEW_WORDS = 5;
/** The candidates are wanted sooner, and share the server. */
const MILLISECONDS_OF_QUIET = 200;
/** Any unfinished draft has these, so they come last and are not counted. */
const WORK_TO_DO = ["unfilled", "unclued"];

export class Review {
  #age = -1;
  /** @type {Map<string, Standing>} By each entry's cells and letters, which outlast its index. */
  #standings = new Map();
  /** @type {Set<string>} The weak answers that the user has been shown. */
  #visited = new Set();
  #refresh = latestOnly(() => this.#load(), MILLISECONDS_OF_QUIET);

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.root = one("#review", editor.root);
    this.root.addEventListener("change", () => this.#refresh());
    onAction(editor.root, {
      tightest: () => {
        editor.cursor.goToEntry(this.#byTightness()[0]);
        editor.focusGrid();
      },
      weakest: () => this.#goToNextWeakest(),
    });
  }

  /** @param {number} entry */
  standingOf(entry) {
    return this.#standings.get(this.#keyOf(entry));
  }

  show() {
    const { age } = this.editor.draft;
    if (age !== this.#age) this.#refresh();
    this.#age = age;
  }

  /** @param {number} entry */
  #keyOf(entry) {
    const { entries, cells } = this.editor.draft.puzzle;
    return `${entries[entry]?.cells.map((cell) => `${cell} ${cells[cell].solution ?? ""}`)}`;
  }

  /** @param {number} entry */
  #wordsLeft(entry) {
    return this.standingOf(entry)?.words_left ?? Infinity;
  }

  /** The entries that have a gap. */
  #byTightness() {
    const left = this.editor.draft.puzzle.entries.map((_, entry) => this.#wordsLeft(entry));
    return [...left.keys()]
      .filter((entry) => left[entry] < Infinity)
      .sort((a, b) => left[a] - left[b]);
  }

  /** Where a fill has been, the user's own answers are not judged. */
  #goToNextWeakest() {
    const { cursor, draft } = this.editor;
    const { pencilled } = draft.data;
    const isPencilled = (/** @type {number} */ entry) =>
      draft.puzzle.entries[entry].cells.some((cell) => pencilled.includes(cell));
    const scores = draft.puzzle.entries.map(
      (_, entry) => this.standingOf(entry)?.score ?? Infinity,
    );
    const ranked = [...scores.keys()]
      .filter((x) => scores[x] < Infinity && (pencilled.length === 0 || isPencilled(x)))
      .sort((a, b) => scores[a] - scores[b]);
    if (ranked.every((entry) => this.#visited.has(this.#keyOf(entry)))) this.#visited.clear();
    const next = ranked.find((entry) => !this.#visited.has(this.#keyOf(entry))) ?? cursor.entry;
    this.#visited.add(this.#keyOf(next));
    cursor.goToEntry(next);
  }

  async #load() {
    const { draft } = this.editor;
    try {
      const { style = null } = valuesOf(this.root);
      const review = await ask("POST", "drafts/review", { name: draft.name, style });
      const { revision, likelyStyle, standings, findings, figures } = review;
      if (revision !== draft.data.revision) return;
      this.#standings = new Map(
        standings.map((/** @type {Standing} */ x, /** @type {number} */ entry) => [
          this.#keyOf(entry),
          x,
        ]),
      );
      this.#showFindings([...draft.data.notes, ...findings]);
      this.#showFigures(figures);
      const nearest = one(`option[value=${likelyStyle}]`, this.root)?.textContent;
      one("option", this.root).textContent = nearest
        ? `${nearest} (the nearest style)`
        : "No style";
      this.#showSpots();
      this.editor.showParts();
    } catch (error) {
      this.#showFindings(asNotes(error));
    }
  }

  #showSpots() {
    const { board, draft, root } = this.editor;
    const entries = this.#byTightness();
    const cellsWith = (/** @type {number} */ most) =>
      entries
        .filter((x) => this.#wordsLeft(x) <= most)
        .flatMap((x) => draft.puzzle.entries[x].cells)
        .filter((cell) => !draft.puzzle.cells[cell].solution);
    board.spots = { tight: cellsWith(FEW_WORDS), impossible: cellsWith(0) };
    one(".legend.tight", root).hidden = board.spots.tight.length === board.spots.impossible.length;
    one(".legend.impossible", root).hidden = board.spots.impossible.length === 0;
    one("[data-action=tightest]", root).hidden = entries.length === 0;
    one("[data-action=weakest]", root).hidden = entries.length > 0;
  }

  /** @param {Note[]} findings */
  #showFindings(findings) {
    const faults = findings.filter(({ code = "" }) => !WORK_TO_DO.includes(code));
    const toDo = findings.filter((finding) => !faults.includes(finding));
    showNotes(one("#findings", this.root), [...faults, ...toDo], (place) =>
      this.editor.goTo(place),
    );
    one("#all-clear", this.root).hidden = findings.length > 0;
    const count = faults.length > 0 ? [" ", span("count", String(faults.length))] : [];
    one("#review-tab", this.editor.root).replaceChildren("Check", ...count);
  }

  /** @param {any} figures */
  #showFigures({
    words,
    filled,
    clued,
    blocks,
    mean_length,
    mean_score,
    lengths,
    missing_letters,
    symmetries,
  }) {
    const { width, height } = this.editor.draft.puzzle;
    const statistics = {
      Entries: `${words}, with ${filled} filled and ${clued} clued`,
      Blocks: `${blocks}, or ${Math.round((100 * blocks) / (width * height))}% of the grid`,
      "Mean length": mean_length.toFixed(2),
      "Mean score": mean_score?.toFixed(1),
      Symmetry: symmetries.join(", ") || "none",
      "Unused letters": [...missing_letters].join(" "),
    };
    const known = Object.entries(statistics).filter(([, value]) => value);
    one("#statistics", this.root).replaceChildren(
      ...known.flatMap(([name, value]) => [make("dt", {}, name), make("dd", {}, value)]),
    );
    const most = Math.max(...lengths.map((/** @type {number[]} */ [, count]) => count));
    const bars = lengths.map((/** @type {number[]} */ [length, count]) => {
      const bar = make("i");
      bar.style.width = `${(80 * count) / most}%`;
      return make(
        "li",
        {},
        make("b", {}, String(length), span("unseen", " letters: ")),
        bar,
        String(count),
      );
    });
    one("#lengths", this.root).replaceChildren(...bars);
    const tally = [
      `${width}×${height}`,
      counted(words, "word"),
      counted(blocks, "block"),
      `${filled} filled`,
      `${clued} clued`,
    ];
    one("#tally span", this.editor.root).textContent = tally.join(" · ");
  }
}
