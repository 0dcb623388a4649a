// What new.html has beyond a crossword's page: titles, and the ways on to other puzzles.

import { one } from "../core/dom.js";
import { Page } from "../core/page.js";
import { isDaily } from "./address.js";

/**
 * @import { NoticeKind, Offer } from "../core/notices.js"
 * @import { Address } from "./address.js"
 */

export class EndlessPage extends Page {
  /**
   * A solved puzzle's notice offers the next.
   * @param {string} text
   * @param {NoticeKind} [kind]
   * @param {Offer} [offer]
   */
  notify(text, kind, offer) {
    super.notify(
      text,
      kind,
      kind === "solved" ? { label: this.say("next"), action: "next" } : offer,
    );
  }

  /** @param {Address} address */
  titleOf(address) {
    if (!isDaily(address)) return this.say("sized", { size: address.size.replace("x", "×") });
    const options = /** @type {const} */ ({ dateStyle: "long", timeZone: "UTC" });
    const date = new Date(address.seed).toLocaleDateString(document.documentElement.lang, options);
    return this.say("of_the_day", { date });
  }

  /** @param {Address} address Of the puzzle that is about to be played. */
  leaveChooser(address) {
    const [title, heading] = [this.titleOf(address), one("h1")];
    document.title = document.title.replace(heading.textContent ?? "", () => title);
    heading.textContent = title;
    one(".strip b").textContent = title;
    // On paper, the address is the way to the solution.
    const link = `${location.host}${location.pathname}${location.hash}`;
    if (location.host)
      one(".after .small-print").prepend(
        Object.assign(document.createElement("div"), {
          className: "address",
          textContent: link,
          dir: "ltr",
        }),
      );
    const items = ["next", "share", "yours"].map((action) => {
      const item = Object.assign(document.createElement("button"), {
        type: "button",
        textContent: this.say(action),
      });
      item.dataset.action = action;
      return item;
    });
    one("#more").prepend(...items, document.createElement("hr"));
    // The site may have given up this size since the puzzle was begun.
    const nextSize = this.data.sizes.includes(address.size) ? address.size : this.data.sizes[0];
    this.actions.next = () => location.assign(`#${nextSize}`);
    this.actions.share = () => this.#share(title);
    document.body.classList.replace("chooser", "play");
    document.body.dataset.view = "grid";
  }

  /** @param {string} title Where the browser allows neither way, the solver is shown the address. */
  async #share(title) {
    const url = location.href;
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) {
        return await navigator.share({ title, url });
      }
      await navigator.clipboard.writeText(url);
      this.notify(this.say("copied"));
    } catch (error) {
      if (/** @type {Error} */ (error).name !== "AbortError") this.notify(url, "lasting");
    }
  }
}
