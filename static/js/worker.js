// A worker of the simulator or, with `engine=searcher` in its address, of the optimizer.
// It answers each request with a reply, or with the reason why it cannot.

// Trunk puts no hash in these names, so the page's release in the query keeps old copies away.
const address = (/** @type {string} */ file) => new URL(`../${file}${location.search}`, location.href).href;

const binary = new URLSearchParams(location.search).get("engine") === "searcher" ? "searcher" : "worker";

const engine = import(address(`${binary}.js`)).then(async (bindings) => {
  await bindings.default({ module_or_path: address(`${binary}_bg.wasm`) });
  return bindings;
});

addEventListener("message", ({ data }) =>
  engine
    .then(({ answer }) => postMessage(answer(data)), () => postMessage("it could not be loaded"))
    .catch((error) => postMessage(typeof error === "string" ? error : "it crashed")),
);
