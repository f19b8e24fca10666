// Turns Panoply's page into a game's. A ruleset's words go in as text nodes and attribute values only,
// and no script that runs is changed, so the content security policy holds as it is.

/**
 * Gives a function that writes the page with a release's name in it.
 * @param {string} html Panoply's page.
 * @param {{ name: string, description: string, style: string, ruleset: string }} site
 */
export function rewritePage(html, { name, description, style, ruleset }) {
  const page = new DOMParser().parseFromString(html, "text/html");
  const find = (/** @type {string} */ selector) => /** @type {Element} */ (page.querySelector(selector));
  const stamp = find("#release");

  // These are what Panoply's own host has added.
  page.querySelectorAll("script[src], #release ~ *").forEach((element) => element.remove());

  page.title = find("#loading h1").textContent = name;
  find("meta[name=description]").setAttribute("content", description);
  find("noscript p").textContent = "This page needs JavaScript. Turn it on for this site, then reload.";
  page.head.append(Object.assign(page.createElement("style"), { textContent: style }));
  // src/ui/site.rs reads it. In JSON "<" stands only within strings, and escaped it can end no element.
  const data = { id: "published-ruleset", type: "application/json", textContent: ruleset.replaceAll("<", "\\u003c") };
  find("#app").after(Object.assign(page.createElement("script"), data));

  return (/** @type {string} */ release) => {
    stamp.textContent = release;
    return `<!doctype html>${page.documentElement.outerHTML}`;
  };
}
