// Starts new.html: it plays the puzzle that the address names, or else shows the chooser.

import { one } from "../core/dom.js";
import { goOffline } from "../core/offline.js";
import { idOf } from "../core/records.js";
import { Controls } from "../crossword/controls.js";
import { Play } from "../crossword/play.js";
import { addressIn, hashOf } from "./address.js";
import { showChooser } from "./chooser.js";
import { make } from "./maker.js";
import { EndlessPage } from "./page.js";
import { setOut } from "./setting-out.js";
import { progressIdOf, StoredPuzzles } from "./stored-puzzles.js";

/** @import { Address } from "./address.js" */

/** A shorter wait shows no progress, which would only flicker. */
const MILLISECONDS_BEFORE_PROGRESS = 300;

const page = new EndlessPage();
const stored = new StoredPuzzles(page.store);

/** @param {Address} address */
async function makeWithProgress(address) {
  const panel = one("#making");
  const timer = setTimeout(() => panel.removeAttribute("hidden"), MILLISECONDS_BEFORE_PROGRESS);
  let most = 0;
  try {
    return await make(page.data, address, (share) => {
      most = Math.max(most, share);
      one("progress", panel).setAttribute("value", String(most));
    });
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
    panel.hidden = true;
  }
}

/** @param {string} [why] The key of what to say, if a puzzle was asked for. */
function stayInChooser(why) {
  showChooser(page, stored);
  if (why) page.notify(page.say(why), "wrong");
}

async function start() {
  const asked = addressIn(location.hash, page.data.sizes);
  if (!asked) return stayInChooser(location.hash.length > 1 ? "no_such_puzzle" : "");
  const kept = stored.find(asked);
  // Opening one that was set aside gives it its address back, and sets the other aside.
  const address = { size: asked.size, seed: idOf(asked.seed) };
  if (!(kept || page.data.sizes.includes(address.size))) return stayInChooser("no_such_puzzle");
  history.replaceState(null, "", hashOf(address));
  const puzzle = kept ?? (await makeWithProgress(address));
  if (!puzzle) return stayInChooser("not_loaded");
  page.leaveChooser(address);
  page.data.id = progressIdOf(address);
  setOut(puzzle, page.data);
  const play = new Play(page);
  stored.keep(play.progress, puzzle);
  new Controls(play);
}

page.actions.yours = () => location.assign(location.href.split("#")[0]);
// The player takes one puzzle for a page's life.
addEventListener("hashchange", () => location.reload());
stored.tidy();
start();
goOffline(page);
