// A worker of the simulator, or of the `engine` in its address: the optimizer or the reader of workbooks.
// It answers each request with a reply, or with the reason why it cannot.

// Trunk puts no hash in these names, so the page's release in the query keeps old copies away.
const address = (/** @type {string} */ file) => new URL(`../${file}${location.search}`, location.href).href;

const asked = new URLSearchParams(location.search).get("engine");
const binary = asked === "searcher" || asked === "workbook" ? asked : "worker";

const engine = import(address(`${binary}.js`)).then(async (bindings) => {
  await bindings.default({ module_or_path: address(`${binary}_bg.wasm`) });
  return bindings;
});

addEventListener("message", ({ data }) =>
  engine
    .then(({ answer }) => postMessage(answer(data)), () => postMessage("it could not be loaded"))
    .catch((error) => postMessage(typeof error === "string" ? error : "it crashed")),
);
