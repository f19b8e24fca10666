// Starts the wasm, and says so in plain words if it cannot start or later panics.
/* exported startPanoply, drawPanoplyCard, playPanoplySound, loadPanoplyGames, loadPanoplyMaze, callPanoplyModule, makePanoplySite, readPanoplyProject, decodePanoplyText */

/** A sandboxed frame belongs to no origin. */
const isPanoplySandboxed = origin === "null";
/** Where a module is imported from. js/sandbox.js knows other places. */
let panoplyModule = (/** @type {string} */ path) => new URL(path, location.href).href;

/**
 * Called by the wasm, which cannot import a module on demand by itself.
 * @param {string} card The JSON of a `Card`.
 */
async function drawPanoplyCard(card) {
  const { drawCard } = await import(panoplyModule("js/card.js"));
  return drawCard(JSON.parse(card));
}

/**
 * Called by the wasm, for the functions of js/shelf.js and js/handover.js.
 * @param {string} path
 * @param {string} name
 * @param {unknown[]} values
 */
async function callPanoplyModule(path, name, values) {
  return (await import(panoplyModule(path)))[name](...values);
}

/**
 * Called by the wasm, which shows the reason for a failure.
 * @param {[name: string, accent: string, ruleset: string]} site
 */
function makePanoplySite(...site) {
  const zip = import(panoplyModule("js/publish/site.js")).then(({ makeSite }) => makeSite(...site));
  return zip.catch((error) => Promise.reject(error.message));
}

/**
 * Called by the wasm. A sound that cannot be loaded or played is passed over.
 * @param {string} name
 */
function playPanoplySound(name) {
  import(panoplyModule("js/sound.js")).then((sound) => sound.play(name)).catch(() => {});
}

/**
 * Called by the wasm, during the event, after which a drop's folders can no longer be had.
 * @param {DataTransfer | FileList} source
 * @param {string} release
 * @returns {Promise<Uint8Array> | undefined} Nothing, unless it is a folder or looks like an RPG Maker project.
 */
function readPanoplyProject(source, release) {
  const dropped = source instanceof DataTransfer ? [...source.items].map((it) => it.webkitGetAsEntry() ?? it.getAsFile()) : [...source];
  const all = dropped.filter((it) => it !== null);
  // Alone, a file such as Weapons.json is a table of items.
  const known = all.length > 1 ? /^(System|Actors|Classes|Weapons|Armors|Enemies|Skills)\.json$/i : /^System\.json$/i;
  const ending = /\.(zip|rpgproject|rmmzproject|r[vx](data|proj)2?|ldb|rgss(ad|[23]a)|rpgmv[po])$/i;
  const isOfProject = all.some((it) => (it instanceof File ? it.webkitRelativePath : it.isDirectory) || known.test(it.name) || ending.test(it.name));
  if (!isOfProject) return undefined;
  const reading = import(panoplyModule("js/project.js")).then(({ readProject }) => readProject(all, release));
  return reading.catch((error) => Promise.reject(error.message));
}

/**
 * Called by the wasm, where it cannot start the decoder's worker.
 * @param {Uint8Array} file
 */
async function decodePanoplyText(file) {
  const decoder = await import(panoplyModule("decoder.js"));
  await decoder.default({ module_or_path: "decoder_bg.wasm" });
  return decoder.answer(file);
}

/** @type {Promise<unknown> | undefined} */
let panoplyGames;
let panoplyGamesFailures = 0;

/**
 * Called by the wasm. Starts the games' module once, however often it is asked.
 * @param {string} release Trunk puts no hash in these files' names, so this keeps old copies away.
 */
function loadPanoplyGames(release) {
  // A browser never asks again for a module that has failed, unless its address is another.
  const query = `?release=${release}&failures=${panoplyGamesFailures}`;
  panoplyGames ??= import(panoplyModule(`games.js${query}`))
    .then((bindings) => bindings.default({ module_or_path: `games_bg.wasm${query}` }))
    .catch((error) => {
      panoplyGames = undefined;
      panoplyGamesFailures += 1;
      throw error;
    });
  return panoplyGames;
}

/** Called by the wasm. Until this has defined the maze's board, its style says so. */
function loadPanoplyMaze() {
  import(panoplyModule("js/maze/board.js")).catch(() => {});
}

/**
 * Called by the script tag that Trunk.toml describes, with the names of this build's files.
 * @param {string} scriptUrl
 * @param {string} wasmUrl
 */
function startPanoply(scriptUrl, wasmUrl) {
  // Panoply's, or that of the game whose site this is.
  const name = document.title;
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
    showFailure(`${name} could not start`, "Check your connection, then reload.", cause);

  /** @param {string} cause */
  const showOfflineFailure = (cause) => {
    // The same failure recurs with each check for an update, and is told once.
    if (document.getElementById("not-offline")) return;
    const banner = Object.assign(element("div", ""), { id: "not-offline", className: "banner" });
    const dismiss = Object.assign(element("button", "Dismiss"), { className: "button" });
    dismiss.onclick = () => (banner.style.display = "none");
    banner.setAttribute("role", "status");
    banner.append(element("p", `${name} works, but could not be kept for use offline: ${cause}`), dismiss);
    document.body.prepend(banner);
  };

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
    showFailure(`${name} has stopped`, "This is a bug in Panoply. Reload to carry on.", message);
  });
  addEventListener("panoply:ready", () => {
    ready = true;
    // Offline support is an extra, so it waits for the builder. A sandbox keeps nothing, as the app says.
    if (isPanoplySandboxed) return;
    import(panoplyModule("js/offline.js"))
      .then((offline) => offline.keepOffline(name, showOfflineFailure))
      .catch((error) => showOfflineFailure(error.message));
  }, { once: true });

  const unpack = () =>
    new Promise((resolve, reject) => {
      addEventListener("panoply:unpacked", (event) => resolve(/** @type {CustomEvent} */ (event).detail));
      // By the time that it has loaded, a whole script has sent the event.
      const fail = () => reject(new Error("js/sandbox.js did not load"));
      const src = `js/sandbox.js?${scriptUrl}`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload: fail, onerror: fail }));
    });

  const start = async () => {
    if (isPanoplySandboxed) panoplyModule = await unpack();
    const bindings = await import(panoplyModule(scriptUrl));
    const wasm = await bindings.default({ module_or_path: wasmUrl });
    // As Trunk's own loader does.
    dispatchEvent(new CustomEvent("TrunkApplicationStarted", { detail: { wasm } }));
  };

  if (typeof WebAssembly === "object") {
    start().catch(failToStart);
  } else {
    const advice = "Turn on WebAssembly for this site, or use a newer browser.";
    showFailure(`${name} could not start`, advice, "WebAssembly is not available");
  }
}
