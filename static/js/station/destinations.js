// The pages that a key opens, and when this page gives way to one of them. A leader's key has two: their
// station in a game, and the camp's page. The key leads to the first, and the leader may choose the other.

/** @import { Snapshot } from "../types.js" */
/** @import { Station } from "./station.js" */

import { rememberPage } from "./last-page.js";

/** @typedef {{page: string, notebook: Snapshot}} Destination */
/** @typedef {{page: string, game: string, station: string, name: string}} StoredDestination */

/** A page stays this long after a tap, so that the next tap or the answer is not lost to another role's page. */
const stayAfterTap = 5000;

export const [pageKind, pageRole] = location.pathname.split("/").slice(-2);

/** @param {string} station */
export const roleOf = (station) => station.replace(/-\d+$/, "");

/** @param {{station: string}} destination */
export const isThisPage = ({ station }) => roleOf(station) === pageRole;

/**
 * @param {Destination & {other?: Destination}} answer to a join
 * @returns {Destination[]} the one that the key leads to first
 */
export const destinationsIn = (answer) => (answer.other ? [answer, answer.other] : [answer]);

export class Destinations {
  /** The page to move to, once the browser has it. @type {StoredDestination | undefined} */
  due;
  tappedAt = -stayAfterTap;
  updates = 0;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
    for (const name of ["pointerdown", "keydown"]) {
      addEventListener(name, () => (this.tappedAt = performance.now()));
    }
  }

  /** Whether leaving this page would lose nothing. */
  get #canLeave() {
    const { storage, log } = this.station;
    return storage.durable || !log?.outbox("waiting").length;
  }

  /** @returns {StoredDestination[]} the key's other pages, which open without the server */
  others() {
    const { storage, credentials } = this.station;
    const stored = this.#canLeave ? storage.get(`destinations:${credentials.key}`) : undefined;
    return (stored ?? []).filter((/** @type {StoredDestination} */ other) => !isThisPage(other));
  }

  /**
   * Stores the pages ahead, and notes whether this one must give way: to another role's, a newer release's, or
   * one in another language.
   * @param {Destination[]} offered
   */
  async update(offered) {
    const { credentials, storage } = this.station;
    const leadsTo = `${offered[0].notebook.game.id}.${offered[0].notebook.station}`;
    const all = offered.map(({ page, notebook: { game, station } }, index) => ({
      page: index === 0 ? page : `${page}&instead=${leadsTo}`,
      game: game.id,
      station,
      name: game.name,
    }));
    const isOpen = (/** @type {StoredDestination} */ { page }) => page.startsWith(`${location.pathname}#`);
    const update = ++this.updates;
    this.due = undefined;
    if (credentials.instead && credentials.instead !== leadsTo) {
      credentials.instead = undefined;
      history.replaceState(credentials, "");
    }
    if (isThisPage(all[0])) {
      this.#rememberForJoin(location.pathname + new URL(all[0].page, location.href).hash);
    }

    const cached = await Promise.all(all.map((other) => isOpen(other) || cachePage(other.page)));
    if (update !== this.updates) {
      return;
    }
    const ready = all.filter((_, index) => cached[index]);
    if (!credentials.as) {
      storage.set(`destinations:${credentials.key}`, ready);
    }
    if (cached[0] && !isThisPage(all[0])) {
      this.#rememberForJoin(all[0].page);
    }
    const wanted = (credentials.instead && all.find(isThisPage)) || all[0];
    this.due = ready.includes(wanted) && !isOpen(wanted) ? wanted : undefined;
  }

  /** @param {string} page */
  #rememberForJoin(page) {
    const { credentials, storage } = this.station;
    if (!credentials.as) {
      rememberPage(storage, credentials.key, page);
    }
  }

  moveIfDue() {
    const { due } = this;
    if (due && this.#canLeave && (isThisPage(due) || performance.now() - this.tappedAt > stayAfterTap)) {
      this.due = undefined;
      location.replace(due.page);
    }
  }
}

/**
 * Fetches a page and all that it loads into the browser's cache, so that moving to it works even if
 * the Wi-Fi drops.
 * @param {string} address
 */
async function cachePage(address) {
  const load = async (/** @type {string} */ url) => {
    const response = await fetch(url);
    return response.ok ? response.text() : Promise.reject(new Error(url));
  };
  try {
    await Promise.all(((await load(address)).match(/\/static\/[^"]+/g) ?? []).map(load));
    return true;
  } catch {
    return false;
  }
}
