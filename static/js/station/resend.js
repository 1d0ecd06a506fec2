// After a restore the server may lack records of any game that this phone has served, also one with
// another key. The phone compares its snapshots with the server's once in each epoch of camp time,
// because every restore begins a new one.

/** @import { Sync } from "./sync.js" */
/** @import { Station } from "./station.js" */

import { request } from "../server.js";
import { LocalLog } from "./local-log.js";

/**
 * Sends what the server lacks. What a poor connection cuts short is taken up at the next call.
 * @param {Sync} sync
 * @param {string} epoch the server's
 */
export async function resendMissing(sync, epoch) {
  const { storage, time, device } = sync.station;
  if (storage.get("refilled") === epoch) {
    return;
  }
  for (const { key, as, log } of storedLogs(sync.station)) {
    if (
      sync.state === "live" &&
      log.game === sync.station.log?.game &&
      key === sync.station.credentials.key
    ) {
      continue;
    }
    const estimate = time.estimate();
    const body = { device, ...estimate, standIn: { game: log.game, as } };
    const answer = await request("/api/join", { key, body });
    if ([401, 403, 404].includes(answer.status)) {
      continue;
    }
    if (answer.status !== 200) {
      return;
    }
    sync.restamp(time.measure(answer.body.time, estimate.now));
    log.mergeSnapshot(answer.body.notebook, true);
    log.retryMissingGames();
    if (!(await sync.sendAll(log, key))) {
      return;
    }
  }
  storage.set("refilled", epoch);
}

/**
 * Each game that this phone has a snapshot of, with each key that it has used for that station.
 * @param {Station} owner
 */
function storedLogs(owner) {
  const { storage } = owner;
  const snapshots = storage.list("notebook:");
  return storage.keys("pass:").flatMap((name) => {
    const [, key, as] = /^pass:(.*):[^:]*:([^:]*)$/.exec(name) ?? [];
    const { game, station } = storage.get(name);
    const crew = new LocalLog(owner, game, station).snapshot?.game.crew;
    return snapshots
      .filter((snapshot) => snapshot.game.crew === crew && snapshot.station === station)
      .map((snapshot) => ({ key, as, log: new LocalLog(owner, snapshot.game.id, station) }));
  });
}
