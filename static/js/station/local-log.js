// One station's records on this phone: the snapshot that the server last sent, and the records that
// are not in it yet. Each such record has a storage key of its own, so tabs cannot overwrite each other.

/** @import { ClockJump } from "../camp-time.js" */
/** @import { Entry, Snapshot, Result } from "../types.js" */
/** @import { RecordRules } from "./corrections.js" */
/** @import { Storage } from "./storage.js" */

import { lockMessage } from "./corrections.js";
import { correctsAnothers, lostSharedRecords } from "./shared-records.js";

/**
 * @typedef {object} OutboxItem A record that is not yet in a snapshot from the server.
 * @property {string} game
 * @property {string} [station]
 * @property {Entry} record
 * @property {number} order in which the record is sent
 * @property {"waiting" | "confirmed" | "refused" | "dismissed"} state
 * @property {{code: string, message: string}} [error]
 * @property {boolean} [restamped]
 * @property {boolean} [former] the key had lost that station when the record arrived, so no snapshot will bring the
 *   record
 * @property {boolean} [resent] the server has confirmed the record before
 */

const snapshotsKept = 20;

/** @type {WeakMap<Snapshot, Set<string>>} */
const indexes = new WeakMap();

/**
 * A snapshot never changes, so a tap need not go through its records again.
 * @param {Snapshot} snapshot
 */
function idsIn(snapshot) {
  const ids =
    indexes.get(snapshot) ?? new Set(snapshot.records.concat(snapshot.shared ?? []).map(({ id }) => id));
  indexes.set(snapshot, ids);
  return ids;
}

/**
 * Names a station's key, whichever game the key is used in and however often it is replaced.
 * @param {{keyName?: string, game: {crew: string}, station: string}} snapshot
 */
export const keyNameOf = ({ keyName, game, station }) => keyName ?? `${game.crew}:${station}`;

export class LocalLog {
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

  /** @returns {Snapshot} */
  get snapshot() {
    return this.storage.get(`notebook:${this.game}:${this.station}`);
  }

  get keyName() {
    return keyNameOf(this.snapshot);
  }

  /** Every record of this game that counts on this phone, in order of arrival. */
  records() {
    const known = idsIn(this.snapshot);
    const own = this.pending().filter((item) => !known.has(item.record.id));
    return this.snapshot.records.concat(own.map((item) => item.record));
  }

  /** The outbox items of this game and station that are on their way into a snapshot. */
  pending() {
    return this.outbox("waiting", "confirmed").filter((item) => this.holds(item));
  }

  /** @param {{game: string, station?: string}} item */
  holds({ game, station = this.station }) {
    return game === this.game && station === this.station;
  }

