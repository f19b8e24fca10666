// Keeps rulesets' files in IndexedDB, each under its fingerprint. It is loaded only when one is needed.

const FILES = "rulesets";

/**
 * Runs one request, and settles when its transaction has reached the disk or has failed.
 * @param {string} scope Empty for Panoply itself. Each published site has a database of its own.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<unknown>}
 */
async function transact(scope, mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(`${scope}panoply`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = opening.onblocked = () => reject(opening.error);
  });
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
 * @param {string} scope
 * @param {string} fingerprint
 */
export const read = (scope, fingerprint) => transact(scope, "readonly", (files) => files.get(fingerprint));

/**
 * @param {string} scope
 * @param {string} fingerprint
 * @param {string} text
 */
export const write = (scope, fingerprint, text) => transact(scope, "readwrite", (files) => files.put(text, fingerprint));
