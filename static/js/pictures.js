// Finds the pictures that a table names among files, folders and zips, and makes each small.

const SIDE = 64;
const PICTURE = /\.(png|jpe?g|webp|gif|bmp)$/i;
/** How many are decoded at once. */
const BATCH = 16;

/** @typedef {{ path: string, open: () => Promise<Blob> }} Found */

/**
 * Reads only the zip's directory, and each file when it is opened.
 * @param {File} zip
 * @returns {Promise<Found[]>}
 */
async function listZip(zip) {
  const view = async (/** @type {number} */ start, /** @type {number} */ length) => new DataView(await zip.slice(start, start + length).arrayBuffer());
  const tail = await view(Math.max(0, zip.size - 66_000), 66_000);
  let end = tail.byteLength - 22;
  while (end >= 0 && tail.getUint32(end, true) !== 0x06054b50) end--;
  if (end < 0) throw new Error(`${zip.name} is not a whole zip.`);
  const directory = await view(tail.getUint32(end + 16, true), tail.getUint32(end + 12, true));
  const found = [];
  for (let at = 0; at + 46 <= directory.byteLength; ) {
    const [method, nameLength, extraLength, commentLength] = [10, 28, 30, 32].map((field) => directory.getUint16(at + field, true));
    const [size, header] = [20, 42].map((field) => directory.getUint32(at + field, true));
    const open = async () => {
      const local = await view(header, 30);
      const start = header + 30 + local.getUint16(26, true) + local.getUint16(28, true);
      const stored = zip.slice(start, start + size);
      return method === 0 ? stored : new Response(stored.stream().pipeThrough(new DecompressionStream("deflate-raw"))).blob();
    };
    found.push({ path: new TextDecoder().decode(new Uint8Array(directory.buffer, at + 46, nameLength)), open });
    at += 46 + nameLength + extraLength + commentLength;
  }
  return found;
}

/**
 * @param {File | FileSystemEntry} source
 * @returns {Promise<Found[]>}
 */
async function list(source) {
  if (source instanceof File) {
    return /\.zip$/i.test(source.name) ? listZip(source) : [{ path: source.webkitRelativePath || source.name, open: async () => source }];
  }
  if (source.isFile) {
    /** @type {() => Promise<File>} */
    const open = () => new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (source).file(resolve, reject));
    return /\.zip$/i.test(source.name) ? listZip(await open()) : [{ path: source.fullPath, open }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (source).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found.flat();
    for (const entry of entries) found.push(await list(entry));
  }
}

/** @param {string} path */
const partsOf = (path) => path.toLowerCase().replace(PICTURE, "").split(/[\\/]/).reverse();

/** @param {Blob} file */
async function shrink(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(1, SIDE / Math.max(image.width, image.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(image.width * scale));
  canvas.height = Math.max(1, Math.round(image.height * scale));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  // Pixel art stays exact. A browser that cannot write WebP gives PNG.
  return canvas.toDataURL(scale < 1 ? "image/webp" : "image/png", 0.85);
}

/**
 * Each name that has a picture, with its `data:` address, as JSON. A file matches by its name, whatever
 * its case and ending. Of namesakes, the one with most of the name's folders does.
 * @param {(File | FileSystemEntry)[]} sources
 * @param {string[]} names
 */
export async function findPictures(sources, names) {
  /** @type {Map<string, Found[]>} */
  const byStem = new Map();
  for (const file of (await Promise.all(sources.map(list))).flat()) {
    const [stem] = partsOf(file.path);
    if (PICTURE.test(file.path)) byStem.set(stem, [...(byStem.get(stem) ?? []), file]);
  }
  const find = async (/** @type {string} */ name) => {
    const wanted = partsOf(name);
    const likeness = (/** @type {Found} */ file) => partsOf(file.path).filter((part, at) => part === wanted[at]).length;
    const [best] = [...(byStem.get(wanted[0]) ?? [])].sort((first, second) => likeness(second) - likeness(first));
    // A damaged file counts as one that was not found.
    return best ? best.open().then(shrink).then((data) => [[name, data]], () => []) : [];
  };
  const found = [];
  for (let at = 0; at < names.length; at += BATCH) found.push(...(await Promise.all(names.slice(at, at + BATCH).map(find))).flat());
  return JSON.stringify(found);
}
