// Keeps a server-rendered page live: its regions, its clocks, and whether the server is there.

/** @import { CampTime } from "../camp-time.js" */

import { formatClock, readClock } from "../camp-time.js";
import { find, findAll, setText } from "../dom.js";
import { LiveConnection, pause, request } from "../server.js";
import { swapRegions } from "./regions.js";

export class LivePage {
  /** @type {LiveConnection | undefined} */
  live;
  lost = false;
  keyReplaced = false;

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
  switchTo(path) {
    if (path !== this.path) {
      this.path = path;
      this.live?.close();
    }
  }

  async run() {
    for (;;) {
      const path = this.path;
      if (path) {
        this.live = new LiveConnection(path, this.key, {
          time: this.time,
          // A phone that is both the organiser's and a station's must not confirm its own step of camp time.
          report: () => ({ device: this.time.device }),
          onMessage: (message) => this.show(message),
        });
        await this.live.closed;
      }
      if (path === this.path) {
        this.setLost(path !== "");
        await Promise.all([path && this.key && this.checkKey(), pause(1000)]);
      }
    }
  }

  /** A browser does not say why a live connection was refused, so this method asks with a plain request. */
  async checkKey() {
    const { status } = await request(this.path.replace(/\/live\b.*/, "/standings"), { key: this.key });
    this.keyReplaced = status === 401;
    this.setLost(true);
    // A fresh page says that the game is gone, or has the new key if this browser was given the key.
    if (status === 404 || (this.keyReplaced && (await fetch(location.href).catch(() => undefined))?.ok)) {
      location.reload();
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
    this.keyReplaced &&= lost;
    find("#lost").hidden = !lost || this.keyReplaced;
    document.querySelector("#key-replaced")?.toggleAttribute("hidden", !this.keyReplaced);
  }

  drawTimes() {
    if (!this.time.epoch) {
      return;
    }
    const now = this.time.now();
    for (const element of findAll("[data-clock]")) {
      const clock = JSON.parse(element.dataset.clock ?? "");
      if (now < clock.startsAt) {
        setText(element, formatClock(clock.startsAt - now + 999));
        continue;
      }
      const reading = Math.min(readClock(clock, now), clock.length || Number.POSITIVE_INFINITY);
      setText(element, (this.lost && clock.state === "running" ? "≈" : "") + formatClock(reading));
    }
    for (const element of findAll("[data-since]")) {
      setText(element, formatClock(Math.max(0, now - Number(element.dataset.since))));
    }
  }
}
