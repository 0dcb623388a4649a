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
  const offer = () => {
    one("#update").hidden = !(registration.waiting && registration.active);
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  page.actions.update = () => {
    if (!registration.waiting) return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  };
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  look();
  return navigator.serviceWorker.ready;
}

/** @param {Page} page */
async function register({ root }) {
  try {
    const isServed = root && location.protocol.startsWith("http");
    return isServed ? await navigator.serviceWorker.register(new URL("sw.js", root)) : undefined;
  } catch {
    // Plain HTTP, a private window or a sandboxed frame: the site still works online.
    return undefined;
  }
}
