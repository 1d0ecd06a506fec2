// The device's reckoning of camp time: its own clock plus the offset measured at the last contact.
// performance.now() cannot serve, because it stops while a phone sleeps.

/** @import { Time } from "./types.js" */

const storageKey = "campref:time";
const tolerance = 2000;

export class CampTime {
  offset = 0;
  epoch = "";
  lastStamp = 0;
  lastReading = { wall: Date.now(), steady: performance.now() };

  /** @param {boolean} reports A page without a key cannot report, so it keeps nothing. */
  constructor(reports) {
    this.reports = reports;
    try {
      Object.assign(this, reports && JSON.parse(localStorage.getItem(storageKey) ?? "{}"));
    } catch {
      // Storage is forbidden, so the first contact measures afresh.
    }
  }

  now() {
    const reading = { wall: Date.now(), steady: performance.now() };
    const setBack = reading.steady - this.lastReading.steady - (reading.wall - this.lastReading.wall);
    this.lastReading = reading;
    // Sleep only ever puts the wall clock ahead, so falling behind means that it was set.
    if (setBack > tolerance) {
      this.offset += Math.round(setBack);
      this.save();
    }
    return reading.wall + this.offset;
  }

  /** The present moment, never below the last stamp. */
  stamp() {
    this.lastStamp = Math.max(this.now(), this.lastStamp + 1);
    this.save();
    return this.lastStamp;
  }

  /** What the device tells the server before it measures. */
  reckoning() {
    return { epoch: this.epoch, now: this.now() };
  }

  /**
   * Takes the server's answer to a reckoning.
   * @param {Time} time
   * @param {number} askedAt the reckoning's own now
   * @returns {number} how far the device was ahead of a sure server, if that is more than noise
   */
  measure(time, askedAt) {
    const keptCounting = this.reports && this.epoch !== "" && this.epoch !== time.epoch;
    if (keptCounting && !time.sure) {
      return 0;
    }
    // The server read its clock between the question and the answer. If that fits, nothing is wrong.
    const answeredAt = this.now();
    const fits = askedAt <= time.now && time.now <= answeredAt;
    const ahead = fits ? 0 : Math.round((askedAt + answeredAt) / 2) - time.now;
    if (ahead !== 0 || this.epoch !== time.epoch) {
      this.offset -= ahead;
      this.epoch = time.epoch;
      if (this.lastStamp > this.now() + tolerance) {
        this.lastStamp = 0;
      }
      this.save();
    }
    return time.sure && askedAt - time.now > tolerance ? ahead : 0;
  }

  save() {
    const { offset, epoch, lastStamp } = this;
    try {
      if (this.reports) {
        localStorage.setItem(storageKey, JSON.stringify({ offset, epoch, lastStamp }));
      }
    } catch {
      // It holds for as long as the page is open.
    }
  }
}
