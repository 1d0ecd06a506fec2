// The station's page that this browser had last, for whoever comes back without its link.

/** @import { Storage } from "./storage.js" */

/** @param {string} key */
const pageOf = (key) => `page:${key.toUpperCase().replace(/[ -]/g, "")}`;

/**
 * @param {string} page
 * @returns {string} such as "breach/seat"
 */
export const roleOf = (page) => page.split("#")[0].split("/").slice(-2).join("/");

/**
 * @param {Storage} storage
 * @returns {string | undefined} with its fragment
 */
export const sharedPage = (storage) => storage.get("shared-page");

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
 * A shared device keeps no one player's page, and a stand-in's "pass:" items must go: their names hold the
 * organiser's key. Unsent records stay for the next stand-in.
 * @param {Storage} storage
 * @param {string} page with its fragment
 */
export function rememberSharedPage(storage, page) {
  storage.set("shared-page", page);
  storage.remove("key");
  for (const name of storage.keys("page:").filter((name) => roleOf(storage.get(name)) === roleOf(page))) {
    storage.remove(name);
  }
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
  return key ? storage.get(pageOf(key)) : sharedPage(storage);
}
