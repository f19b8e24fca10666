// The page's side of offline support: registers sw.js, and offers each new release.

const release = document.getElementById("release")?.textContent;

/**
 * Rejects where service workers are missing or blocked.
 * @param {string} name What the page is called.
 * @param {(cause: string) => void} onFailure Hears why this release could not be cached.
 */
export async function keepOffline(name, onFailure) {
  // A development build is not stamped, and must never be cached.
  if (release?.endsWith("-none")) return;

  const workers = navigator.serviceWorker;
  if (!workers) throw new Error(isSecureContext ? "this browser does not allow it." : "that needs an https address.");

  // A worker that cannot cache its release says why, perhaps before it is registered.
  workers.addEventListener("message", async ({ data }) => {
    if (!data.failure) return;
    // A failed update is tried again, and meanwhile this release still works offline.
    if (await isCached()) console.warn(`Panoply could not fetch its new version: ${data.failure}`);
    else onFailure(data.failure);
  });
  workers.startMessages();

  const registration = await workers.register("sw.js");
  // Test tools that block workers give none.
  if (!registration) return;

  // A worker keeps this tab on the release it names here, and answers with its own. The newest is
  // the one told: it must know before it takes over, and waking the old one delays the handover.
  const greet = () => (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(release);
  const checkForUpdate = () => {
    greet();
    registration.update().catch(() => {});
  };

  workers.ready.then(async () => (await isCached()) && document.getElementById("not-offline")?.remove());

  let offered = release;
  workers.onmessage = ({ source, data }) => {
    if (source !== workers.controller || data.failure || data === offered) return;
    offered = data;
    document.getElementById("update")?.remove();
    if (data !== release) offerReload(name);
  };
  workers.oncontrollerchange = () => registration.active?.postMessage(release);
  registration.onupdatefound = greet;
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  checkForUpdate();
}

/** Whether the cache that sw.js names after this folder and release exists. */
function isCached() {
  return caches.has(`panoply ${new URL(".", location.href)} ${release}`).catch(() => false);
}

// The new release is cached and in charge by now, so a plain reload opens it. If the page's
// beforeunload guard stops that, the tab carries on with its own release, and the offer stands.
/** @param {string} name */
function offerReload(name) {
  const banner = Object.assign(document.createElement("div"), { id: "update", className: "banner" });
  banner.setAttribute("role", "status");
  banner.append(
    Object.assign(document.createElement("p"), { textContent: `A new version of ${name} is ready.` }),
    button("Reload", () => location.reload()),
    button("Later", () => banner.remove()),
  );
  document.body.prepend(banner);
}

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { className: "button", textContent, onclick });
}
