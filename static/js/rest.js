// Loads what the builder starts without: long prose, the styles of other pages, and the second part of
// the wasm, which scripts/split-wasm makes.
/* exported panoplyRest */

customElements.define(
  "panoply-text",
  /** Fills itself from the file in static/text that its `name` gives. */
  class extends HTMLElement {
    async connectedCallback() {
      const response = await fetch(`text/${this.getAttribute("name")}.html`).catch(() => {});
      if (response?.ok) this.innerHTML = await response.text();
    }
  },
);

const panoplyRest = (() => {
  /** @type {WebAssembly.Exports} */
  let first;
  /** @type {WebAssembly.Module | undefined} */
  let module;
  /** @type {Promise<unknown> | undefined} */
  let download;
  let url = "";

  const compile = async () => {
    if (!document.documentElement.hasAttribute("data-split")) return;
    module = await WebAssembly.compile(await (await fetch(url)).arrayBuffer());
  };

  const loadStyles = () =>
    [...document.querySelectorAll("link[data-later]")].map(
      (link) =>
        new Promise((onload, onerror) => Object.assign(link, { href: link.getAttribute("data-later"), onload, onerror })),
    );

  /** Never rejects: a failure is left for `fetchNow` to meet. */
  const fetchEarly = () => (download ??= Promise.allSettled([compile(), ...loadStyles()]));

  /** The last resort, for a call that comes before `fetchEarly` has finished. It blocks the page. */
  const fetchNow = () => {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    // Only text can be had this way. In this encoding each character's low byte is the file's.
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`${url}: ${request.status}`);
    return new WebAssembly.Module(Uint8Array.from(request.responseText, (it) => it.charCodeAt(0)));
  };

  /**
   * Stands in the function table for a function of the second part. Instantiating that part
   * overwrites all the stand-ins, so this runs once.
   * @param {number} index
   * @param {unknown[]} values
   */
  const placeholder = (index, values) => {
    fetchEarly();
    try {
      new WebAssembly.Instance(module ?? fetchNow(), { primary: first });
    } catch (detail) {
      dispatchEvent(new CustomEvent("panoply:incomplete", { detail }));
      throw detail;
    }
    const tables = Object.values(first).filter((it) => it instanceof WebAssembly.Table);
    const functions = tables.filter((table) => table !== first.__wbindgen_externrefs);
    return functions[functions.length - 1].get(index)(...values);
  };

  return {
    placeholders: new Proxy({}, { get: (_, index) => (/** @type {unknown[]} */ ...values) => placeholder(Number(index), values) }),

    /** @param {WebAssembly.Exports} exports */
    attach: (exports) => (first = exports),

    /** @param {string} wasmUrl The address of the first part. */
    locate: (wasmUrl) => (url = wasmUrl.replace("_bg.wasm", "_rest.wasm")),

    fetchEarly,
  };
})();
