// The puzzle that was made: its page, its downloads, and another like it.

import { one } from "../../player/core/dom.js";
import { facts, lastOf } from "../common/api.js";
import { counted, enable, onAction, routeTo } from "../common/elements.js";
import { LOOSE_FILES, upload } from "../common/files.js";
import { valuesOf } from "../common/forms.js";
import { download, Job } from "../common/job.js";
import { folderMemory } from "../common/memory.js";
import { asNotes, notify, showNotes } from "../common/notice.js";
import { showPages } from "../common/pages.js";
import { startDraftFrom } from "../construct/starting.js";

/**
 * @import { Note, Tagged } from "../common/types.js"
 * @typedef {{kind: string, rows: string[][], options: Record<string, any>}} PuzzleRequest
 */

const TRIES_FOR_ANOTHER = 8;

function newSeed() {
  const seed = 1 + Math.floor(Math.random() * 1e6);
  folderMemory.set("seed", seed);
  return seed;
}

export class MadePuzzle {
  /** @type {PuzzleRequest | undefined} */
  #request;
  /** Kept until Another, so that a corrected clue or a reload leaves the grid as it is. */
  #seed = Number(folderMemory.get("seed")) || newSeed();
  /** @type {any} */
  #puzzle;
  /** @type {Promise<any>} The sheet for everything as it stands. */
  #sheet = Promise.resolve();
  #turn = 0;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} sheetOptions
   */
  constructor(root, sheetOptions) {
    this.root = root;
    this.sheetOptions = sheetOptions;
    this.making = new Job(one("#making", root));
    this.downloading = new Job(one("#downloading", root));
    this.making.onCancel = () => this.#show(undefined, undefined, []);
    one("#class-set", root).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#request) this.#downloadSet();
    });
    onAction(root, {
      another: () => this.#another(),
      worksheet: () => this.#withSheet((sheet) => download(sheet)),
      key: () => this.#withSheet(() => this.#download(this.#printing({ solution: "only" }))),
      keep: () => this.#withSheet(() => this.#keep()),
      edit: () => {
        const adopt = () => ({ type: "Adopt", subject: { document: this.#puzzle.document } });
        return this.#withSheet(() => startDraftFrom(this.downloading, adopt()));
      },
    });
  }

  /**
   * @param {PuzzleRequest | undefined} request
   * @param {number} [delay] In milliseconds.
   */
  make(request, delay = 0) {
    const turn = ++this.#turn;
    this.#request = request;
    this.#puzzle = undefined;
    const all = ["another", "worksheet", "key", "classSet", "keep", "edit"];
    enable(this.root, Object.fromEntries(all.map((action) => [action, request])));
    one("[data-action=edit]", this.root).hidden = request?.kind !== "crossword";
    if (!request) {
      this.making.cancel();
      return this.#show(undefined, undefined, []);
    }
    this.#follow(turn, async () => {
      await new Promise((resolve) => setTimeout(resolve, delay));
      return turn === this.#turn ? this.#run() : undefined;
    });
  }

  #run() {
    const options = { ...this.#request?.options, seed: this.#seed };
    return this.making.run({ type: "Make", ...this.#request, options }, "Making");
  }

  /** A short list has few grids, so a new seed may well give the same one. */
  #another() {
    const turn = ++this.#turn;
    const old = `${this.#puzzle?.letters}`;
    this.#puzzle = undefined;
    this.#follow(turn, async () => {
      for (let tries = 1; ; tries += 1) {
        this.#seed = newSeed();
        const puzzle = await this.#run();
        if (`${puzzle?.letters}` !== old || !puzzle || turn !== this.#turn) return puzzle;
        if (tries < TRIES_FOR_ANOTHER) continue;
        notify("No other grid was found for these words. Add a word or two.");
        return puzzle;
      }
    });
  }

  /** The same puzzle, with the sheet's options as they now are. */
  print() {
    const puzzle = this.#puzzle;
    if (puzzle) this.#follow(++this.#turn, async () => puzzle);
  }

  /**
   * @param {number} turn
   * @param {() => Promise<any>} getPuzzle
   */
  #follow(turn, getPuzzle) {
    one("#sheet", this.root).ariaBusy = "true";
    const sheet = async () => {
      const puzzle = await getPuzzle();
      if (!puzzle || turn !== this.#turn) return undefined;
      this.#puzzle = puzzle;
      const printed = await this.making.run(this.#printing({}), "Printing");
      if (printed && turn === this.#turn)
        this.#show(puzzle, printed, [...puzzle.notes, ...printed.notes]);
      return printed;
    };
    this.#sheet = sheet().catch((error) => {
      if (turn === this.#turn) this.#show(undefined, undefined, asNotes(error));
    });
  }

  /**
   * A button that is pressed while the sheet is on its way waits for it.
   * @param {(sheet: any) => unknown} action
   */
  async #withSheet(action) {
    const sheet = await lastOf(() => this.#sheet);
    if (sheet) await action(sheet);
  }

  /** @param {Record<string, any>} options */
  #printing(options) {
    return {
      type: "Convert",
      subject: { document: this.#puzzle.document },
      to: facts.printFormat,
      options: { ...valuesOf(this.sheetOptions), ...options },
    };
  }

  /**
   * @param {any} puzzle
   * @param {any} sheet
   * @param {Note[]} notes
   */
  #show(puzzle, sheet, notes) {
    one("#sheet", this.root).ariaBusy = "false";
    showPages(one("#sheet", this.root), sheet);
    showNotes(one("#made-notes", this.root), notes);
    one("#figures", this.root).textContent = puzzle ? this.#figuresOf(puzzle) : "";
    enable(this.root, { worksheet: sheet, key: sheet, keep: sheet, edit: sheet });
  }

  /** @param {{size: string, words: number}} puzzle */
  #figuresOf({ size, words }) {
    const own = this.#request?.rows.length ?? 0;
    const added = own > 0 && words > own ? ", with built-in ones to fill the grid" : "";
    return words > 0 ? `${size}, ${counted(words, "word")}${added}` : size;
  }

  /** @param {Tagged} work */
  async #download(work) {
    const result = await this.downloading.run(work, "Printing");
    if (result) download(result);
    return result;
  }

  async #downloadSet() {
    const count = /** @type {HTMLInputElement} */ (one("#versions", this.root)).value;
    const options = {
      ...this.#request?.options,
      ...valuesOf(this.sheetOptions),
      seed: this.#seed,
      count,
    };
    const result = await this.#download({ type: "MakeSet", ...this.#request, options });
    if (result) showNotes(one("#made-notes", this.root), result.notes);
  }

  async #keep() {
    const { document, stem } = this.#puzzle;
    const name = await upload(new File([document], ""), `${LOOSE_FILES}/${stem}.json`);
    location.hash = routeTo("convert", `${name}|play`);
  }
}
