// A station's contact with the server: joining, the live connection, and sending what waits.

/** @import { Leap } from "../camptime.js" */
/** @import { Station } from "./station.js" */
/** @import { Slip } from "./journal.js" */

import { Live, pause, request } from "../server.js";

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
      return false;
    }
    this.correct(time.measure(answer.body.time, reckoning.now));
    this.state = "live";
    this.station.receive(answer.body.notebook, true);
    this.station.journal?.retryMissingGames();
    this.considerPage(answer.body.page);
    this.send();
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

  /** Sends what waits, in order, one request at a time. */
  async send() {
    if (this.sending) {
      this.sendAgain = true;
      return;
    }
    this.sending = true;
    let waiting = this.station.journal?.slips("waiting") ?? [];
    while (waiting.length > 0 && this.state === "live" && !this.station.time.disputed) {
      const batch = waiting.filter((slip) => slip.game === waiting[0].game).slice(0, batchSize);
      waiting = waiting.filter((slip) => !batch.includes(slip));
      await this.sendBatch(batch);
    }
    this.sending = false;
    if (this.sendAgain) {
      this.sendAgain = false;
      this.send();
    }
  }

  /** @param {Slip[]} batch */
  async sendBatch(batch) {
    const { pass, device, journal } = this.station;
    const records = batch.map(({ record }) => ({ ...record, sender: undefined, device: undefined }));
    const path = `/api/games/${batch[0].game}/records`;
    const { status, body } = await request(path, { key: pass.key, device, body: { records }, within: 10000 });
    this.serverFull = status === 503;
    if (status === 200 || (finalRefusals.includes(status) && body.error)) {
      for (const [index, slip] of batch.entries()) {
        journal?.settle(slip, body.results?.[index] ?? body);
      }
      if (journal?.slips("waiting").length === 0) {
        this.live?.beat();
      }
    }
    this.station.changed();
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
