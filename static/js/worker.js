// The worker of the `engine` in its address: the simulator, the optimizer, the importer, or the reader of
// workbooks and projects. It answers each request with a reply, or with the reason why it cannot.

// Trunk puts no hash in these names, so the page's release in the query keeps old copies away.
const address = (/** @type {string} */ file) => new URL(`../${file}${location.search}`, location.href).href;

const asked = new URLSearchParams(location.search).get("engine");
const binary = asked === "searcher" || asked === "workbook" || asked === "importer" ? asked : "worker";

const engine = import(address(`${binary}.js`)).then(async (bindings) => {
  await bindings.default({ module_or_path: address(`${binary}_bg.wasm`) });
  return bindings.Service ? new bindings.Service() : bindings;
});

/**
 * Lets the reader of projects take any part of any file.
 * @param {File[]} files
 */
const inParts = (files) => ({
  size: (/** @type {number} */ at) => files[at].size,
  read: (/** @type {number} */ at, /** @type {number} */ start, /** @type {number} */ length) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(files[at].slice(start, start + length))),
});

addEventListener("message", ({ data }) =>
  engine
    .then((service) => postMessage(data.paths ? service.project(data.paths, inParts(data.files)) : service.answer(data)), () => postMessage("it could not be loaded"))
    .catch((error) => postMessage(typeof error === "string" ? error : "it crashed")),
);
