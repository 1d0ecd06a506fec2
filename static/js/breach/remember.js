// Keeps a seat's credentials. A tab's history has the credentials only until a reload fails or the tab is closed.

import { isShared } from "../shared-device.js";
import { takeCredentials } from "../station/credentials.js";
import { lastPage, rememberPage, rememberSharedPage } from "../station/last-page.js";
import { Storage, tryStorage } from "../station/storage.js";

/** @import { Credentials } from "../station/credentials.js" */

const inTab = "campref:seat";
const storage = new Storage();
const opened = storage.open();

/**
 * @param {string} path
 * @param {Credentials} credentials
 */
export const linkTo = (path, credentials) => `${path}#${new URLSearchParams(Object.entries(credentials))}`;

/** @returns {Promise<Credentials | undefined>} from the link, or else this tab's, or else the browser's latest */
export async function findCredentials() {
  const given = takeCredentials();
  if (given) {
    return given;
  }
  /** @type {string | undefined} */
  let page;
  if (!isShared()) {
    tryStorage(() => (page = sessionStorage[inTab]));
  }
  await opened;
  const [path, fragment] = (page ?? lastPage(storage) ?? "").split("#");
  const role = (/** @type {string} */ address) => address.split("/").slice(-2).join("/");
  return role(path) === role(location.pathname)
    ? /** @type {Credentials} */ (Object.fromEntries(new URLSearchParams(fragment)))
    : undefined;
}

/**
 * A stand-in's key is the organiser's, and is never stored.
 * @param {Credentials} credentials
 */
export async function remember(credentials) {
  history.replaceState(credentials, "");
  const page = credentials.as ? "" : linkTo(location.pathname, credentials);
  tryStorage(() => sessionStorage.setItem(inTab, page));
  await opened;
  if (credentials.shared) {
    rememberSharedPage(storage, page);
  } else if (page) {
    rememberPage(storage, credentials.key, page);
  }
}
