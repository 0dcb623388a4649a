// Starts a page that stands in for a missing one. Only this script's own address says where the
// site is.

import { LocalStore } from "../core/local-store.js";

const root = new URL("../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
const page = document.documentElement;
// The page asks for the script in several folders. Of two nested sites, the nearer comes first.
if (!page.dataset.site) {
  page.dataset.site = root.pathname;
  document.querySelector("#index")?.setAttribute("href", new URL("index.html", root).href);
  const dark = new LocalStore(() => localStorage, root.pathname).get("preferences")?.dark;
  if (dark !== undefined) page.dataset.theme = dark ? "dark" : "light";
}
