// What playing any kind of puzzle needs: its saved progress, its clock and its menu.

import { Clock } from "./clock.js";
import { one } from "./dom.js";
import { Progress } from "./progress.js";

/**
 * @import { Actions, Page } from "./page.js"
 */

/** @param {Page} page */
export function openPuzzle(page) {
  const { id, start = {}, seconds } = page.data;
  const progress = new Progress(page.store, id || location.pathname, start);
  const clock = new Clock(progress, seconds);
  document.body.classList.toggle("embedded", window !== window.top);
  page.unsavedProgress = () => ({ [progress.id]: progress.read() });
  /** @type {Actions} */
  const actions = {
    pause: () => clock.togglePause(),
    print: () => print(),
    confirm: (action, button) => {
      button.closest("dialog")?.close();
      page.actions[action]("puzzle", button);
    },
    embed: (_, button) => {
      const snippet = /** @type {HTMLTextAreaElement} */ (one("#embed textarea"));
      snippet.value = snippet.defaultValue.replace("{address}", location.href.split(/[?#]/)[0]);
      page.actions.open("embed", button);
      snippet.select();
    },
  };
  Object.assign(page.actions, actions);
  return { progress, clock };
}
