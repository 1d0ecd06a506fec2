// A station page's credentials, device id and language cookie.

import { randomId } from "../server.js";
import { closeWhenShared, isShared } from "../shared-device.js";

/**
 * @typedef {object} Credentials
 * @property {string} key
 * @property {string} [game] with as: the station that the organiser stands in for
 * @property {string} [as]
 * @property {string} [lead] the game that a scan was told to open, until the page itself has asked the server
 * @property {string} [chosen] the game or the camp that a leader chose by hand
 * @property {string} [after] with chosen: the stamp of the call that they left, which only a later call overrules
 * @property {string} [shared] the keys of all the stations that share this device
 * @property {string} [lastGame] the game that the key last led to
 * @property {string} [lastHost] the evening at which that game is a table
 * @property {string} [since] of one player's seat: when the device had last gone round as their code was scanned
 */

/**
 * Moves the credentials out of the address bar, where a child could read them, into the tab's own history.
 * @returns {Credentials | undefined}
 */
export function takeCredentials() {
  if (location.hash) {
    const credentials = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    history.replaceState(credentials, "", location.pathname);
  }
  // A stand-in's key is the organiser's.
  if (history.state?.as) {
    isShared() ? history.replaceState(null, "") : closeWhenShared();
  }
  return history.state?.key ? history.state : undefined;
}

/** A name for this browser, for a page that keeps no records. */
export function deviceId() {
  try {
    localStorage["campref:device"] ??= randomId();
    return String(localStorage["campref:device"]);
  } catch {
    return randomId();
  }
}

/**
 * The page changes at its next contact, because only the server has the other language.
 * @param {string} language
 */
export function chooseLanguage(language) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
  document.cookie = `lang=${language}; path=/; max-age=31536000; samesite=lax`;
}
