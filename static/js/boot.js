// Starts the wasm, and says so in plain words if it cannot start or later panics.
/* exported startPanoply, drawPanoplyCard, playPanoplySound, loadPanoplyMaze */

/**
 * Called by the wasm, which cannot import a module on demand by itself.
 * @param {string} card The JSON of a `Card`.
 */
async function drawPanoplyCard(card) {
  const { drawCard } = await import(new URL("js/card.js", location.href).href);
  return drawCard(JSON.parse(card));
}

/**
 * Called by the wasm. A sound that cannot be loaded or played is passed over.
 * @param {string} name
 */
function playPanoplySound(name) {
  import(new URL("js/sound.js", location.href).href).then((sound) => sound.play(name)).catch(() => {});
}

/** Called by the wasm. Until this has defined the maze's board, its style says so. */
function loadPanoplyMaze() {
  import(new URL("js/maze/board.js", location.href).href).catch(() => {});
}

/**
 * Called by the script tag that Trunk.toml describes, with the names of this build's files.
 * @param {string} scriptUrl
 * @param {string} wasmUrl
 */
function startPanoply(scriptUrl, wasmUrl) {
  let ready = false;

  /**
   * @param {string} tag
   * @param {string} text
   */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /**
   * Replaces the app. Only the first failure finds it there, and the rest are its echoes.
   * @param {string} title
   * @param {string} advice
   * @param {unknown} cause
   */
  const showFailure = (title, advice, cause) => {
    const app = document.getElementById("app");
    if (!app) return;
    const reload = element("button", "Reload");
    reload.className = "button";
    reload.onclick = () => location.reload();
    const screen = element("div", "");
    screen.className = "splash";
    screen.setAttribute("role", "alert");
    screen.append(
      element("h1", title),
      element("p", advice + " Your saved builds are untouched."),
      element("code", String(cause)),
      reload,
    );
    app.replaceWith(screen);
    reload.focus();
  };

  /** @param {unknown} cause */
  const failToStart = (cause) =>
    showFailure("Panoply could not start", "Check your connection, then reload.", cause);

  /**
   * The first drawing runs after `init` has returned, so what it throws arrives uncaught. The
   * stack tells it from the errors of extensions and of scripts that a host adds.
   * @param {Error | undefined} error
   */
  const checkUncaught = (error) => {
    const appName = scriptUrl.slice(scriptUrl.lastIndexOf("/") + 1, -".js".length);
    if (!ready && error && String(error.stack).includes(appName)) failToStart(error);
  };

  addEventListener("error", (event) => checkUncaught(event.error));
  addEventListener("unhandledrejection", (event) => checkUncaught(event.reason));
  addEventListener("panoply:panic", (event) => {
    const message = /** @type {CustomEvent} */ (event).detail;
    showFailure("Panoply has stopped", "This is a bug in Panoply. Reload to carry on.", message);
  });
  addEventListener("panoply:ready", () => {
    ready = true;
    // Offline support is an extra: it waits for the builder, and its failures are silent.
    import(new URL("js/offline.js", location.href).href)
      .then((offline) => offline.keepOffline())
      .catch(() => {});
  }, { once: true });

  const start = async () => {
    const bindings = await import(scriptUrl);
    const wasm = await bindings.default({ module_or_path: wasmUrl });
    // As Trunk's own loader does.
    Object.assign(window, { wasmBindings: bindings });
    dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
  };

  if (typeof WebAssembly === "object") {
    start().catch(failToStart);
  } else {
    const advice = "Turn on WebAssembly for this site, or use a newer browser.";
    showFailure("Panoply could not start", advice, "WebAssembly is not available");
  }
}
