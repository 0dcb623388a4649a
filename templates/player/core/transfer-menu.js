// The menu's Export, Import and Undo import.

import { one } from "./dom.js";
import { exportProgress, importProgress } from "./transfer.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function offerTransfer(page) {
  /** @type {HTMLInputElement} */
  const input = one("#import");
  // The notice's button goes with the next notice, so the menu has one too.
  const undoItem = document.createElement("button");
  Object.assign(undoItem, { type: "button", hidden: true, textContent: page.say("undo_import") });
  undoItem.dataset.action = "unimport";
  document.querySelector("[data-action=import]")?.after(undoItem);

  page.actions.export = () => {
    const text = exportProgress(page.store, page.progress);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    link.download = "crossword-progress.json";
    link.click();
  };
  page.actions.import = () => input.click();
  input.addEventListener("change", async () => {
    const text = await input.files?.[0]?.text();
    input.value = "";
    if (text === undefined) return;
    const imported = importProgress(page.store, text, page.progress);
    if (!imported) return page.notify(page.say("import_failed"), "wrong");
    const { count, refused, undo } = imported;
    page.onStorage();
    const said = [
      (count > 0 || refused === 0) && page.say(count > 0 ? "imported" : "nothing_new", { count }),
      refused > 0 && page.say("not_imported", { count: refused }),
    ];
    const message = said.filter(Boolean).join(" ");
    if (count === 0) return page.notify(message, refused > 0 ? "wrong" : "passing");
    undoItem.hidden = false;
    page.actions.unimport = () => {
      undoItem.hidden = true;
      undo();
      page.onStorage();
      page.notify(page.say("import_undone"));
    };
    page.notify(message, "lasting", { label: page.say("undo"), action: "unimport" });
  });
}
