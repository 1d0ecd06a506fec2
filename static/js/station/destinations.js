// The pages that a key opens, and when this page gives way to another of those pages. A leader's key has the camp's
// page and their station in every unfinished game. The phone follows the server's timetable, also out of range,
// unless the leader has chosen a page by hand and no game has called them since.

/** @import { Snapshot } from "../types.js" */
/** @import { Station } from "./station.js" */

import { rememberPage } from "./last-page.js";
import { LocalLog } from "./local-log.js";

/** @typedef {{page: string, notebook: Snapshot}} Offer */
/** @typedef {Offer & {other?: Offer, further?: Offer[], timetable?: Call[]}} JoinAnswer */
/** @typedef {{page: string, game: string, station: string, name: string}} Destination */

/**
 * @typedef {object} Call Where the key leads from some moment on.
 * @property {number} from
 * @property {string} game
 * @property {number} [calledAt] when that game was planned, started or reopened
 */

/** A page stays this long after a tap, so that neither the next tap nor the answer is lost to another station. */
const stayAfterTap = 5000;
/** A heartbeat has little room. */
const mostReported = 20;

export const [pageKind, pageRole] = location.pathname.split("/").slice(-2);

/** @param {string} station */
export const roleOf = (station) => station.replace(/-\d+$/, "");

/** @param {{station: string}} destination */
const isThisRole = ({ station }) => roleOf(station) === pageRole;

/** @param {Destination} destination */
const pathOf = ({ page }) => page.split("#")[0];

