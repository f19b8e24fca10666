// Reads the release that this tab runs, and stamps a new one as the scripts of the release build do.

const [NAME, LIST] = [/^const RELEASE = .*/m, /^const FILES = (.*);/m];
/** What only the games, the workshop's enemies and the built-in rulesets need. A site has none of them. */
const OF_GAMES = /^((games|worker)([.]js|_bg[.]wasm)|art[/](castle|enemies|maze)[.]svg|js[/](sound[.]js|maze[/].*)|rulesets[/].*)$/;
/** What scripts/pack-files packs of the rest. */
const PACKED = /^((app|importer|tools).*[.](js|wasm)|art[/].*[.]svg|js[/].*[.]js)$/;
const OTHER_RELEASE = "The host has another version of Panoply by now. Reload, then try again.";

/** The page, the service worker, and each file on its list that a site needs. Offline, the worker answers for them all. */
export async function readRelease() {
  const release = document.getElementById("release")?.textContent ?? "";
  if (release.endsWith("-none")) throw new Error("This is a development build of Panoply. Run scripts/build, and serve dist/.");
  if (!isSecureContext) throw new Error("That needs Panoply at an https address.");

  // Some hosts refuse the address of a folder, and others that of its index.html.
  const page = await (await read("index.html").catch(() => read("./"))).text();
  const worker = await (await read("sw.js")).text();
  if (!page.includes(release) || !worker.includes(release)) throw new Error(OTHER_RELEASE);

  const hashes = Object.entries(JSON.parse(LIST.exec(worker)?.[1] ?? ""));
  const needed = hashes.filter(([path]) => !OF_GAMES.test(path));
  const files = needed.map(async ([path, hash]) => {
    const file = await read(path);
    if ((await digest(file)) !== hash) throw new Error(`The host's ${path} is altered, or of another version.`);
    return /** @type {const} */ ([path, file]);
  });
  return { page, worker, files: new Map(await Promise.all(files)) };
}

/**
 * All of a site's files, under a name that is made of their content.
 * @param {(release: string) => string} writePage
 * @param {string} worker
 * @param {Map<string, Blob>} files Those to be cached.
 */
export async function stampRelease(writePage, worker, files) {
  const hashes = await Promise.all([...files].map(async ([path, file]) => [path, await digest(file)]));
  const list = JSON.stringify(Object.fromEntries(hashes));
  const release = `panoply-release-${await digest(new Blob([list, writePage("")]))}`;
  const stamped = worker.replace(NAME, `const RELEASE = "${release}";`).replace(LIST, () => `const FILES = ${list};`);
  return new Map([
    ["index.html", new Blob([writePage(release)])],
    ["sw.js", new Blob([stamped])],
    ["js/sandbox.js", await packForSandbox(files)],
    ...files,
  ]);
}

/**
 * No cache holds Panoply's own js/sandbox.js, so it is made anew.
 * @param {Map<string, Blob>} files
 */
async function packForSandbox(files) {
  const packed = [...files].filter(([path]) => PACKED.test(path)).map(async ([path, file]) => [path, await base64(file)]);
  const call = `unpackPanoply(${JSON.stringify(Object.fromEntries(await Promise.all(packed)))});\n`;
  return new Blob([files.get("js/unpacker.js") ?? "", call]);
}

/** @param {string} path */
async function read(path) {
  const lost = () => Promise.reject(new Error(`${path} did not download. Check your connection.`));
  const response = await fetch(path, { cache: "no-cache" }).catch(lost);
  return response.ok ? response.blob().catch(lost) : lost();
}

/**
 * As in sw.js.
 * @param {Blob} file
 */
async function digest(file) {
  const hash = await crypto.subtle.digest("SHA-256", await file.arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, "0");
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
