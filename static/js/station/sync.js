// A station's contact with the server: joining, the live connection, and sending what waits.

/** @import { ClockJump } from "../camp-time.js" */
/** @import { Listener } from "../server.js" */
/** @import { Snapshot } from "../types.js" */
/** @import { Station } from "./station.js" */
/** @import { LocalLog, OutboxItem } from "./local-log.js" */

import { LiveConnection, nothingKept, pause, request } from "../server.js";
import { offersIn } from "./destinations.js";
import { renewPreviousGame } from "./previous-game.js";
import { resendMissing } from "./resend.js";

const batchSize = 500;
/** How often a leader's page renews what it has stored ahead for their other pages. */
const renewOtherEvery = 20000;
/** Statuses of a whole batch that sending it again would not change, as when its game is deleted. */
const finalRefusals = [400, 403, 404, 413];

export class Sync {
  /** @type {"joining" | "live" | "lost" | "replaced"} */
  state = "joining";
  /** The server is there but cannot save. */
  serverFull = false;
  /** What the snapshot said, at the last join, of where the key leads. @type {string | undefined} */
  assignment;
  /** The later game that this page has already asked about. That game may have no station for this key. */
  askedAbout = "";
  /** When to renew the other pages' snapshots, by performance.now. */
  renewAt = Number.POSITIVE_INFINITY;
  sending = false;
  sendAgain = false;
  resending = false;
  /** The page has closed its live connection itself, so contact is not lost. */
  rejoining = false;
  /** @type {LiveConnection | undefined} */
  live;
  /** The answer to the last join. With it, a phone that comes back into range is sent only what it missed. */
  kept = nothingKept;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
  }

  async run() {
    document.addEventListener("visibilitychange", () => this.live?.sendHeartbeat());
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
    this.rejoining = true;
    this.live?.close();
  }

  async join() {
    const { credentials, time } = this.station;
    const estimate = time.estimate();
    const body = {
      ...this.report(),
      ...estimate,
      standIn: credentials.as && { game: credentials.game, as: credentials.as },
    };
    const answer = await this.#askToJoin(body);
    if (answer.status !== 200) {
      this.#setState([401, 404].includes(answer.status) ? "replaced" : "lost");
      if (this.state === "replaced") {
        await this.#deliverWithoutStation(answer.status === 404);
      }
      return false;
    }
    this.restamp(time.measure(answer.body.time, estimate.now));
    if (answer.body.runnerKey) {
      this.station.storage.set(`runner:${credentials.key}`, answer.body.runnerKey);
    }
    this.state = "live";
    this.station.onJoin(answer.body);
    const offers = offersIn(answer.body);
    for (const { notebook } of offers) {
      this.station.receive(notebook, true);
    }
    this.assignment = answer.body.notebook.assignment;
    this.renewAt = offers.length > 1 ? performance.now() + renewOtherEvery : Number.POSITIVE_INFINITY;
    this.station.destinations.update(answer.body);
    this.station.log?.retryMissingGames();
    this.send();
    this.#resendMissing(
      answer.body.time.epoch,
      offers.map(({ notebook }) => notebook),
    );
    return true;
  }

  /** @param {object} body */
  async #askToJoin(body) {
    const { credentials, device } = this.station;
    const has = this.kept;
    const answer = await request(`/api/join?have=${has.tag}`, { key: credentials.key, device, has, body });
    this.kept = answer.kept ?? this.kept;
    return answer;
  }

  /**
   * A key whose station has gone to someone else still delivers what it wrote there. And a restore may have taken
   * this game away, and set an earlier game back.
   * @param {boolean} keyIsKnown
   */
  async #deliverWithoutStation(keyIsKnown) {
    const { credentials, time, log } = this.station;
    const askedAt = time.now();
    const { status, body } = await request("/api/time");
    if (status === 200 && keyIsKnown && log?.outbox("waiting").length) {
      this.restamp(time.measure(body, askedAt));
      await this.sendAll(log, credentials);
    }
    this.#resendMissing(body?.epoch);
  }

  async follow() {
    const { credentials, time, log } = this.station;
    const path = `/api/games/${log?.game}/live?page=station&as=${credentials.as ?? ""}&have=${this.kept.tag}`;
    let heard = false;
    this.rejoining = false;
    /** @type {Listener} */
    const listener = {
      time,
      report: () => this.report(),
      onHeartbeat: (jump) => {
        heard = true;
        this.restamp(jump);
        this.send();
        this.#resendMissing(time.epoch);
        this.#renewOther();
        renewPreviousGame(this.station);
      },
      onMessage: (snapshot) => {
        this.station.receive(snapshot, false);
        const { next = this.askedAbout } = snapshot.game;
        if (!credentials.as && (next !== this.askedAbout || snapshot.assignment !== this.assignment)) {
          this.askedAbout = next;
          this.rejoin();
        }
      },
    };
    this.live = new LiveConnection(path, credentials.key, listener, this.kept);
    await this.live.closed;
    // If only the live connection is refused, repeated joins keep the page up to date.
    if (!heard) {
      await pause(1000);
    } else if (!this.rejoining) {
      this.#setState("lost");
    }
  }

  report() {
    const { device, log, storage, destinations } = this.station;
    return {
      ...this.station.describePhone(),
      device,
      game: log?.game,
      waiting: log?.outbox("waiting").length,
      refused: log?.outbox("refused").length,
      ahead: destinations.storedAhead(),
      stored: storage.durable,
      plan: log?.snapshot?.clock?.startsAt,
    };
  }

  /** @param {ClockJump} [jump] */
  restamp(jump) {
    if (jump?.exactFrom !== undefined) {
      this.station.log?.restampForward(jump, jump.exactFrom);
    } else if (jump) {
      this.station.log?.restamp(jump, this.station.time.now());
    }
  }

  /** The live connection brings only this page's snapshots. */
  async #renewOther() {
    if (performance.now() < this.renewAt) {
      return;
    }
    this.renewAt = performance.now() + renewOtherEvery;
    const { live, station } = this;
    const { status, body } = await this.#askToJoin({});
    // A join since then has had a later answer.
    if (status === 200 && !live?.ended) {
      for (const { notebook } of offersIn(body)) {
        if (!station.log?.holds({ game: notebook.game.id, station: notebook.station })) {
          station.receive(notebook, false);
        }
      }
      station.destinations.update(body);
      this.send();
    }
  }

  /**
   * @param {string} [epoch]
   * @param {Snapshot[]} [compared]
   */
  async #resendMissing(epoch, compared = []) {
    if (epoch && !this.resending) {
      this.resending = true;
      await resendMissing(this, epoch, compared).finally(() => {
        this.resending = false;
      });
    }
  }

  /** Sends what waits at this station, one request at a time. */
  async send() {
    this.station.noteWhatWaitsBefore(this.station.destinations.wanted());
    if (this.sending) {
      this.sendAgain = true;
      return;
    }
    this.sending = true;
    const { log, credentials } = this.station;
    if (log && this.state === "live") {
      await this.sendAll(log, credentials);
    }
    this.sending = false;
    if (this.sendAgain) {
      this.sendAgain = false;
      this.send();
    }
  }

  /**
   * Stops at a batch that fails, so that later records never overtake it.
   * @param {LocalLog} log
   * @param {{key: string, as?: string}} sender
   * @returns {Promise<boolean>} whether the server has stored or refused all that waited
   */
  async sendAll(log, sender) {
    let waiting = log.outbox("waiting");
    while (waiting.length > 0) {
      const batch = waiting.filter((item) => item.game === waiting[0].game).slice(0, batchSize);
      waiting = waiting.filter((item) => !batch.includes(item));
      if (this.station.time.disputed || !(await this.#sendBatch(log, sender, batch))) {
        return false;
      }
    }
    return true;
  }

  /**
   * @param {LocalLog} log
   * @param {{key: string, as?: string}} sender
   * @param {OutboxItem[]} batch
   */
  async #sendBatch(log, { key, as }, batch) {
    const { device } = this.station;
    const records = batch.map((item) => ({
      ...item.record,
      ...(as ? log.standInFields(item) : {}),
      sender: undefined,
      device: undefined,
    }));
    const path = `/api/games/${batch[0].game}/records`;
    const { status, body } = await request(path, { key, device, body: { records }, within: 10000 });
    this.serverFull = status === 503;
    const judged = status === 200 || (finalRefusals.includes(status) && body.error !== undefined);
    if (judged) {
      for (const [index, item] of batch.entries()) {
        log.applyResult(item, body.results?.[index] ?? body, body.former ?? []);
      }
      if (log.outbox("waiting").length === 0) {
        this.live?.sendHeartbeat();
      }
    }
    this.station.changed();
    return judged;
  }

  /** @param {Sync["state"]} state */
  #setState(state) {
    this.state = state;
    this.station.changed();
  }
}
