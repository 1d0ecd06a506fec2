// One station's records on this phone: the notebook that the server last sent, and the records that
// are not in it yet. Each of those has a storage key of its own, so tabs cannot overwrite each other.

/** @import { Leap } from "../camptime.js" */
/** @import { Entry, Notebook, Result } from "../types.js" */
/** @import { Storage } from "./storage.js" */

/**
 * @typedef {object} Slip A record on its way to the server's notebook.
 * @property {string} game
 * @property {Entry} record
 * @property {number} order in which it is sent
 * @property {"waiting" | "confirmed" | "refused" | "dismissed"} state
 * @property {{code: string, message: string}} [error]
 * @property {boolean} [restamped]
 */

const notebooksKept = 20;

/**
 * The organiser's corrections and penalties are theirs to make again. Sent by a station, a correction
 * would pass for its own and a penalty would be refused.
 * @param {Entry} record
 */
export function isOrganisersAlone(record) {
  return record.sender === "organiser" && (record.record !== undefined || record.penalty === true);
}

/** @type {WeakMap<Notebook, Set<string>>} */
const indexes = new WeakMap();

/**
 * A notebook never changes, so a tap need not go through its records again.
 * @param {Notebook} notebook
 */
function idsIn(notebook) {
  const ids = indexes.get(notebook) ?? new Set(notebook.records.map((record) => record.id));
  indexes.set(notebook, ids);
  return ids;
}

export class Journal {
  /**
   * @param {Storage} storage
   * @param {string} game
   * @param {string} station
   */
  constructor(storage, game, station) {
    this.storage = storage;
    this.game = game;
    this.station = station;
  }

  /** @returns {Notebook} */
  get notebook() {
    return this.storage.get(`notebook:${this.game}:${this.station}`);
  }

  /** Every record of this game that counts on this phone, in order of arrival. */
  records() {
    const known = idsIn(this.notebook);
    const own = this.slips("waiting", "confirmed").filter(
      (slip) => slip.game === this.game && !known.has(slip.record.id),
    );
    return this.notebook.records.concat(own.map((slip) => slip.record));
  }

  /**
   * The slips of this station, also those of earlier games with the same keys.
   * @param {...Slip["state"]} states
   * @returns {Slip[]}
   */
  slips(...states) {
    return this.storage
      .list(this.slipPrefix())
      .filter((slip) => states.includes(slip.state))
      .sort((a, b) => a.order - b.order);
  }

  /** @param {Entry[]} records */
  add(records, game = this.game) {
    let order = this.slips("waiting", "confirmed").pop()?.order ?? 0;
    for (const record of records) {
      order = Math.max(order + 1, record.at);
      this.put({ game, record, order, state: "waiting" });
    }
  }

  /**
   * Takes a notebook from the server. What the server turns out to lack is sent again, which refills
   * one that was restored from an old backup.
   * @param {Notebook} notebook
   * @param {boolean} afterGap it is the first since contact was lost, so it holds all that is confirmed
   */
  absorb(notebook, afterGap) {
    const known = idsIn(notebook);
    for (const [order, record] of (this.notebook?.records ?? []).entries()) {
      if (!known.has(record.id) && !isOrganisersAlone(record)) {
        this.put({ game: this.game, record, order, state: "waiting" });
      }
    }
    this.storage.set(`notebook:${this.game}:${this.station}`, notebook);
    for (const slip of this.slips("waiting", "confirmed").filter((slip) => slip.game === this.game)) {
      if (known.has(slip.record.id)) {
        this.storage.remove(this.slipKey(slip));
      } else if (afterGap && slip.state === "confirmed") {
        this.put({ ...slip, state: "waiting" });
      }
    }
  }

  /**
   * @param {Slip} slip
   * @param {Result} result
   */
  settle(slip, { error }) {
    // The record that it names may yet come from another phone.
    const early = error?.code === "unknown_record";
    if (!early && this.storage.get(this.slipKey(slip))) {
      this.put({ ...slip, state: error ? "refused" : "confirmed", error });
    }
  }

  /** A game that the server lacked may have been brought back since. */
  retryMissingGames() {
    for (const slip of this.slips("refused").filter(({ error }) => error?.code === "not_found")) {
      this.put({ ...slip, state: "waiting" });
    }
  }

  /**
   * Moves stamps back that were taken after the phone's clock jumped ahead.
   * @param {Leap} leap
   * @param {number} now
   */
  restamp({ by, from }, now) {
    // Every open tab notices the same leap.
    const wrong = (/** @type {Slip} */ { record, restamped }) => record.at > (restamped ? now : from);
    for (const slip of this.slips("waiting").filter(wrong)) {
      const record = { ...slip.record, at: slip.record.at - by };
      if (record.earliest && record.earliest > from) {
        record.earliest -= by;
      }
      this.put({ ...slip, record, restamped: true });
    }
  }

  /** Makes room by dropping the oldest games' notebooks. Slips are never dropped. */
  prune() {
    const lastUse = (/** @type {Notebook} */ notebook) => notebook.records.slice(-1)[0]?.at ?? 0;
    const others = this.storage.list("notebook:").filter((notebook) => notebook.game.id !== this.game);
    for (const old of others.sort((a, b) => lastUse(b) - lastUse(a)).slice(notebooksKept)) {
      this.storage.remove(`notebook:${old.game.id}:${old.station}`);
    }
  }

  /** @param {Slip} slip */
  put(slip) {
    this.storage.set(this.slipKey(slip), slip);
  }

  slipPrefix() {
    return `slip:${this.notebook.game.crew}:${this.station}:`;
  }

  /** @param {Slip} slip */
  slipKey(slip) {
    return `${this.slipPrefix()}${slip.game}:${slip.record.id}`;
  }
}
