// Starts the index page.

import { all, one, targetOf } from "../core/dom.js";
import { goOffline } from "../core/offline.js";
import { Page } from "../core/page.js";
import { Records } from "../core/records.js";
import { makeCard } from "./card.js";
import { Catalogue } from "./catalogue.js";
import { listedProgress } from "./listed-progress.js";
import { WayBack } from "./way-back.js";

/** Cards are made a batch at a time, which keeps thousands of puzzles quick. */
const BATCH = 48;

const page = new Page();
const catalogue = new Catalogue(page.data.listings, page.data.kinds);
const wayBack = new WayBack(page.root?.pathname ?? "");
const form = /** @type {HTMLFormElement} */ (one("#filters"));
const dates = new Intl.DateTimeFormat(page.data.locale, { dateStyle: "medium", timeZone: "UTC" });
let shown = BATCH;

/** @returns {Record<string, string>} */
function filters() {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** The filters that are set, as a query string. */
function chosen() {
  return String(new URLSearchParams(Object.entries(filters()).filter(([, value]) => value)));
}

/** @param {string} query */
function choose(query) {
  const wanted = new URLSearchParams(query);
  for (const control of /** @type {HTMLInputElement[]} */ (all("[name]", form))) {
    control.value = wanted.get(control.name) ?? "";
    // A link may name a collection or a size that the site no longer has.
    if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.value = "";
  }
}

/** The address holds the filters, for the Back button and for links to a collection. */
function showInAddress() {
  const query = chosen();
  history.replaceState(null, "", query ? `#${query}` : location.href.split("#")[0]);
}

const leave = () => wayBack.leave({ filters: chosen(), shown, scroll: scrollY });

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
  const before = JSON.stringify([...catalogue.progress]);
  catalogue.progress = listedProgress(catalogue.listings, new Records(page.store));
  if (before !== JSON.stringify([...catalogue.progress]) || !one("#cards li")) showCards();
};

page.actions.more = () => {
  shown += BATCH;
  showCards(shown - BATCH);
};

page.actions.new = (size) => {
  const { collection, kind } = filters();
  const unplayed = catalogue.matching({ size, stage: "unplayed", collection, kind });
  const pick = unplayed[Math.floor(Math.random() * unplayed.length)];
  if (!pick) return page.notify(page.say("none_unplayed"));
  leave();
  location.href = pick.path;
};

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  shown = BATCH;
  showCards();
  showInAddress();
});
addEventListener("hashchange", () => {
  choose(location.hash.slice(1));
  shown = BATCH;
  showCards();
});
one("#cards").addEventListener("click", (event) => {
  const staysInThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (targetOf(event, "a") && staysInThisTab) leave();
});
// A page that the browser kept whole is already as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && wayBack.take());

const left = wayBack.take();
const query = location.hash.slice(1) || left?.filters || "";
const view = left?.filters === query ? left : null;
choose(query);
shown = view?.shown ?? BATCH;
page.onStorage();
if (view) {
  showInAddress();
  scrollTo(0, view.scroll);
}
new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && page.actions.more("", form), {
  rootMargin: "400px",
}).observe(one("[data-action=more]"));

goOffline(page).then((registration) => {
  navigator.serviceWorker.onmessage = ({ data: { missing, isSaving } }) => {
    const key = missing === 0 ? "offline_ready" : isSaving ? "offline_saving" : "offline_partly";
    one("#offline").textContent = page.say(key, { count: missing });
    one("[data-action=save]").hidden = missing === 0 || isSaving;
  };
  page.actions.save = () => registration.active?.postMessage("save the rest");
  registration.active?.postMessage("count");
});
