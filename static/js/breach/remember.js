// Keeps a seat's credentials. A tab's history has the credentials only until a reload fails or the tab is closed.

import { hasGoneRound, isShared, sharedSince } from "../shared-device.js";
import { takeCredentials } from "../station/credentials.js";
import { lastPage, rememberPage, rememberSharedPage, roleOf, sharedPage } from "../station/last-page.js";
import { Storage, tryStorage } from "../station/storage.js";

/** @import { Credentials } from "../station/credentials.js" */

const inTab = "campref:seat";
const storage = new Storage();

/**
 * @param {string} path
 * @param {Credentials} credentials
 */
export const linkTo = (path, credentials) => `${path}#${new URLSearchParams(Object.entries(credentials))}`;

/**
 * One player's seat is closed once the device has gone round, wherever its key is still found: in the history, in a
 * tab, or in a link on an old page. Only a new scan opens it again.
 * @param {Credentials} credentials
 */
const isOpen = ({ shared, since }) => shared !== undefined || !hasGoneRound(since);

/** @param {string} page with its fragment */
const credentialsIn = (page) =>
  /** @type {Credentials} */ (Object.fromEntries(new URLSearchParams(page.split("#")[1])));

/** @returns {Promise<Credentials | undefined>} from the link, or else this tab's, or else the browser's latest */
export async function findCredentials() {
  const fromLink = location.hash !== "";
  const given = takeCredentials();
  if (given && fromLink) {
    given.since ??= sharedSince();
  }
  // A seat is remembered in the moment that it shows, however soon its page is left.
  await storage.open();
  if (given && isOpen(given)) {
    return given;
  }
  history.replaceState(null, "");
  /** @type {string | undefined} */
  let ofTab;
  tryStorage(() => (ofTab = sessionStorage[inTab]));
  // A stand-in's tab must not turn into a player's.
  const pages = ofTab === "" && !isShared() ? [] : [ofTab, lastPage(storage), sharedPage(storage)];
  return pages
    .flatMap((page) => (page && roleOf(page) === roleOf(location.pathname) ? [credentialsIn(page)] : []))
    .find(isOpen);
}

/**
 * A stand-in's key is the organiser's, and is never stored.
 * @param {Credentials} credentials
 */
export function remember(credentials) {
  if (!isOpen(credentials)) {
    return;
  }
  history.replaceState(credentials, "");
  const page = credentials.as ? "" : linkTo(location.pathname, credentials);
  tryStorage(() => sessionStorage.setItem(inTab, page));
  if (credentials.shared) {
    rememberSharedPage(storage, page);
  } else if (page) {
    rememberPage(storage, credentials.key, page);
  }
}
