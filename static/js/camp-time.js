// The device's estimate of camp time: its own clock plus the offset measured at the last contact.
// performance.now() cannot serve, because it stops while a phone sleeps. The game clock is read from the estimate.

/** @import { Storage } from "./station/storage.js" */
/** @import { Clock, Time } from "./types.js" */

const storageKey = "campref:time";
const tolerance = 2000;
const jumpsKept = 100;

/**
 * @typedef {object} ClockJump The estimate went ahead, or fell behind.
 * @property {number} by negative if the estimate fell behind
 * @property {number} from no stamp up to this moment is wrong
 * @property {number} [exactFrom] given if the estimate fell behind: every later stamp is wrong by exactly `by`
 */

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
  /** Whether the server was sure of the time at the last contact. */
  sure = false;
  /** The wall clock when a page last saw it. */
  wall = 0;
  /**
   * The first and last time since the last contact that a page was opened. No page watched the clock just before.
   * Once the clock is found to have been set back, only such openings count.
   * @type {{first: number, last: number, setBack: boolean} | null}
   */
  opened = null;
  /** This browser's id, if it has ever been a station. @type {string | undefined} */
  device;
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
   * Saves the estimate in the same storage as a station's records, so that the estimate lasts as long as the
   * records.
   * @param {Storage} storage
   */
  persistIn(storage) {
    this.storage = storage;
    Object.assign(this, storage.get("time"));
    this.#noteOpening();
    // Another tab may have stored a better estimate, so only the reading is replaced.
    document.addEventListener("visibilitychange", () => {
      this.now();
      storage.set("time", { ...storage.get("time"), wall: Date.now() });
    });
  }

  /** A clock that was set back while no page was open goes on from where it was last seen. */
  #noteOpening() {
    const lost = this.wall - Date.now();
    const setBack = lost > tolerance;
    if (setBack) {
      this.offset += lost;
    }
    const { opened } = this;
    if (setBack || !opened?.setBack) {
      const last = Math.max(this.now() - 1, this.lastStamp);
      this.opened = { first: opened?.setBack === setBack ? opened.first : last, last, setBack };
    }
    this.save();
  }

  /** The last moment that the device can vouch for, if its clock has been set back since by an unknown amount. */
  get doubtedSince() {
    return this.opened?.setBack ? this.opened.first : undefined;
  }

  now() {
    const reading = { wall: Date.now(), steady: performance.now() };
    const setBack = reading.steady - this.lastReading.steady - (reading.wall - this.lastReading.wall);
    const before = this.lastReading.wall + this.offset;
    this.lastReading = reading;
    // Sleep only ever puts the wall clock ahead, so falling behind means that the clock was set.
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
   * @returns {ClockJump | undefined} what put the device out of step with a server that knows better
   */
  measure(time, askedAt) {
    const keptCounting = this.reports && this.epoch !== "" && this.epoch !== time.epoch;
    // A server that is unsure and holds no step has ignored the estimate as absurd.
    this.disputed = keptCounting && !time.sure && Boolean(time.held);
    this.measured = !this.disputed;
    if (this.disputed) {
      return undefined;
    }
    // The server read its clock between the question and the answer. If its reading fits, the estimate is right.
    const answeredAt = this.now();
    const fits = askedAt <= time.now && time.now <= answeredAt;
    const ahead = fits ? 0 : Math.round((askedAt + answeredAt) / 2) - time.now;
    const seen = this.leaps.find((jump) => Math.abs(jump.by - ahead) < tolerance);
    const lag = this.#lagBehind(time, ahead);
    const changed = this.epoch !== time.epoch || this.sure !== time.sure;
    if (ahead !== 0 || changed || this.opened || this.leaps.length > 0) {
      this.leaps = [];
      this.opened = null;
      this.sure = time.sure;
      this.offset -= ahead;
      this.epoch = time.epoch;
      if (this.lastStamp > this.now() + tolerance) {
        this.lastStamp = 0;
      }
      this.save();
    }
    // Of a jump that the page did not see, only the stamps in the future are known to be wrong.
    const jump = { by: ahead, from: seen?.from ?? this.now() };
    return (time.sure || keptCounting) && askedAt - time.now > tolerance ? jump : lag;
  }

  /**
   * How far the clock was set back while no page was open.
   * @param {Time} time
   * @param {number} ahead
   * @returns {ClockJump | undefined}
   */
  #lagBehind(time, ahead) {
    const { opened } = this;
    // Otherwise camp time itself may have moved.
    const steady = this.sure && time.sure && this.epoch === time.epoch;
    if (!opened || !(opened.setBack || (steady && -ahead > tolerance))) {
      return undefined;
    }
    const exactFrom = time.sure ? opened.last : Number.POSITIVE_INFINITY;
    return { by: Math.min(ahead, 0), from: opened.first, exactFrom };
  }

  save() {
    const { offset, epoch, lastStamp, leaps, sure, opened } = this;
    const device = this.storage?.get("device") ?? this.device;
    const state = { offset, epoch, lastStamp, leaps, sure, opened, device, wall: Date.now() };
    this.storage?.set("time", state);
    try {
      if (this.reports) {
        localStorage.setItem(storageKey, JSON.stringify(state));
      }
    } catch {
      // The estimate then lasts only while the page is open.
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
