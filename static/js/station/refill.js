// After a restore the server may lack records of any game that this phone has served, also one with
// another key. The phone compares its notebooks with the server's once in each epoch of camp time,
// because every restore begins a new one.

/** @import { Link } from "./link.js" */
/** @import { Storage } from "./storage.js" */

import { request } from "../server.js";
import { Journal } from "./journal.js";

/**
 * Sends what the server lacks. What a poor connection cuts short is taken up at the next call.
 * @param {Link} link
 * @param {string} epoch the server's
 */
export async function refill(link, epoch) {
  const { storage, time, device } = link.station;
  if (storage.get("refilled") === epoch) {
    return;
  }
  for (const { key, as, journal } of held(storage)) {
    if (
      link.state === "live" &&
      journal.game === link.station.journal?.game &&
      key === link.station.pass.key
    ) {
      continue;
    }
    const reckoning = time.reckoning();
    const body = { device, ...reckoning, standIn: { game: journal.game, as } };
    const answer = await request("/api/join", { key, body });
    if ([401, 403, 404].includes(answer.status)) {
      continue;
    }
    if (answer.status !== 200) {
      return;
    }
    link.correct(time.measure(answer.body.time, reckoning.now));
    journal.absorb(answer.body.notebook, true);
    journal.retryMissingGames();
    if (!(await link.sendAll(journal, key))) {
      return;
    }
  }
  storage.set("refilled", epoch);
}

/**
 * Each game that this phone has a notebook of, with each key that it has used for that station.
 * @param {Storage} storage
 */
function held(storage) {
  const notebooks = storage.list("notebook:");
  return storage.keys("pass:").flatMap((name) => {
    const [, key, as] = /^pass:(.*):[^:]*:([^:]*)$/.exec(name) ?? [];
    const { game, station } = storage.get(name);
    const crew = new Journal(storage, game, station).notebook?.game.crew;
    return notebooks
      .filter((notebook) => notebook.game.crew === crew && notebook.station === station)
      .map((notebook) => ({ key, as, journal: new Journal(storage, notebook.game.id, station) }));
  });
}