/** @param {Destination} destination @param {string} path */
const withPath = (destination, path) => ({ ...destination, page: destination.page.replace(/^[^#]*/, path) });

/**
 * @param {JoinAnswer} answer
 * @returns {Offer[]} with the key's present destination first
 */
export const offersIn = (answer) => [
  answer,
  ...(answer.other ? [answer.other] : []),
  ...(answer.further ?? []),
];

export class Destinations {
  /** The destinations that open without the server. @type {Destination[]} */
  ready = [];
  /** @type {Call[]} */
  timetable = [];
  /** How many answers of the server this page has had. */
  updates = 0;
  leaving = false;
  tappedAt = -stayAfterTap;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
    for (const name of ["pointerdown", "keydown"]) {
      addEventListener(name, () => (this.tappedAt = performance.now()));
    }
    // Back, out of a question, returns to an entry of the tab's history that may be from before a choice.
    addEventListener("popstate", () => history.state?.key && history.replaceState(station.credentials, ""));
  }

  /** Takes up what an earlier page has stored, and shows the station that is wanted if it is of this role. */
  load() {
    const { storage, credentials } = this.station;
    if (!credentials.as) {
      this.ready = storage.get(`destinations:${credentials.key}`) ?? [];
      this.timetable = storage.get(`timetable:${credentials.key}`) ?? [];
    }
    const wanted = this.wanted();
    if (wanted && isThisRole(wanted)) {
      this.station.show(wanted);
    }
  }

  /**
   * Takes an answer whose snapshots are stored, and stores its pages ahead.
   * @param {JoinAnswer} answer
   */
  async update(answer) {
    const { storage, credentials, log } = this.station;
    const offered = offersIn(answer).map(({ page, notebook: { game, station } }) => ({
      page,
      game: game.id,
      station,
      name: game.name,
    }));
    const update = ++this.updates;
    this.timetable = answer.timetable ?? [{ from: 0, game: offered[0].game }];
    if (answer.timetable) {
      storage.set(`timetable:${credentials.key}`, answer.timetable);
    }
    const stillOffered = offered.some(({ game }) => game === credentials.chosen);
    this.#updateCredentials(
      stillOffered ? { lead: undefined } : { lead: undefined, chosen: undefined, after: undefined },
    );
    this.#storeReady(offered, []);

    // A station that the key has lost, or left for good, gives way at once.
    const shown = offered.find((other) => other.game === log?.game && isThisRole(other)) ?? this.wanted();
    if (shown && isThisRole(shown)) {
      this.station.show(shown);
    }

    const paths = [...new Set(offered.map(pathOf))];
    const cached = await Promise.all(paths.map((path) => path === location.pathname || cachePage(path)));
    if (update === this.updates) {
      this.#storeReady(
        offered,
        paths.filter((_, index) => cached[index]),
      );
    }
  }

  /**
   * Until the browser has a page of a new release or language, the page that it had for that role serves.
   * @param {Destination[]} offered
   * @param {string[]} cached the paths that have just been fetched
   */
  #storeReady(offered, cached) {
    const { storage, credentials } = this.station;
    this.ready = offered.flatMap((destination) => {
      if (cached.includes(pathOf(destination))) {
        return destination;
      }
      if (isThisRole(destination)) {
        return withPath(destination, location.pathname);
      }
      const earlier = this.ready.find(({ station }) => roleOf(station) === roleOf(destination.station));
      return earlier ? withPath(destination, pathOf(earlier)) : [];
    });
    if (!credentials.as) {
      storage.set(`destinations:${credentials.key}`, this.ready);
    }
    this.#rememberForJoin();
    this.station.changed();
  }

  /** @returns {Call | undefined} */
  get #call() {
    const now = this.station.time.now();
    return this.timetable.filter(({ from }) => from <= now).pop();
  }

  /** Whether the leader's choice still holds. Once the key leads there by itself, the choice has done its work. */
  get #choiceHolds() {
    const { chosen, after } = this.station.credentials;
    const call = this.#call;
    return chosen !== undefined && call?.game !== chosen && (call?.calledAt ?? 0) <= Number(after);
  }

  /** @returns {Destination | undefined} where the phone should be, if the phone can go there */
  wanted() {
    const { lead, chosen } = this.station.credentials;
    const game = lead ?? (this.#choiceHolds ? chosen : this.#call?.game);
    return this.#usable().find((destination) => destination.game === game);
  }

  /** @returns {Destination[]} the pages that the leader can choose */
  others() {
    return this.#usable().filter(({ game }) => game !== this.station.log?.game);
  }

  /** @returns {Destination | undefined} on the camp's page, the station that its leader is likeliest to want */
  nextStation() {
    const inCamp = (/** @type {Snapshot} */ { game }) => game.camp && game.camp === this.station.log?.game;
    return this.others().find((other) => {
      const snapshot = this.#snapshotOf(other);
      return inCamp(snapshot) && snapshot.clock?.state !== "ended";
    });
  }

  /** Without storage, leaving this page would lose the records that wait. */
  get #canLeave() {
    const { storage, log } = this.station;
    return storage.durable || !log?.outbox("waiting").length;
  }

  #usable() {
    const canLeave = this.#canLeave;
    return this.ready.filter((other) => (canLeave || isThisRole(other)) && this.#snapshotOf(other));
  }

  /** @param {Destination} destination */
  #snapshotOf({ game, station }) {
    return new LocalLog(this.station.storage, game, station).snapshot;
  }

  /** What a heartbeat says of the other stations, so that their desks know that this phone is ready. */
  storedAhead() {
    return this.others()
      .slice(0, mostReported)
      .map((other) => ({
        game: other.game,
        station: other.station,
        plan: this.#snapshotOf(other).clock?.startsAt,
      }));
  }

  /**
   * Goes to a page by hand.
   * @param {Destination} destination
   */
  choose(destination) {
    this.#updateCredentials({
      lead: undefined,
      chosen: destination.game,
      after: String(this.#call?.calledAt ?? 0),
    });
    this.#goTo(destination);
  }

  /** Call this only while no question is open. */
  moveIfDue() {
    if (this.station.credentials.chosen && !this.#choiceHolds) {
      this.#updateCredentials({ chosen: undefined, after: undefined });
      this.#rememberForJoin();
    }
    const wanted = this.wanted();
    if (!wanted || this.leaving) {
      return;
    }
    const isShown = this.station.log?.holds(wanted);
    if (isShown ? this.#needsAnotherPage(wanted) : performance.now() - this.tappedAt > stayAfterTap) {
      this.#goTo(wanted);
    }
  }

  /**
   * Another page of this role belongs to another release or language. A destination that an earlier page stored may
   * name the older page, so only the server's answer counts.
   * @param {Destination} destination
   */
  #needsAnotherPage(destination) {
    const canRenew = this.updates > 0 && this.#canLeave;
    return !isThisRole(destination) || (canRenew && pathOf(destination) !== location.pathname);
  }

  /** @param {Destination} destination */
  #goTo(destination) {
    this.#rememberForJoin();
    if (this.#needsAnotherPage(destination)) {
      this.leaving = true;
      location.replace(this.#addressOf(destination));
    } else {
      this.station.show(destination);
    }
  }

  /** @param {Destination} destination */
  #addressOf({ page }) {
    const { chosen, after } = this.station.credentials;
    return chosen ? `${page}&chosen=${chosen}&after=${after}` : page;
  }

  /** A scan out of range opens the page that the leader had, even one chosen by hand. */
  #rememberForJoin() {
    const { credentials, storage } = this.station;
    const wanted = this.wanted();
    if (wanted && !credentials.as) {
      rememberPage(storage, credentials.key, this.#addressOf(wanted));
    }
  }

  /**
   * Keeps a change for a reload of this tab.
   * @param {Partial<Station["credentials"]>} change
   */
  #updateCredentials(change) {
    const { credentials } = this.station;
    if (Object.entries(change).some(([name, value]) => Reflect.get(credentials, name) !== value)) {
      history.replaceState(Object.assign(credentials, change), "");
    }
  }
}

/**
 * Fetches a page and all that it loads into the browser's cache, so that moving to the page works even if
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
