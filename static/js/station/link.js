// A station's contact with the server: joining, the live connection, and sending what waits.

/** @import { Leap } from "../camptime.js" */
/** @import { Station } from "./station.js" */
/** @import { Journal, Slip } from "./journal.js" */

import { Live, pause, request } from "../server.js";
import { refill } from "./refill.js";

const batchSize = 500;
/** Statuses of a whole batch that sending it again would not change, as when its game is deleted. */
const finalRefusals = [400, 403, 404, 413];

export class Link {
  /** @type {"joining" | "live" | "lost" | "replaced"} */
  state = "joining";
  /** The server is there but cannot save. */
  serverFull = false;
  /** The address of a newer page, or of one in another language, once the browser has it. */
  newPage = "";
  sending = false;
  sendAgain = false;
  refilling = false;
  /** @type {Live | undefined} */
  live;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
  }

  async run() {
    document.addEventListener("visibilitychange", () => this.live?.beat());
    for (;;) {
      if (await this.join()) {
        await this.follow();
      } else {
        await pause(2000);
      }
    }
  }

  /** Asks again which game and page are current. */
  rejoin() {
    this.live?.close();
  }

  async join() {
    const { pass, time } = this.station;
    const reckoning = time.reckoning();
    const body = { ...this.report(), ...reckoning, standIn: pass.as && { game: pass.game, as: pass.as } };
    const answer = await request("/api/join", { key: pass.key, body });
    if (answer.status !== 200) {
      this.setState([401, 404].includes(answer.status) ? "replaced" : "lost");
      if (this.state === "replaced") {
        // A restore may have taken this game away, and set an earlier one back.
        this.refill((await request("/api/time")).body?.epoch);
      }
      return false;
    }
    this.correct(time.measure(answer.body.time, reckoning.now));
    this.state = "live";
    this.station.receive(answer.body.notebook, true);
    this.station.journal?.retryMissingGames();
    this.considerPage(answer.body.page);
    this.send();
    this.refill(answer.body.time.epoch);
    return true;
  }

  async follow() {
    const { pass, time, journal } = this.station;
    const path = `/api/games/${journal?.game}/live?page=station${pass.as ? `&as=${pass.as}` : ""}`;
    let heard = false;
    this.live = new Live(path, pass.key, {
      time,
      report: () => this.report(),
      onBeat: (leap) => {
        heard = true;
        this.correct(leap);
        this.send();
        this.refill(time.epoch);
      },
      onMessage: (notebook) => {
        this.station.receive(notebook, false);
        if (notebook.game.next && !pass.as) {
          this.rejoin();
        }
      },
    });
    await this.live.closed;
    // Where only the live connection is refused, joining again and again does its work.
    if (heard) {
      this.setState("lost");
    } else {
      await pause(1000);
    }
  }

  report() {
    const { device, journal, storage } = this.station;
    return {
      device,
      game: journal?.game,
      waiting: journal?.slips("waiting").length,
      stored: storage.durable,
    };
  }

  /** @param {Leap} [leap] */
  correct(leap) {
    if (leap) {
      this.station.journal?.restamp(leap, this.station.time.now());
    }
  }

  /** @param {string} page the address at which the server would have this station now */
  async considerPage(page) {
    const { pass, storage } = this.station;
    const { key, as } = pass;
    if (!as) {
      // With these, /join finds its way back to this page without the server.
      const name = key.toUpperCase().replace(/[ -]/g, "");
      storage.set(`page:${name}`, location.pathname + new URL(page, location.href).hash);
      storage.set("key", key);
    }
    if (!page.startsWith(`${location.pathname}#`) && (await storePage(page))) {
      this.newPage = page;
      this.station.changed();
    }
  }

  /** @param {string} [epoch] */
  async refill(epoch) {
    if (epoch && !this.refilling) {
      this.refilling = true;
      await refill(this, epoch).finally(() => {
        this.refilling = false;
      });
    }
  }

  /** Sends what waits at this station, one request at a time. */
  async send() {
    if (this.sending) {
      this.sendAgain = true;
      return;
    }
    this.sending = true;
    const { journal, pass } = this.station;
    if (journal && this.state === "live") {
      await this.sendAll(journal, pass.key);
    }
    this.sending = false;
    if (this.sendAgain) {
      this.sendAgain = false;
      this.send();
    }
  }

  /**
   * Stops at a batch that fails, so that later records never overtake it.
   * @param {Journal} journal
   * @param {string} key
   * @returns {Promise<boolean>} whether the server has judged all that waited
   */
  async sendAll(journal, key) {
    let waiting = journal.slips("waiting");
    while (waiting.length > 0) {
      const batch = waiting.filter((slip) => slip.game === waiting[0].game).slice(0, batchSize);
      waiting = waiting.filter((slip) => !batch.includes(slip));
      if (this.station.time.disputed || !(await this.sendBatch(journal, key, batch))) {
        return false;
      }
    }
    return true;
  }

  /**
   * @param {Journal} journal
   * @param {string} key
   * @param {Slip[]} batch
   */
  async sendBatch(journal, key, batch) {
    const { device } = this.station;
    const records = batch.map(({ record }) => ({ ...record, sender: undefined, device: undefined }));
    const path = `/api/games/${batch[0].game}/records`;
    const { status, body } = await request(path, { key, device, body: { records }, within: 10000 });
    this.serverFull = status === 503;
    const judged = status === 200 || (finalRefusals.includes(status) && body.error !== undefined);
    if (judged) {
      for (const [index, slip] of batch.entries()) {
        journal.settle(slip, body.results?.[index] ?? body);
      }
      if (journal.slips("waiting").length === 0) {
        this.live?.beat();
      }
    }
    this.station.changed();
    return judged;
  }

  /** @param {Link["state"]} state */
  setState(state) {
    this.state = state;
    this.station.changed();
  }
}

/**
 * Fetches a page and all that it loads into the browser's cache, so that moving to it cannot strand
 * the leader at the edge of the Wi-Fi.
 * @param {string} address
 */
async function storePage(address) {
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
