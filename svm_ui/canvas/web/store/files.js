// Files, which are too large for a record, by their digest. Where they cannot be kept, they last until a reload.

import { FORMER_FILES } from "./migrations.js";

const DATABASE = "svm-lab";

/** @type {Map<string, Blob>} */
const held = new Map();

/**
 * @param {(files: IDBObjectStore) => IDBRequest} act
 * @returns {Promise<unknown>} undefined on any failure.
 */
const withFiles = (act) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("files", "readwrite");
      const request = act(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      // An open connection would keep another tab from deleting the database.
      opening.result.close();
    };
  }).catch(() => undefined);

/**
 * @param {string} digest
 * @returns {Promise<{name: string, bytes: ArrayBuffer} | undefined>}
 */
async function find(digest) {
  for (const name of [digest, ...FORMER_FILES]) {
    const { tag, bytes } = Object(await withFiles((files) => files.get(name)));
    if (tag === digest) return { name, bytes };
  }
}

/** @param {() => boolean} outdated True once the browser has been cleared. */
export const fileStore = (outdated) => ({
  /**
   * @param {string} digest
   * @param {Blob} file
   */
  async put(digest, file) {
    // As bytes, since Safari cannot store a Blob in a private window.
    const bytes = await file.arrayBuffer();
    if (outdated()) return;
    if (!(await withFiles((files) => files.put({ format: 1, tag: digest, bytes }, digest))))
      held.set(digest, new Blob([bytes]));
  },

  /** @param {string} digest */
  async get(digest) {
    const stored = !held.has(digest) && (await find(digest));
    return stored ? new Blob([stored.bytes]) : held.get(digest);
  },

  /** @param {string} digest */
  async remove(digest) {
    held.delete(digest);
    const stored = await find(digest);
    if (stored) await withFiles((files) => files.delete(stored.name));
  },

  async clear() {
    held.clear();
    await withFiles((files) => files.clear());
  },
});
