// The service worker's second copy of a release. Some blog themes delete every cache on their
// origin but their own, and the next visit may have no network, so this one is in IndexedDB.

/** @typedef {{ body: ArrayBuffer, headers: [string, string][] }} File */

const FILES = "files";

/**
 * Resolves once the work is committed.
 * @template T @param {string} name @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest<T>} work @returns {Promise<T>}
 */
async function transact(name, mode, work) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(FILES, mode);
    const request = work(transaction.objectStore(FILES));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
    database.close();
  });
}

/** @param {Response} response @returns {Promise<File>} */
const fileOf = async (response) => ({
  body: await response.clone().arrayBuffer(),
  headers: [...response.headers],
});

/**
 * It is only a spare, so where the storage is blocked or full it holds nothing, and never fails.
 * @param {string} site @param {string} release
 */
export const spareCopy = (site, release) => ({
  /** Takes the place of any earlier release. @param {string[]} names @param {Response[]} responses */
  async keep(names, responses) {
    const files = await Promise.all(responses.map(fileOf));
    await transact(site, "readwrite", (store) => {
      const clearing = store.clear();
      for (const [index, name] of names.entries()) store.put(files[index], [release, name]);
      return clearing;
    }).catch(() => {});
  },

  /** @param {string} name */
  async match(name) {
    const reading = transact(site, "readonly", (store) => store.get([release, name]));
    /** @type {File | undefined} */
    const file = await reading.catch(() => undefined);
    return file && new Response(file.body, { headers: file.headers });
  },

  drop: () => transact(site, "readwrite", (store) => store.clear()).catch(() => {}),
});
