// The station's page that this browser had last, for whoever comes back without its link.

/** @import { Storage } from "./storage.js" */

/** @param {string} key */
const pageOf = (key) => `page:${key.toUpperCase().replace(/[ -]/g, "")}`;

/**
 * With these two stored values, /join finds a page without the server.
 * @param {Storage} storage
 * @param {string} key
 * @param {string} page with its fragment
 */
export function rememberPage(storage, key, page) {
  storage.set(pageOf(key), page);
  storage.set("key", key);
}

/**
 * On a shared device /join must lead to no one player's page, and a stand-in's "pass:" items must go: their names
 * hold the organiser's key. Unsent records stay for the next stand-in.
 * @param {Storage} storage
 * @param {string} page with its fragment
 */
export function rememberSharedPage(storage, page) {
  storage.set("shared-page", page);
  storage.remove("key");
  for (const name of storage.keys("pass:").filter((pass) => !pass.endsWith(":"))) {
    storage.remove(name);
  }
}

/**
 * @param {Storage} storage
 * @returns {string | undefined} with its fragment
 */
export function lastPage(storage) {
  const key = storage.get("key");
  return storage.get(key ? pageOf(key) : "shared-page");
}
