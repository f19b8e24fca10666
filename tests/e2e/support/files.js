// The rulesets' files in IndexedDB, behind the page's back.

/** Resolves to the text of each file, by fingerprint. It makes no database where there is none. */
export function storedFiles(page, database = "panoply") {
  return page.evaluate(async (name) => {
    if (!(await indexedDB.databases()).some((each) => each.name === name)) return {};
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opened = await answer(indexedDB.open(name));
    const files = opened.transaction("rulesets").objectStore("rulesets");
    const [keys, texts] = await Promise.all([answer(files.getAllKeys()), answer(files.getAll())]);
    opened.close();
    return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
  }, database);
}

export function putFiles(page, database, files) {
  return page.evaluate(async ([name, files]) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore("rulesets");
      for (const [fingerprint, text] of Object.entries(files)) store.put(text, fingerprint);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, [database, files]);
}

export function deleteFiles(page, database = "panoply") {
  return page.evaluate((name) => new Promise((resolve) => (indexedDB.deleteDatabase(name).onsuccess = () => resolve())), database);
}

/** Makes the page's reads and writes wait, as on a slow disk, until `window.resumeFiles()` is called. */
export function stallFiles(page) {
  return page.evaluate(() => {
    const { open } = IDBFactory.prototype;
    const waiting = [];
    IDBFactory.prototype.open = function (...values) {
      const request = open.apply(this, values);
      const set = (listener) => request.addEventListener("success", () => (waiting.isResumed ? listener() : waiting.push(listener)));
      return Object.defineProperty(request, "onsuccess", { set });
    };
    window.resumeFiles = () => {
      IDBFactory.prototype.open = open;
      waiting.isResumed = true;
      waiting.forEach((listener) => listener());
    };
  });
}
