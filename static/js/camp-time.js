// The device's estimate of camp time: its own clock plus the offset measured at the last contact.
// performance.now() cannot serve, because it stops while a phone sleeps. The game clock is read from it.

/** @import { Storage } from "./station/storage.js" */
/** @import { Clock, Time } from "./types.js" */

const storageKey = "campref:time";
const tolerance = 2000;
const jumpsKept = 100;

/** @typedef {{by: number, from: number}} ClockJump The estimate went ahead by so much, in stamps from then on. */

export class CampTime {
  offset = 0;
  epoch = "";
  lastStamp = 0;
  /** The server doubts this estimate and has asked the organiser, so its stamps may yet be moved. */
  disputed = false;
  /** Whether the offset was measured since this page was opened. A stored estimate may be from before a step of camp time. */
  measured = false;
  /** The clock jumps since the last contact. Only the server can tell a sleep from a clock that was set. @type {ClockJump[]} */
  leaps = [];
  /** @type {Storage | undefined} */
  storage;
  lastReading = { wall: Date.now(), steady: performance.now() };

  /** @param {boolean} reports false on a page without a key, which neither reports nor stores its time */
  constructor(reports) {
    this.reports = reports;
    try {
      Object.assign(this, reports && JSON.parse(localStorage.getItem(storageKey) ?? "{}"));
    } catch {
      // Storage is forbidden, so the first contact measures afresh.
    }
  }

  /**
   * Saves the estimate in the same storage as a station's records, so that it lasts as long as they do.
   * @param {Storage} storage
   */
  persistIn(storage) {
    this.storage = storage;
    Object.assign(this, storage.get("time"));
  }

  now() {
    const reading = { wall: Date.now(), steady: performance.now() };
    const setBack = reading.steady - this.lastReading.steady - (reading.wall - this.lastReading.wall);
    const before = this.lastReading.wall + this.offset;
    this.lastReading = reading;
    // Sleep only ever puts the wall clock ahead, so falling behind means that it was set.
    if (setBack > tolerance) {
      this.offset += Math.round(setBack);
      this.save();
    } else if (-setBack > tolerance) {
      this.leaps = [...this.leaps, { by: -setBack, from: Math.floor(before - setBack) }].slice(-jumpsKept);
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
  estimate() {
    return { epoch: this.epoch, now: this.now() };
  }

  /**
   * Takes the server's answer to an estimate.
   * @param {Time} time
   * @param {number} askedAt the estimate's own now
   * @returns {ClockJump | undefined} what put the device ahead of a server that knows better, if by more than noise
   */
  measure(time, askedAt) {
    const keptCounting = this.reports && this.epoch !== "" && this.epoch !== time.epoch;
    // A server that is unsure and holds no step has ignored the estimate as absurd.
    this.disputed = keptCounting && !time.sure && Boolean(time.held);
    this.measured = !this.disputed;
    if (this.disputed) {
      return undefined;
    }
    // The server read its clock between the question and the answer. If that fits, nothing is wrong.
    const answeredAt = this.now();
    const fits = askedAt <= time.now && time.now <= answeredAt;
    const ahead = fits ? 0 : Math.round((askedAt + answeredAt) / 2) - time.now;
    const seen = this.leaps.find((jump) => Math.abs(jump.by - ahead) < tolerance);
    if (ahead !== 0 || this.epoch !== time.epoch || this.leaps.length > 0) {
      this.leaps = [];
      this.offset -= ahead;
      this.epoch = time.epoch;
      if (this.lastStamp > this.now() + tolerance) {
        this.lastStamp = 0;
      }
      this.save();
    }
    // Of a jump that the page did not see, only the stamps in the future are known to be wrong.
    const jump = { by: ahead, from: seen?.from ?? this.now() };
    return (time.sure || keptCounting) && askedAt - time.now > tolerance ? jump : undefined;
  }

  save() {
    const { offset, epoch, lastStamp, leaps } = this;
    const state = { offset, epoch, lastStamp, leaps };
    this.storage?.set("time", state);
    try {
      if (this.reports) {
        localStorage.setItem(storageKey, JSON.stringify(state));
      }
    } catch {
      // It holds for as long as the page is open.
    }
  }
}

/**
 * Runs the game clock on the device, from the stretches that the server gave.
 * @param {Clock} clock
 * @param {number} moment in camp time
 */
export function readClock(clock, moment) {
  return clock.runs.reduce((sum, run) => sum + Math.max(0, Math.min(moment, run.to ?? moment) - run.from), 0);
}

/** @param {number} millis */
export function formatClock(millis) {
  const seconds = Math.floor(millis / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ value) => String(value % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}
