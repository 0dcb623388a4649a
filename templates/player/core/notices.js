// The banners. Their buttons are added here, so that a site's own templates get them too.

import { all, one } from "./dom.js";

/**
 * @typedef {"passing" | "lasting" | "solved" | "wrong"} NoticeKind
 * @typedef {{label: string, action: string}} Offer A button in the notice.
 */

const NOTICE_MILLISECONDS = 4000;

export class Notices {
  #notice = one("#notice");
  #offer = document.createElement("button");
  #timer = 0;
  #isSaveFailing = false;

  constructor() {
    const close = this.#notice.querySelector("[data-action=dismiss]");
    for (const banner of all("#unsaved, #update")) {
      if (close && !banner.querySelector("[data-action=dismiss]"))
        banner.append(close.cloneNode(true));
    }
    Object.assign(this.#offer, { type: "button", className: "button", hidden: true });
    one("#notice-text").after(this.#offer);
  }

  /**
   * @param {string} text Empty to take the notice away.
   * @param {NoticeKind} [kind] Only a passing one goes by itself.
   * @param {Offer} [offer]
   */
  show(text, kind = "passing", offer) {
    clearTimeout(this.#timer);
    this.#notice.dataset.kind = text ? kind : "";
    one("#notice-text").textContent = text;
    this.#offer.hidden = !offer;
    this.#offer.textContent = offer?.label ?? "";
    this.#offer.dataset.action = offer?.action ?? "";
    if (text && kind === "passing")
      this.#timer = setTimeout(() => this.show(""), NOTICE_MILLISECONDS);
  }

  /** @param {boolean} isFailing Once closed, the banner stays so until saving has worked again. */
  showSaveFailure(isFailing) {
    if (isFailing !== this.#isSaveFailing) one("#unsaved").hidden = !isFailing;
    this.#isSaveFailing = isFailing;
  }

  /** @param {HTMLElement} button */
  dismiss(button) {
    const banner = /** @type {HTMLElement | null} */ (button.closest("#unsaved, #update"));
    if (banner) banner.hidden = true;
    else this.show("");
  }
}
