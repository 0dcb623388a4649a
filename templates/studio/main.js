// Starts the studio, and shows the view that the address names.

import { decoded } from "../player/core/decoding.js";
import { all, one } from "../player/core/dom.js";
import { onAction } from "./common/elements.js";
import { listenForDrops } from "./common/files.js";
import { memory } from "./common/memory.js";
import { notify, notifyOf } from "./common/notice.js";
import { ConstructView } from "./construct/view.js";
import { ConvertView } from "./convert/view.js";
import { MakeView } from "./make/view.js";

/** @import { View } from "./common/types.js" */

const VIEWS = { convert: ConvertView, make: MakeView, construct: ConstructView };

/** @type {Map<string, View>} A view that is not shown keeps its state, outside the document. */
const views = new Map();
/** @type {View} */
let current;

function route() {
  const [asked, argument = ""] = (location.hash.slice(1) || memory.get("view") || "").split("/");
  const name = /** @type {keyof typeof VIEWS} */ (Object.hasOwn(VIEWS, asked) ? asked : "convert");
  if (!views.has(name)) {
    const { content } = /** @type {HTMLTemplateElement} */ (one(`#${name}-view`));
    views.set(name, new VIEWS[name](one(".view", document.importNode(content, true))));
  }
  current = /** @type {View} */ (views.get(name));
  const wasAway = !current.root.isConnected;
  if (wasAway) one("main").replaceChildren(current.root);
  for (const link of all("nav a")) link.ariaCurrent = link.dataset.view === name ? "page" : null;
  memory.set("view", name);
  current.show(decoded(argument), wasAway);
}

/** @param {boolean | null} isDark Null follows the device. */
function showTheme(isDark) {
  if (isDark !== null) document.documentElement.dataset.theme = isDark ? "dark" : "light";
  const isShownDark = isDark ?? matchMedia("(prefers-color-scheme: dark)").matches;
  one("[data-action=theme]").ariaPressed = String(isShownDark);
}

onAction(one("header"), {
  theme: (button) => {
    memory.set("dark", button.ariaPressed !== "true");
    showTheme(button.ariaPressed !== "true");
  },
});
onAction(one("footer"), { dismiss: () => notify("") });
addEventListener("unhandledrejection", (event) => notifyOf(event.reason) && event.preventDefault());
addEventListener("hashchange", route);
listenForDrops((files) => current.drop(files));
showTheme(memory.get("dark"));
route();
