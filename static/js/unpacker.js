// Runs the app in a frame such as <iframe sandbox="allow-scripts">. Such a page belongs to no origin,
// so it may not read its own site's modules, wasm or sprites, unless they come as a plain script.
// scripts/pack-files makes js/sandbox.js of this one and a call of `unpackPanoply` that holds them.
/* exported unpackPanoply */

/** @param {Record<string, string>} packed Each file in Base64, by its path. */
function unpackPanoply(packed) {
  const folder = new URL(".", location.href).href;
  const pathOf = (/** @type {string} */ address) => new URL(address, folder).href.slice(folder.length).split("?")[0];
  const bytes = (/** @type {string} */ path) => Uint8Array.from(atob(packed[path]), (it) => it.charCodeAt(0));
  const text = (/** @type {string} */ path) => new TextDecoder().decode(bytes(path));

  /** @type {Record<string, string>} */
  const modules = {};

  /**
   * An address from which the module, and all that it imports, can be imported.
   * @param {string} address
   * @returns {string}
   */
  function moduleAddress(address) {
    const path = pathOf(address);
    const link = (/** @type {string} */ relative) => moduleAddress(new URL(relative, folder + path).href);
    const source = () => text(path).replace(/(?<= from ")\.[^"]+/g, link);
    return (modules[path] ??= URL.createObjectURL(new Blob([source()], { type: "text/javascript" })));
  }

  /** @type {Set<string>} */
  const sheets = new Set();

  /**
   * The sprite's address within the page. Its sheet is copied there, with ids that no other has.
   * @param {string} path
   * @param {string} id
   */
  function spriteAddress(path, id) {
    const prefix = `${path.replace(/\W/g, "-")}-`;
    if (!sheets.has(path)) {
      sheets.add(path);
      const innerHTML = text(path).replace(/ id="|href="#|url\(#/g, `$&${prefix}`);
      document.body.append(Object.assign(document.createElement("div"), { hidden: true, innerHTML }));
    }
    return `#${prefix}${id}`;
  }

  /** @type {(this: Element, name: string, value: string) => void} */
  SVGUseElement.prototype.setAttribute = function (name, value) {
    const [path, id] = value.split("#");
    Element.prototype.setAttribute.call(this, name, name === "href" && path in packed ? spriteAddress(path, id) : value);
  };

  const fetchFromHost = fetch;
  window.fetch = async (address, options) => {
    const path = pathOf(String(address));
    if (!(path in packed)) return fetchFromHost(address, options);
    const type = path.endsWith(".wasm") ? "application/wasm" : "text/plain";
    return new Response(bytes(path), { headers: { "content-type": type } });
  };

  // The frame may forbid sending forms. The app sends none, but it listens for the event.
  addEventListener("click", (event) => {
    const submitter = event.target instanceof Element ? event.target.closest("button") : null;
    if (submitter?.type !== "submit" || !submitter.form || event.defaultPrevented) return;
    event.preventDefault();
    submitter.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true, submitter }));
  });

  dispatchEvent(new CustomEvent("panoply:unpacked", { detail: moduleAddress }));
}
