// Lists an RPG Maker project's files for the worker that reads them. It is loaded only when one is chosen.

/** Only these are opened. Of any other file, the path is enough. */
const NEEDED = /(^|\/)(System|Actors|Classes|Weapons|Armors|Enemies|Skills|States)\.json$|(^|\/)(plugins\.js|IconSet\.png)$|\.zip$/i;
/** @type {Record<string, string>} The one file that matters in each of two folders that are passed over. */
const INSIDE = { js: "plugins.js", img: "system/IconSet.png" };
/** A project's largest folders, which hold no database. */
const PASSED_OVER = /^(img|audio|movies|effects|js|fonts|graphics|locales|node_modules|\.git)$/i;
const DEEPEST = 4;
const MOST_ENTRIES = 20_000;

/** @typedef {{ paths: string[], files: (File | null)[] }} Listing */

/**
 * @param {File | FileSystemEntry} source
 * @param {Listing} listing
 * @param {number} depth
 */
async function list(source, listing, depth) {
  const path = source instanceof File ? source.webkitRelativePath || source.name : source.fullPath;
  if (source instanceof File || source.isFile) {
    const open = () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (source).file(resolve, reject));
    const file = NEEDED.test(path) ? (source instanceof File ? source : await open()) : null;
    listing.paths.push(path);
    listing.files.push(file);
  } else if (Object.hasOwn(INSIDE, source.name)) {
    const folder = /** @type {FileSystemDirectoryEntry} */ (source);
    /** @type {FileSystemEntry | null} */
    const entry = await new Promise((resolve) => folder.getFile(INSIDE[source.name], {}, resolve, () => resolve(null)));
    if (entry) await list(entry, listing, depth + 1);
  } else if (depth === 0 || (depth < DEEPEST && !PASSED_OVER.test(source.name))) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (source).createReader();
    while (listing.paths.length < MOST_ENTRIES) {
      /** @type {FileSystemEntry[]} */
      const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (entries.length === 0) return;
      for (const entry of entries) await list(entry, listing, depth + 1);
    }
  }
}

/** @param {(File | FileSystemEntry)[]} sources */
export async function listProject(sources) {
  /** @type {Listing} */
  const listing = { paths: [], files: [] };
  for (const source of sources) await list(source, listing, 0);
  return listing;
}
