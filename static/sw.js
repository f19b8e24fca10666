// The service worker. Each release has a cache of its own, and each tab is pinned to the release
// it opened with. So a new worker can take over at once: new tabs get the new release, while open
// ones keep getting their own files until they reload.

// scripts/stamp-release rewrites these three declarations.
const RELEASE = "panoply-release-none";
/** @type {Record<string, string>} The hash of each file but the page, by path. */
const FILES = {};
/** @type {Record<string, string>} The same for the large files that are cached only once they are used. */
const WHEN_USED = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration, clients } = worker;
const PAGE = registration.scope;

// Caches belong to the whole origin. No URL holds a space, so no other copy shares this prefix.
const PREFIX = `panoply ${PAGE} `;
// Pins are kept in a cache because the browser stops an idle worker, and its memory goes with it.
const PINS = `${PREFIX}pins`;

// A development build served where a release once was must displace it, and then stay out of the way.
const stamped = !RELEASE.endsWith("-none");

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  if (stamped) event.waitUntil(cacheRelease());
});

worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

worker.addEventListener("message", (event) => {
  event.waitUntil(welcome(/** @type {Client} */ (event.source), event.data));
});

worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const path = url.replace(/[?#].*/, "");
  const opensApp = mode === "navigate" && isPage(url);
  const isAppFile = mode !== "navigate" && path.startsWith(PAGE);
  if (stamped && method === "GET" && (opensApp || isAppFile)) {
    const cached = findCached(event, isPage(url) ? PAGE : path).catch(() => undefined);
    event.respondWith(cached.then((response) => response ?? fetchAndKeep(event, path.slice(PAGE.length))));
  }
});

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function fetchAndKeep(event, path) {
  const response = await fetch(event.request);
  if (response.ok && Object.hasOwn(WHEN_USED, path)) {
    const copy = response.clone();
    const keep = async () => {
      const body = await copy.blob();
      const isRight = (await digest(body)) === WHEN_USED[path] && (await caches.has(PREFIX + RELEASE));
      if (isRight) await (await caches.open(PREFIX + RELEASE)).put(path, new Response(body, copy));
    };
    // A full disk costs only the use offline.
    event.waitUntil(keep().catch(() => {}));
  }
  return response;
}

/** Stores nothing unless every file has arrived and is the right one. Tells the tabs of a failure. */
async function cacheRelease() {
  try {
    // "Download as a site" reads this script, offline too.
    const paths = [...Object.keys(FILES), "sw.js"];
    const [page, ...files] = await Promise.all([downloadPage(), ...paths.map(download)]);
    const cache = await caches.open(PREFIX + RELEASE);
    try {
      await Promise.all([cache.put(PAGE, page), ...paths.map((path, index) => cache.put(path, files[index]))]);
    } catch {
      await caches.delete(PREFIX + RELEASE);
      throw new Error("the browser has no room for it.");
    }
  } catch (error) {
    const failure = /** @type {Error} */ (error).message;
    const tabs = await clients.matchAll({ includeUncontrolled: true });
    for (const tab of tabs) if (isPage(tab.url)) tab.postMessage({ failure });
    throw error;
  }
}

/** Some hosts refuse the address of a folder, and others that of its index.html. */
function downloadPage() {
  return download("index.html").catch((error) => download(PAGE).catch(() => Promise.reject(error)));
}

/** @param {string} path */
async function download(path) {
  const lost = () => Promise.reject(new Error(`${path} did not download.`));
  const response = await fetch(path, { cache: "no-cache" }).catch(lost);
  if (!response.ok) throw new Error(`the host answered ${response.status} for ${path}.`);
  const body = await response.blob().catch(lost);
  // Some hosts add to the page as they serve it, and this script cannot hold its own hash. Both are known by the stamp.
  const right = path in FILES ? (await digest(body)) === FILES[path] : (await body.text()).includes(RELEASE);
  if (!right) throw new Error(`the host's ${path} is altered, or of another version.`);
  // A copy forgets any redirect, which a navigation would refuse.
  return new Response(body, response);
}

/** @param {string} url */
function isPage(url) {
  return [PAGE, `${PAGE}index.html`].includes(url.replace(/[?#].*/, ""));
}

/** @param {Blob} body */
async function digest(body) {
  const hash = await crypto.subtle.digest("SHA-256", await body.arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}

/**
 * @param {FetchEvent} event
 * @param {string} url
 */
async function findCached({ request, clientId, resultingClientId }, url) {
  const release = (request.mode !== "navigate" && (await pinnedRelease(pinUrl(clientId)))) || RELEASE;
  const response = await caches.match(url, { cacheName: PREFIX + release, ignoreVary: true });
  // A full disk must not keep the app from opening.
  if (response && resultingClientId) await pin(resultingClientId, release).catch(() => {});
  return response;
}

/**
 * Answers a tab that has named its release.
 * @param {Client} tab
 * @param {string} release
 */
async function welcome(tab, release) {
  tab.postMessage(RELEASE);
  // Chromium stalls a handover if a request wakes the old worker just as it stops. Ask again.
  if (registration.waiting) worker.skipWaiting();
  await pin(tab.id, release);
  await dropUnused();
  if (release !== RELEASE || workerIsPending()) return;
  // A forced reload leaves a tab without a worker.
  await clients.claim();
  // Any site on this origin can delete the cache.
  if (!(await caches.has(PREFIX + RELEASE))) await cacheRelease();
}

/** Deletes the pins of closed tabs, and the releases that no open tab needs. */
async function dropUnused() {
  const needed = [PINS, PREFIX + RELEASE];
  const pins = await caches.open(PINS);
  for (const { url } of await pins.keys()) {
    if (await clients.get(url.slice(pinUrl("").length))) needed.push(PREFIX + (await pinnedRelease(url)));
    else await pins.delete(url);
  }
  const unused = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && !needed.includes(name));
  // Until a handover is complete, both workers need their caches.
  if (!workerIsPending()) await Promise.all(unused.map((name) => caches.delete(name)));
}

function workerIsPending() {
  return registration.installing ?? registration.waiting;
}

/** @param {string} clientId */
function pinUrl(clientId) {
  return `${PAGE}?tab=${clientId}`;
}

/**
 * @param {string} clientId
 * @param {string} release
 */
async function pin(clientId, release) {
  await (await caches.open(PINS)).put(pinUrl(clientId), new Response(release));
}

/** @param {string} url The pin's URL. */
async function pinnedRelease(url) {
  return (await caches.match(url, { cacheName: PINS }))?.text();
}
