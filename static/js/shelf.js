// Keeps rulesets' files in IndexedDB, each under its fingerprint.
//
// A tab holds a shared lock for each file that it needs, and a file is freed only under the same lock,
// held alone. The browser lifts a tab's locks however that ends. Where there are no locks, as on a
// plain http address, nothing is freed.
//
// `scope` is empty for Panoply itself. Each published site has a database of its own.

const FILES = "rulesets";

/** @type {LockManager | undefined} */
const locks = navigator.locks;
/**
 * This tab's locks, by fingerprint.
 * @type {Map<string, { granted: Promise<unknown>, release: () => void }>}
 */
const holds = new Map();
/**
 * By fingerprint. A file never changes, so it is measured once.
 * @type {Map<string, number>}
 */
const sizes = new Map();

/**
 * @param {string} scope
 * @param {string} fingerprint
 */
const lockName = (scope, fingerprint) => `${scope}panoply ${fingerprint}`;

/**
 * @param {string} scope
 * @param {IDBTransactionMode} mode
 * @returns {Promise<IDBDatabase | undefined>} Nothing, if there is none to read. Only a write makes one.
 */
function openDatabase(scope, mode) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${scope}panoply`, 1);
    let isAbsent = false;
    opening.onupgradeneeded = () => {
      isAbsent = mode === "readonly";
      if (isAbsent) opening.transaction?.abort();
      else opening.result.createObjectStore(FILES);
    };
    opening.onsuccess = () => resolve(opening.result);
    opening.onblocked = () => reject(opening.error);
    opening.onerror = (event) => {
      event.preventDefault();
      if (isAbsent) resolve(undefined);
      else reject(opening.error);
    };
  });
}

/**
 * Runs one request, and settles when its transaction has reached the disk or has failed.
 * @template Result
 * @param {string} scope
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<Result>} ask
 * @returns {Promise<Result | undefined>}
 */
async function transact(scope, mode, ask) {
  const database = await openDatabase(scope, mode);
  if (!database) return undefined;
  try {
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction(FILES, mode, { durability: "strict" });
      const request = ask(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

/**
 * Resolves once no tab can free the file.
 * @param {string} scope
 * @param {string} fingerprint
 */
function hold(scope, fingerprint) {
  if (locks && !holds.has(fingerprint)) {
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(undefined)));
    const granted = new Promise((resolve) => {
      const keep = () => {
        resolve(undefined);
        return released;
      };
      // A page that is refused locks cannot free anything either.
      locks.request(lockName(scope, fingerprint), { mode: "shared" }, keep).catch(resolve);
    });
    holds.set(fingerprint, { granted, release });
  }
  return holds.get(fingerprint)?.granted;
}

/**
 * Holds these files, and no others.
 * @param {string} scope
 * @param {...string} fingerprints
 */
export function holdOnly(scope, ...fingerprints) {
  for (const [fingerprint, { release }] of holds) {
    if (fingerprints.includes(fingerprint)) continue;
    release();
    holds.delete(fingerprint);
  }
  return Promise.all(fingerprints.map((fingerprint) => hold(scope, fingerprint)));
}

/**
 * @param {string} scope
 * @param {string} fingerprint
 * @returns {Promise<string | undefined>}
 */
export const read = (scope, fingerprint) => transact(scope, "readonly", (files) => files.get(fingerprint));

/**
 * @param {string} scope
 * @param {string} fingerprint
 * @param {string} text
 */
export async function write(scope, fingerprint, text) {
  await hold(scope, fingerprint);
  await transact(scope, "readwrite", (files) => files.put(text, fingerprint));
  sizes.set(fingerprint, text.length);
}

/** @param {string} scope */
export async function fingerprints(scope) {
  const keys = await transact(scope, "readonly", (files) => files.getAllKeys());
  return keys?.map(String) ?? [];
}

/**
 * Each stored file, with its size and whether any tab holds it.
 * @param {string} scope
 */
export async function list(scope) {
  const stored = await fingerprints(scope);
  for (const fingerprint of stored.filter((fingerprint) => !sizes.has(fingerprint))) {
    const text = await read(scope, fingerprint);
    if (text) sizes.set(fingerprint, text.length);
  }
  const { held = [] } = (await locks?.query().catch(() => undefined)) ?? {};
  const isHeld = (/** @type {string} */ fingerprint) => held.some(({ name }) => name === lockName(scope, fingerprint));
  return stored.map((fingerprint) => [fingerprint, sizes.get(fingerprint) ?? 0, isHeld(fingerprint)]);
}

/**
 * Deletes those of the files that no tab holds.
 * @param {string} scope
 * @param {...string} fingerprints
 */
export function free(scope, ...fingerprints) {
  const freeOne = (/** @type {string} */ fingerprint) =>
    locks?.request(lockName(scope, fingerprint), { ifAvailable: true }, async (lock) => {
      if (lock) await transact(scope, "readwrite", (files) => files.delete(fingerprint));
    });
  return Promise.all(fingerprints.map(freeOne));
}

/**
 * A built-in game's file.
 * @param {string} path
 */
export async function fetchText(path) {
  const response = await fetch(path);
  return response.ok ? response.text() : undefined;
}
