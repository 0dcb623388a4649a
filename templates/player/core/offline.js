// Installs the service worker, and offers a new build when one is ready.

import { one } from "./dom.js";

/** @import { Page } from "./page.js" */

/**
 * Resolves once the site works offline, and never if it cannot.
 * @param {Page} page
 * @returns {Promise<ServiceWorkerRegistration>}
 */
export async function goOffline(page) {
  const registration = await register(page);
  if (!registration) return new Promise(() => {});
  const { serviceWorker } = navigator;
  /** The worker of the build that this page is of. On a first visit it comes later. */
  let own = serviceWorker.controller;
  const offer = () => {
    own ??= serviceWorker.controller;
    // If another tab has taken the update, nothing is waiting, but this page is still the old one.
    const isBehind = own !== serviceWorker.controller;
    one("#update").hidden = !(isBehind || (registration.waiting && registration.active));
  };
  serviceWorker.addEventListener("controllerchange", offer);
  addEventListener("pageshow", offer);
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  page.actions.update = () => {
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
  return serviceWorker.ready;
}

/** @param {Page} page */
async function register({ root }) {
  try {
    if (!root || !location.protocol.startsWith("http")) return undefined;
    if (window === window.top)
      return await navigator.serviceWorker.register(new URL("sw.js", root));
    // A reader of someone's blog has not asked for the whole site. But if they have it already,
    // the embed is served from their copy, and so needs to hear of updates.
    const registration = await navigator.serviceWorker.getRegistration(root);
    return registration?.scope === root.href ? registration : undefined;
  } catch {
    // Plain HTTP, a private window or a sandboxed frame: the site still works online.
    return undefined;
  }
}
