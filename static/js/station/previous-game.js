// The game that a phone was still writing to when its key had moved on to the next.

/** @import { Entry } from "../types.js" */
/** @import { Station } from "./station.js" */

import { request } from "../server.js";
import { applyCorrections } from "./corrections.js";
import { LocalLog } from "./local-log.js";

/** @typedef {{game: string, station: string, waited: string[], renewed?: boolean}} PreviousGame */

/** @param {LocalLog} log */
const keyOf = (log) => `previous:${log.game}:${log.station}`;

/**
 * Notes which records still waited for the previous game.
 * @param {LocalLog} log of the next game
 * @param {{game: string, station: string} | undefined} last
 */
export function notePreviousGame(log, last) {
  if (!last || last.game === log.game) {
    return;
  }
  const previous = new LocalLog(log.storage, last.game, last.station);
  const waiting = previous.snapshot ? previous.outbox("waiting") : [];
  const waited = waiting.filter((item) => item.game === last.game).map((item) => item.record.id);
  if (waited.length > 0) {
    /** @type {PreviousGame | undefined} */
    const noted = log.storage.get(keyOf(log));
    const earlier = noted?.game === last.game ? noted.waited : [];
    log.storage.set(keyOf(log), { ...last, waited: [...new Set([...earlier, ...waited])] });
  }
}

/**
 * Fetches the previous game's snapshot once, for the end that the phone has missed.
 * @param {Station} station
 */
export async function renewPreviousGame(station) {
  const { log, storage, credentials } = station;
  /** @type {PreviousGame | undefined} */
  const previous = log && storage.get(keyOf(log));
  if (!log || !previous || previous.renewed) {
    return;
  }
  const standIn = { game: previous.game, as: "" };
  const { status, body } = await request("/api/join", { key: credentials.key, body: { standIn } });
  if (status === 200 && body.notebook.station === previous.station) {
    new LocalLog(storage, previous.game, previous.station).mergeSnapshot(body.notebook, false);
    storage.set(keyOf(log), { ...previous, renewed: true });
    station.changed();
  } else if (status >= 200 && status < 500) {
    forgetPreviousGame(log);
  }
}

/**
 * @param {LocalLog} log
 * @returns {{log: LocalLog, waited: Entry[]} | undefined} the previous game, and what waited for it and is in force
 */
export function previousGame(log) {
  /** @type {PreviousGame | undefined} */
  const noted = log.storage.get(keyOf(log));
  const previous = noted && new LocalLog(log.storage, noted.game, noted.station);
  if (!noted || !previous?.snapshot) {
    return undefined;
  }
  const ids = new Set(noted.waited);
  const waited = applyCorrections(previous.records()).filter((entry) => ids.has(entry.id) && !entry.void);
  return { log: previous, waited };
}

/** @param {LocalLog} log */
export function forgetPreviousGame(log) {
  log.storage.remove(keyOf(log));
}
