// The drop-down menus. They are popovers, which Safari lacks before 17; there we open them ourselves.

import { all, one, targetOf } from "./dom.js";

const hasPopovers = "showPopover" in HTMLElement.prototype;

const buttonOf = (/** @type {HTMLElement} */ menu) => one(`[popovertarget="${menu.id}"]`);

/** @param {HTMLElement} menu */
function place(menu) {
  const { bottom, right } = buttonOf(menu).getBoundingClientRect();
  menu.style.setProperty("--top", `${bottom}px`);
  menu.style.setProperty("--right", `${document.documentElement.clientWidth - right}px`);
}

/**
 * @param {HTMLElement} menu
 * @param {boolean} isOpen
 */
function setOpen(menu, isOpen) {
  if (isOpen) place(menu);
  else if (menu.contains(document.activeElement)) buttonOf(menu).focus();
  menu.classList.toggle("open", isOpen);
  buttonOf(menu).setAttribute("aria-expanded", String(isOpen));
}

export function closeMenus() {
  for (const menu of all(hasPopovers ? ":popover-open" : "[popover].open")) {
    if (hasPopovers) menu.hidePopover();
    else setOpen(menu, false);
  }
}

export function startMenus() {
  const menus = all("[popover]").filter(buttonOf);
  if (hasPopovers) {
    for (const menu of menus) menu.addEventListener("beforetoggle", () => place(menu));
    return;
  }
  for (const menu of menus) {
    setOpen(menu, false);
    buttonOf(menu).addEventListener("click", (event) => {
      event.preventDefault();
      const wasOpen = menu.classList.contains("open");
      closeMenus();
      setOpen(menu, !wasOpen);
    });
  }
  // iOS sends no click from bare paper, but it does send this.
  document.addEventListener("pointerdown", (event) => {
    if (!targetOf(event, "[popover], [popovertarget]")) closeMenus();
  });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus());
}
