// Keeps a server-rendered page live: its regions, its clocks, and whether the server is there.

/** @import { CampTime } from "../camptime.js" */

import { formatClock, readClock } from "../camptime.js";
import { find, findAll, write } from "../dom.js";
import { Live, pause } from "../server.js";
import { swapRegions } from "./regions.js";

export class Follower {
  /** @type {Live | undefined} */
  live;
  lost = false;

  /**
   * @param {CampTime} time
   * @param {string} [key]
   */
  constructor(time, key) {
    this.time = time;
    this.key = key;
    this.path = document.body.dataset.live ?? "";
    addEventListener("regions", () => this.drawTimes());
    setInterval(() => this.drawTimes(), 250);
    this.run();
  }

  /** @param {string} path the live address of another game, or "" for none */
  turnTo(path) {
    if (path !== this.path) {
      this.path = path;
      this.live?.close();
    }
  }

  async run() {
    for (;;) {
      const path = this.path;
      if (path) {
        this.live = new Live(path, this.key, { time: this.time, onMessage: (message) => this.show(message) });
        await this.live.closed;
      }
      if (path === this.path) {
        this.setLost(path !== "");
        await pause(1000);
      }
    }
  }

  /** @param {{build: string, regions: Record<string, string>}} message */
  show(message) {
    if (message.build !== document.body.dataset.build) {
      location.reload();
      return;
    }
    this.setLost(false);
    swapRegions(message.regions);
  }

  /** @param {boolean} lost */
  setLost(lost) {
    this.lost = lost;
    find("#lost").hidden = !lost;
  }

  drawTimes() {
    if (!this.time.epoch) {
      return;
    }
    const now = this.time.now();
    for (const element of findAll("[data-clock]")) {
      const clock = JSON.parse(element.dataset.clock ?? "");
      const reading = Math.min(readClock(clock, now), clock.length || Number.POSITIVE_INFINITY);
      write(element, (this.lost && clock.state === "running" ? "≈" : "") + formatClock(reading));
    }
    for (const element of findAll("[data-since]")) {
      write(element, formatClock(Math.max(0, now - Number(element.dataset.since))));
    }
  }
}
