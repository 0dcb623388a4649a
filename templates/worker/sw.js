// The service worker. Each file is cached under its path and its hash, so a new build fetches only
// what changed, and the old build stays whole until the solver takes the update.

/**
 * @typedef {object} Build
 * @property {Record<string, string>} files The hash of each, by its path.
 * @property {string[]} optional The pages that are saved only when they are asked for.
 * @property {string} offlinePage
 * @property {string} notFoundPage
 * @property {boolean} hasOwn404 Whether the host has a page of the setter's for missing ones.
 */

/** @type {Build} */
const BUILD = JSON.parse("{/* The build writes its list of files here. */}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `gridpress ${SCOPE}`;
const FETCHES_AT_ONCE = 6;

const addressOf = (/** @type {string} */ path) =>
  SCOPE + path.split("/").map(encodeURIComponent).join("/");
const keyOf = (/** @type {string} */ path) => `${addressOf(path)}?v=${BUILD.files[path]}`;

async function cachedKeys() {
  return (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
}

async function missingPaths() {
  const keys = new Set(await cachedKeys());
  return Object.keys(BUILD.files).filter((path) => !keys.has(keyOf(path)));
}

/**
 * Fetch a file and cache it, if it is this build's. Returns it either way.
 * @param {string} path
 */
async function download(path) {
  const response = await fetch(keyOf(path), { cache: "no-cache" });
  const body = await response.blob();
  // Pages carry their hash, since some hosts add to them. Scripts and styles have it in their name.
  const isOurs =
    response.ok && (!path.endsWith(".html") || (await body.text()).includes(BUILD.files[path]));
  // A copy, because a redirected response cannot answer a navigation.
  const copy = new Response(body, response);
  if (isOurs) await (await caches.open(CACHE)).put(keyOf(path), copy.clone());
  return { copy, isOurs };
}

/**
 * @param {string[]} paths
 * @param {(left: number) => void} [onProgress]
 */
async function downloadAll(paths, onProgress) {
  const waiting = [...paths];
  let left = paths.length;
  const work = async () => {
    for (let path = waiting.shift(); path; path = waiting.shift()) {
      if (!(await download(path)).isOurs) throw new Error(`${path} is not of this build`);
      left -= 1;
      onProgress?.(left);
    }
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

async function install() {
  const optional = new Set(BUILD.optional);
  const savedBefore = new Set((await cachedKeys()).map((key) => key.split("?")[0]));
  const missing = await missingPaths();
  await downloadAll(
    missing.filter((path) => !optional.has(path) || savedBefore.has(addressOf(path))),
  );
}

async function activate() {
  // A still newer build may be filling the cache at this moment.
  if (!worker.registration.installing && !worker.registration.waiting) {
    const cache = await caches.open(CACHE);
    const wanted = new Set(Object.keys(BUILD.files).map(keyOf));
    await Promise.all((await cachedKeys()).map((key) => wanted.has(key) || cache.delete(key)));
  }
  await worker.clients.claim();
}

/**
 * @param {string} page
 * @param {number} status
 */
function notice(page, status) {
  const body = page.split("{index}").join(`${SCOPE}index.html`).split("{root}").join(SCOPE);
  return new Response(body, { status, headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/**
 * Not every host serves 404.html.
 * @param {Response} response
 */
function orNotFound(response) {
  return response.status === 404 && !BUILD.hasOwn404 ? notice(BUILD.notFoundPage, 404) : response;
}

/** @param {string} path */
async function respond(path) {
  try {
    return (
      (await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true })) ??
      orNotFound((await download(path)).copy)
    );
  } catch {
    return notice(BUILD.offlinePage, 503);
  }
}

/**
 * A visit to what this build does not list: a download, a newer puzzle, or one that is gone.
 * @param {Request} request
 * @param {string} name
 */
async function visit(request, name) {
  try {
    return orNotFound(await fetch(request));
  } catch {
    const isPage = name.endsWith(".html") || !/\.\w+$/.test(name);
    return isPage ? notice(BUILD.notFoundPage, 404) : notice(BUILD.offlinePage, 503);
  }
}

/** @param {string} address Within the site. */
function nameOf(address) {
  try {
    return decodeURIComponent(address.slice(SCOPE.length)) || "index";
  } catch {
    return address.slice(SCOPE.length);
  }
}

/** @param {ExtendableMessageEvent} event */
async function answer({ data, source }) {
  if (data === "take over") return worker.skipWaiting();
  if (data === "save the rest") {
    const tell = (/** @type {number} */ missing) =>
      source?.postMessage({ missing, isSaving: true });
    await downloadAll(await missingPaths(), tell).catch(() => {});
  }
  source?.postMessage({ missing: (await missingPaths()).length, isSaving: false });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = nameOf(address);
  const path = [name, `${name}.html`].find((each) => Object.hasOwn(BUILD.files, each));
  if (path) event.respondWith(respond(path));
  else if (event.request.mode === "navigate") event.respondWith(visit(event.request, name));
});
