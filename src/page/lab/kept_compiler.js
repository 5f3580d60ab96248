// Keeps the compiler's packed files for the next visit. They are in IndexedDB, which a site has even without https.
// Nothing here rejects, because Run works without storage.
import {deleteDB, openDB} from 'idb';
import {KEY_PREFIX} from '../storage.js';
import {isOnSite, wantedStamp} from './compiler_file.js';

/** @typedef {import('../compiler/unpacking.js').PackedFiles} PackedFiles */

const DATABASE = `${KEY_PREFIX}compiler`;
/** This store has at most one record, whose key is the compiler's stamp. */
const STORE = 'files';
/** The page waits this long for the storage, and then goes on without it. */
const PATIENCE_MS = 5000;

/**
 * Returns what the work gives, or undefined if the storage fails or does not answer. A page that is not on a site has
 * nothing to gain from keeping the compiler, and leaves the storage alone.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T | undefined>}
 */
async function attempt(work) {
  if (!isOnSite()) {
    return undefined;
  }
  try {
    return await Promise.race([work(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  } catch {
    return undefined;
  }
}

/**
 * Opens the database only for the time of that work, because an open one would hold up another tab's removal.
 * @template T
 * @param {(database: import('idb').IDBPDatabase) => Promise<T>} work
 */
async function withDatabase(work) {
  const database = await openDB(DATABASE, 1, {upgrade: (created) => created.createObjectStore(STORE)});
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/**
 * Returns the files that are kept for this version of the page, or undefined. They may be damaged.
 * @returns {Promise<PackedFiles | undefined>}
 */
export const keptCompiler = () => attempt(() => withDatabase((database) => database.get(STORE, wantedStamp())));

/** Removes the kept compiler, together with its database. */
export const forgetCompiler = () => attempt(() => deleteDB(DATABASE));

/**
 * Keeps the files in place of whatever was kept before.
 * @param {PackedFiles} files
 * @param {AbortSignal} signal Once this signal is aborted, the files are no longer wanted.
 */
export function keepCompiler(files, signal) {
  return attempt(async () => {
    await deleteDB(DATABASE);
    signal.throwIfAborted();
    await withDatabase((database) => database.put(STORE, files, wantedStamp()));
  });
}
