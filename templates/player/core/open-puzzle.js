// What playing any kind of puzzle needs: its saved progress, its clock and its menu.

import { Clock } from "./clock.js";
import { one } from "./dom.js";
import { fillGaps } from "./merge.js";
import { PuzzleProgress } from "./puzzle-progress.js";
import { StatusView } from "./status-view.js";

/**
 * @import { Actions, Page } from "./page.js"
 * @import { Identity } from "./puzzle-progress.js"
 */

/**
 * @param {Page} page
 * @param {Identity["fit"]} [fit]
 */
export function openPuzzle(page, fit = () => "unknown") {
  const { id, signature, hasOwnId, start = {}, seconds } = page.data;
  const path = page.root || hasOwnId ? undefined : location.pathname;
  const progress = new PuzzleProgress(page.store, { id, signature, hasOwnId, path, fit }, start);
  const aside = progress.open();
  const clock = new Clock(progress, seconds);
  page.progress = progress;
  progress.onSave = () => {
    progress.onSave = () => {};
    askToKeepStorage();
  };
  document.body.classList.toggle("embedded", window !== window.top);
  /** @type {Actions} */
  const actions = {
    pause: () => clock.togglePause(),
    print: () => print(),
    confirm: (action, button) => {
      page.closeDialog(button);
      page.actions[action]("puzzle", button);
    },
    embed: (_, button) => {
      const snippet = /** @type {HTMLTextAreaElement} */ (one("#embed textarea"));
      snippet.value = snippet.defaultValue.replace("{address}", location.href.split(/[?#]/)[0]);
      page.actions.open("embed", button);
      snippet.select();
    },
    restore: () => {
      progress.replace(fillGaps(progress.read(), progress.records.read(aside)));
      clock.seconds += progress.records.seconds(aside) ?? 0;
      page.notify("");
      page.onStorage();
    },
  };
  Object.assign(page.actions, actions);
  if (aside) {
    // A puzzle that was rewritten from top to bottom looks like another, so the solver may overrule.
    const offer = { label: page.say("use_here"), action: "restore" };
    const mayBeOurs = fit(progress.records.read(aside)) !== "no";
    page.notify(page.say("set_aside"), "lasting", mayBeOurs ? offer : undefined);
  }
  return { progress, clock, statusView: new StatusView(page, clock) };
}

/**
 * Without this, a browser short of space may clear the site's storage. The others decide by
 * themselves, but Firefox would open a prompt, and only its name tells it from them.
 */
function askToKeepStorage() {
  if (!navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
}
