// Starts the index page.

import { all, one } from "../core/dom.js";
import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { PROGRESS_NAME, toSaved } from "../core/progress.js";
import { makeCard } from "./card.js";
import { Catalogue } from "./catalogue.js";

/** Cards are made a batch at a time, which keeps thousands of puzzles quick. */
const BATCH = 48;

const page = new Page();
const catalogue = new Catalogue(page.data.listings);
const form = /** @type {HTMLFormElement} */ (one("#filters"));
const dates = new Intl.DateTimeFormat(page.data.locale, { dateStyle: "medium", timeZone: "UTC" });
let shown = BATCH;

/** @returns {Record<string, string>} */
function filters() {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {number} from The number of cards that are already right. */
function showCards(from = 0) {
  const listings = catalogue.matching(filters());
  if (from === 0) one("#cards").replaceChildren();
  one("#cards").append(
    ...listings.slice(from, shown).map((each) => makeCard(page, catalogue, each, dates)),
  );
  one("#count").textContent = page.say(listings.length > 0 ? "puzzles" : "no_match", {
    count: listings.length,
  });
  one("[data-action=more]").hidden = listings.length <= shown;
}

page.onStorage = () => {
  const ids = page.store.names(PROGRESS_NAME);
  const before = JSON.stringify([...catalogue.progress]);
  catalogue.progress = new Map(ids.map((id) => [id, toSaved(page.store.get(PROGRESS_NAME + id))]));
  if (before !== JSON.stringify([...catalogue.progress]) || !one("#cards li")) showCards();
};

page.actions.more = () => {
  shown += BATCH;
  showCards(shown - BATCH);
};

page.actions.new = (size) => {
  const unplayed = catalogue.matching({
    size,
    stage: "unplayed",
    collection: filters().collection,
  });
  const pick = unplayed[Math.floor(Math.random() * unplayed.length)];
  if (pick) location.href = pick.path;
  else page.notify(page.say("none_unplayed"));
};

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  shown = BATCH;
  showCards();
  // Kept in the address, for the Back button and for links to a collection.
  const chosen = Object.entries(filters()).filter(([, value]) => value);
  history.replaceState(null, "", `#${new URLSearchParams(chosen)}`);
});

const wanted = new URLSearchParams(location.hash.slice(1));
for (const control of /** @type {HTMLInputElement[]} */ (all("[name]", form))) {
  control.value = wanted.get(control.name) ?? "";
}
page.onStorage();
new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && page.actions.more("", form), {
  rootMargin: "400px",
}).observe(one("[data-action=more]"));

goOffline(page).then(({ active }) => {
  navigator.serviceWorker.onmessage = ({ data: { missing, isSaving } }) => {
    const key = missing === 0 ? "offline_ready" : isSaving ? "offline_saving" : "offline_partly";
    one("#offline").textContent = page.say(key, { count: missing });
    one("[data-action=save]").hidden = missing === 0 || isSaving;
  };
  page.actions.save = () => active?.postMessage("save the rest");
  active?.postMessage("count");
});
