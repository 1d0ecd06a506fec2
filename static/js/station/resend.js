// After a restore the server may lack records of any game that this phone has served, also a game with another key.
// The phone compares its snapshots with the server's once in each epoch of camp time, because every restore begins
// a new epoch.

/** @import { Snapshot } from "../types.js" */
/** @import { Sync } from "./sync.js" */
/** @import { Storage } from "./storage.js" */

import { request } from "../server.js";
import { LocalLog } from "./local-log.js";

/**
 * Sends what the server lacks. What a poor connection cuts short is taken up at the next call.
 * @param {Sync} sync
 * @param {string} epoch the server's
 * @param {Snapshot[]} compared the snapshots that have just come in that epoch
 */
export async function resendMissing(sync, epoch, compared) {
  const { storage, time, device } = sync.station;
  if (storage.get("refilled") === epoch) {
    return;
  }
  for (const { key, as, log } of storedLogs(storage)) {
    const isCompared = compared.some(({ game, station }) => log.holds({ game: game.id, station }));
    if (isCompared && key === sync.station.credentials.key) {
      continue;
    }
    const estimate = time.estimate();
    const body = { device, ...estimate, standIn: { game: log.game, as } };
    const answer = await request("/api/join", { key, body });
    if ([401, 404].includes(answer.status)) {
      continue;
    }
    if (answer.status === 200) {
      sync.restamp(time.measure(answer.body.time, estimate.now));
    } else if (answer.status !== 403) {
      return;
    }
    // The key may have been given another station in that game, or none.
    if (answer.body.notebook?.station === log.station) {
      log.mergeSnapshot(answer.body.notebook, true);
    } else {
      log.resendOwn(device);
    }
    log.retryMissingGames();
    if (!(await sync.sendAll(log, { key, as }))) {
      return;
    }
  }
  storage.set("refilled", epoch);
}

/**
 * Each game that this phone has a snapshot of, with each key that it has used for that station.
 * @param {Storage} storage
 */
function storedLogs(storage) {
  const logs = storage.list("notebook:").map(({ game, station }) => new LocalLog(storage, game.id, station));
  /** @type {Map<string, {key: string, as: string, log: LocalLog}>} */
  const found = new Map();
  for (const name of storage.keys("pass:")) {
    const [, key, as] = /^pass:(.*):[^:]*:([^:]*)$/.exec(name) ?? [];
    const { game, station } = storage.get(name);
    const keyName = logs.find((log) => log.holds({ game, station }))?.keyName;
    for (const log of logs.filter((other) => other.keyName === keyName)) {
      found.set([key, log.game, log.station].join(), { key, as: as && log.station, log });
    }
  }
  return found.values();
}
