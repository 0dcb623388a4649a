// A row of tabs, and the panels that they show.

import { all, one } from "../../player/core/dom.js";

export class Tabs {
  /** The id of the panel that shows. */
  current = "";
  onChange = () => {};

  /** @param {HTMLElement} root It has the tabs and their panels. */
  constructor(root) {
    this.tabs = all("[role=tab]", root);
    this.panels = this.tabs.map((tab) => one(`#${tab.getAttribute("aria-controls")}`, root));
    this.tabs.forEach((tab, index) => {
      this.panels[index].setAttribute("role", "tabpanel");
      this.panels[index].setAttribute("aria-labelledby", tab.id);
      tab.addEventListener("click", () => this.show(this.panels[index].id));
      tab.addEventListener("keydown", ({ key }) => {
        const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
        const next = step && this.tabs.at((index + step) % this.tabs.length);
        if (!next) return;
        next.focus();
        next.click();
      });
    });
    this.show(this.panels[0].id);
  }

  /** @param {string} id */
  show(id) {
    this.current = id;
    this.panels.forEach((panel, index) => {
      panel.hidden = panel.id !== id;
      this.tabs[index].ariaSelected = String(!panel.hidden);
      this.tabs[index].tabIndex = panel.hidden ? -1 : 0;
    });
    this.onChange();
  }
}
