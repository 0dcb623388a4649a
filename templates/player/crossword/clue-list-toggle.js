// On a phone, the clue lists take the grid's place. They are a step in the browser's history, so
// that Back returns to the grid.

import { all, keepInView, one } from "../core/dom.js";

export class ClueListToggle {
  /** @param {() => void} onClose */
  constructor(onClose) {
    addEventListener("popstate", () => {
      const wasShown = this.isShown;
      this.#show(Boolean(history.state?.showsClues));
      if (wasShown && !this.isShown) onClose();
    });
    document.querySelector(".back")?.addEventListener("click", (event) => {
      if (!this.isShown || !isNarrow()) return;
      event.preventDefault();
      this.set(false);
      onClose();
    });
    this.#show(Boolean(history.state?.showsClues));
  }

  get isShown() {
    return document.body.dataset.view === "clues";
  }

  /** @param {boolean} isShown */
  set(isShown) {
    if (isShown === this.isShown || (isShown && !isNarrow())) return;
    if (isShown) history.pushState({ showsClues: true }, "");
    else if (history.state?.showsClues) history.back();
    this.#show(isShown);
  }

  /** At the preamble, which comes before the lists. */
  showFromTop() {
    this.set(true);
    one("main").scrollTo(0, 0);
  }

  /** @param {boolean} isShown */
  #show(isShown) {
    document.body.dataset.view = isShown ? "clues" : "grid";
    for (const button of all(".toolbar [data-action=clues]")) {
      button.setAttribute("aria-pressed", String(isShown));
    }
    const [main, clue] = [one("main"), document.querySelector(".clue.current")];
    if (isShown && clue) keepInView(main, clue, main.clientHeight / 3);
  }
}

/** The stylesheet shows a way to the lists only where they are not beside the grid. */
function isNarrow() {
  return all("[data-action=clues]").some((button) => button.offsetParent);
}
