// The page's side of offline support: registers sw.js, and offers each new release.

const release = document.getElementById("release")?.textContent;

/** Rejects where service workers are missing or blocked. */
export async function keepOffline() {
  // A development build is not stamped, and must never be cached.
  if (release?.endsWith("-none")) return;

  const workers = navigator.serviceWorker;
  const registration = await workers.register("sw.js");

  // A worker keeps this tab on the release it names here, and answers with its own. The newest is
  // the one told: it must know before it takes over, and waking the old one delays the handover.
  const greet = () => (registration.installing ?? registration.waiting ?? registration.active)?.postMessage(release);
  const checkForUpdate = () => {
    greet();
    registration.update().catch(() => {});
  };

  let offered = release;
  workers.onmessage = ({ source, data }) => {
    if (source !== workers.controller || data === offered) return;
    offered = data;
    document.getElementById("update")?.remove();
    if (data !== release) offerReload();
  };
  workers.oncontrollerchange = () => registration.active?.postMessage(release);
  registration.onupdatefound = greet;
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  checkForUpdate();
}

// The new release is cached and in charge by now, so a plain reload opens it. If the page's
// beforeunload guard stops that, the tab carries on with its own release, and the offer stands.
function offerReload() {
  const banner = Object.assign(document.createElement("div"), { id: "update", className: "banner" });
  banner.setAttribute("role", "status");
  banner.append(
    Object.assign(document.createElement("p"), { textContent: "A new version of Panoply is ready." }),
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