  /**
   * The outbox items under this station's key, whatever game or station they were written for.
   * @param {...OutboxItem["state"]} states
   * @returns {OutboxItem[]}
   */
  outbox(...states) {
    return this.storage
      .list(this.#outboxPrefix())
      .filter((item) => states.includes(item.state))
      .sort((a, b) => a.order - b.order);
  }

  /**
   * Sent by a station, the organiser's correction would count as the station's own, and a record that
   * only the organiser may write would be refused. A phone that has never opened this kind of game cannot recognise
   * such records, and has written no record of that game.
   * @param {Entry} record
   */
  canResend(record) {
    /** @type {RecordRules | undefined} */
    const rules = this.storage.get(`rules:${this.snapshot.game.kind}`);
    return record.sender !== "organiser" || (rules && !record.record && !lockMessage(rules, record));
  }

  /**
   * What the organiser adds to a record so that it is the station's, be it new or sent again after a restore.
   * @param {OutboxItem} item
   */
  standInFields({ record, station = this.station }) {
    const [field] = this.storage.list("rules:").flatMap((rules) => rules.standInFields?.[record.type] ?? []);
    return field ? { [field]: Number(station.split("-")[1]) } : {};
  }

  /**
   * @param {Entry[]} records
   * @param {{game: string, station?: string}} [place] for which they were written
   */
  add(records, { game, station } = this) {
    let order = this.outbox("waiting", "confirmed").pop()?.order ?? 0;
    for (const record of records) {
      order = Math.max(order + 1, record.at);
      this.put({ game, station, record, order, state: "waiting" });
    }
  }

  /**
   * Takes a snapshot from the server. What the server turns out to lack is sent again, which completes
   * a database that was restored from an old backup.
   * @param {Snapshot} snapshot
   * @param {boolean} reconnected the snapshot is the first since contact was lost, and so holds all that is
   *   confirmed
   */
  mergeSnapshot(snapshot, reconnected) {
    const known = idsIn(snapshot);
    for (const record of lostSharedRecords(this, known)) {
      this.put({ game: this.game, station: this.station, record, order: -1, state: "waiting" });
    }
    for (const [order, record] of (this.snapshot?.records ?? []).entries()) {
      if (!known.has(record.id) && this.canResend(record) && !correctsAnothers(this, snapshot, record)) {
        this.put({ game: this.game, station: this.station, record, order, state: "waiting" });
      }
    }
    this.#retryOnceNamedArrives(known);
    this.storage.set(`notebook:${this.game}:${this.station}`, snapshot);
    for (const item of this.pending()) {
      if (known.has(item.record.id)) {
        this.storage.remove(this.#itemKey(item));
      } else if (reconnected && item.state === "confirmed") {
        this.put({ ...item, state: "waiting" });
      }
    }
  }

  /**
   * @param {OutboxItem} item
   * @param {Result} result
   * @param {string[]} formerStations that the key held earlier in the item's game
   */
  applyResult(item, result, formerStations) {
    // After a restore, the station's present leader may have been quicker to send the record again.
    const error = item.resent && result.error?.code === "id_in_use" ? undefined : result.error;
    const former = formerStations.includes(item.station ?? "");
    if (this.storage.get(this.#itemKey(item))) {
      this.put({ ...item, state: error ? "refused" : "confirmed", error, former });
    }
  }

  /**
   * Sends again all that this phone wrote at a station which the key has lost. There is no snapshot to compare with.
   * A guess takes its card along, since whoever entered the card may be out of range.
   * @param {string} device this phone's id at this address
   */
  resendOwn(device) {
    const { game, station } = this;
    const ownIds = [device, ...this.storage.list("was-device:")];
    const { records } = this.snapshot;
    const own = records.filter((record) => ownIds.includes(record.device) && record.sender !== "organiser");
    const unsettled = this.outbox("waiting", "confirmed", "refused").map((item) => item.record);
    const named = new Set([...own, ...unsettled].flatMap(Object.values));
    for (const [order, record] of records.entries()) {
      if (own.includes(record) || (named.has(record.id) && !record.record && this.canResend(record))) {
        this.put({ game, station, record, order, state: "waiting", resent: true });
      }
    }
    for (const item of this.pending().filter(({ state }) => state === "confirmed")) {
      this.put({ ...item, state: "waiting", resent: true });
    }
  }

  /**
   * A record that was refused for naming an unknown record is sent again once another phone has sent the named
   * record.
   * @param {Set<string>} known the ids in the snapshot that is about to be stored
   */
  #retryOnceNamedArrives(known) {
    for (const item of this.snapshot ? this.outbox("refused") : []) {
      const arrived = (/** @type {any} */ id) => known.has(id) && !idsIn(this.snapshot).has(id);
      if (item.error?.code === "unknown_record" && Object.values(item.record).some(arrived)) {
        this.put({ ...item, state: "waiting" });
      }
    }
  }

  /** A game that the server lacked may have been brought back since, and a record have come from another phone. */
  retryMissingGames() {
    for (const item of this.outbox("refused")) {
      if (["not_found", "unknown_record"].includes(item.error?.code ?? "")) {
        this.put({ ...item, state: "waiting" });
      }
    }
  }

  /**
   * Moves stamps back that were taken after the phone's clock jumped ahead.
   * @param {ClockJump} jump
   * @param {number} now
   */
  restamp({ by, from }, now) {
    // Every open tab notices the same jump.
    const wrong = (/** @type {OutboxItem} */ { record, restamped }) => record.at > (restamped ? now : from);
    const stampFields = this.storage.list("rules:").flatMap((rules) => rules.stampFields ?? []);
    for (const item of this.outbox("waiting").filter(wrong)) {
      /** @type {Entry & Record<string, any>} */
      const record = { ...item.record, at: item.record.at - by };
      for (const field of new Set(stampFields.filter((name) => record[name] > from))) {
        record[field] -= by;
      }
      this.put({ ...item, record, restamped: true });
    }
  }

  /**
   * Moves stamps forward that were taken after the phone's clock was set back. A record that may be from before the
   * change becomes a span, if its type allows a span.
   * @param {ClockJump} jump
   * @param {number} exactFrom
   */
  restampForward({ by, from }, exactFrom) {
    const spanTypes = this.storage.list("rules:").flatMap((rules) => rules.spanTypes ?? []);
    const early = this.outbox("waiting").filter(({ record, restamped }) => record.at > from && !restamped);
    for (const item of early) {
      const { at, type, earliest = at } = item.record;
      const record = { ...item.record, at: at - by };
      if (at <= exactFrom && spanTypes.includes(type)) {
        record.earliest = earliest;
      } else if (earliest === from) {
        record.earliest = undefined;
      }
      // A card that stays where it is still comes before the attempts on it.
      if (at > exactFrom || spanTypes.includes(type)) {
        this.put({ ...item, record, restamped: true });
      }
    }
  }

  /**
   * Makes room by dropping the oldest games' snapshots. Outbox items are never dropped.
   * @param {{game: string}[]} inUse
   */
  prune(inUse) {
    const lastUse = (/** @type {Snapshot} */ snapshot) => snapshot.records.at(-1)?.at ?? 0;
    const kept = [this, ...inUse].map(({ game }) => game);
    const others = this.storage.list("notebook:").filter(({ game }) => !kept.includes(game.id));
    for (const old of others.sort((a, b) => lastUse(b) - lastUse(a)).slice(snapshotsKept)) {
      this.storage.remove(`notebook:${old.game.id}:${old.station}`);
    }
  }

  /** @param {OutboxItem} item */
  put(item) {
    this.storage.set(this.#itemKey(item), item);
  }

  #outboxPrefix() {
    return `slip:${this.keyName}:`;
  }

  /** @param {OutboxItem} item */
  #itemKey(item) {
    return `${this.#outboxPrefix()}${item.game}:${item.record.id}`;
  }
}
