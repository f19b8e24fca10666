// Starts the wasm, and says so in plain words if it cannot start or later panics.
/* exported startPanoply, drawPanoplyCard, playPanoplySound, loadPanoplyModule, loadPanoplyMaze, callPanoplyModule, makePanoplySite, listPanoplyProject, startPanoplyWorker */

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
 * Called by the wasm, for the functions of modules such as js/shelf.js.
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
  const files = import(panoplyModule("js/publish/site.js")).then(({ makeSite }) => makeSite(...site));
  return files.catch((error) => Promise.reject(error.message));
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
 * @returns {Promise<unknown> | undefined} Nothing, unless it is a folder or looks like an RPG Maker project.
 */
function listPanoplyProject(source) {
  const dropped = source instanceof DataTransfer ? [...source.items].map((it) => it.webkitGetAsEntry() ?? it.getAsFile()) : [...source];
  const all = dropped.filter((it) => it !== null);
  // Without these, files such as weapons.json and classes.json are any game's tables.
  const known = all.length > 1 ? /^(System|Actors)\.json$/i : /^System\.json$/i;
  const ending = /\.(zip|rpgproject|rmmzproject|r[vx](data|proj)2?|ldb|rgss(ad|[23]a)|rpgmv[po])$/i;
  const isOfProject = all.some((it) => (it instanceof File ? it.webkitRelativePath : it.isDirectory) || known.test(it.name) || ending.test(it.name));
  if (!isOfProject) return undefined;
  const listing = import(panoplyModule("js/project.js")).then(({ listProject }) => listProject(all));
  return listing.catch((error) => Promise.reject(error.message));
}

/** @type {Promise<{ Service: new () => { answer(request: unknown): Uint8Array } }> | undefined} */
let panoplyImporter;

/**
 * Called by the wasm. Where no worker can be started, as in a sandboxed frame, the importer runs on
 * the page, behind a port that is used as a worker is. It works in slices, so the page keeps up.
 * @param {string} engine
 * @param {string} release
 */
function startPanoplyWorker(engine, release) {
  const hasWorkers = !isPanoplySandboxed && typeof Worker === "function";
  if (hasWorkers || engine !== "importer") return new Worker(`js/worker.js?engine=${engine}&release=${release}`);

  panoplyImporter ??= import(panoplyModule("importer.js")).then(async (bindings) => {
    await bindings.default({ module_or_path: "importer_bg.wasm" });
    return bindings;
  });
  const service = panoplyImporter.then(({ Service }) => new Service());
  const { port1: pageEnd, port2: importerEnd } = new MessageChannel();
  importerEnd.onmessage = ({ data }) =>
    service
      .then((importer) => importerEnd.postMessage(importer.answer(data)))
      .catch((error) => importerEnd.postMessage(typeof error === "string" ? error : "it could not be loaded, or crashed"));
  pageEnd.start();
  return Object.assign(pageEnd, { terminate: () => pageEnd.close() });
}

/** @type {Record<string, Promise<unknown> | undefined>} */
const panoplyModules = {};
let panoplyLoadFailures = 0;

/**
 * Called by the wasm. Starts the games' module or the tools' once, however often it is asked.
 * @param {string} name
 * @param {string} release Trunk puts no hash in these files' names, so this keeps old copies away.
 */
function loadPanoplyModule(name, release) {
  // A browser never asks again for a module that has failed, unless its address is another.
  const query = `?release=${release}&failures=${panoplyLoadFailures}`;
  panoplyModules[name] ??= import(panoplyModule(`${name}.js${query}`))
    .then((bindings) => bindings.default({ module_or_path: `${name}_bg.wasm${query}` }))
    .catch((error) => {
      panoplyModules[name] = undefined;
      panoplyLoadFailures += 1;
      throw error;
    });
  return panoplyModules[name];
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
