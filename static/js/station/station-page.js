// The class that a game's station page extends. It brings writing, undo and the rights to correct.

/** @import { Clock, Draft, Entry, Snapshot } from "../types.js" */
/** @import { Choice } from "./dialog.js" */
/** @import { LocalLog, OutboxItem } from "./local-log.js" */
/** @import { Station } from "./station.js" */

import { formatClock, readClock } from "../camp-time.js";
import { t } from "../messages.js";
import { randomId } from "../server.js";
import { applyCorrections, correctedByOrganiser, lockMessage, subjectOf, voidsOf } from "./corrections.js";

/**
 * @typedef {Choice<() => Promise<Draft[] | undefined>>} Correction Its function asks the leader for the new
 * values.
 */
/** @typedef {Choice<() => void>} MenuItem */

/** Starts the ids of a step that undoes another. Undo skips such steps, so a second Undo goes further back. */
const undoPrefix = "undo_";

/**
 * One game at one station. A subclass overrides draw and describe, and any of the methods after them.
 * @template {Snapshot} [GameSnapshot=Snapshot]
 */
export class StationPage {
  /**
   * @param {Station} station
   * @param {LocalLog} log
   */
  constructor(station, log) {
    this.station = station;
    this.log = log;
  }

  get snapshot() {
    return /** @type {GameSnapshot} */ (this.log.snapshot);
  }

  /**
   * When the leader heard the game start, on a phone that had no word of the start.
   * @returns {number | undefined}
   */
  get whistle() {
    return this.station.storage.get(`whistle:${this.log.game}`);
  }

  set whistle(moment) {
    const key = `whistle:${this.log.game}`;
    moment === undefined ? this.station.storage.remove(key) : this.station.storage.set(key, moment);
  }

  /**
   * The clock to show. Which play counts goes by the snapshot's clock, which knows nothing of the leader's whistle.
   * @returns {Clock | undefined}
   */
  get clock() {
    const { clock } = this.snapshot;
    const from = this.whistle;
    return clock?.state === "ready" && from !== undefined
      ? { ...clock, state: "running", startsAt: undefined, runs: [{ from, to: null }] }
      : clock;
  }

  /** Every record in order of arrival, with its corrections applied. */
  entries() {
    return applyCorrections(this.log.records());
  }

  /**
   * Stores the records of one step, and returns the first.
   * @param {Draft[]} drafts
   * @param {string} [step]
   */
  write(drafts, step) {
    return this.station.write(this.log, drafts, step)[0];
  }

  /**
   * @param {Entry} entry
   * @returns {string | undefined} the id of a message that says why, if this page may not change the entry
   */
  locked(entry, entries = this.entries()) {
    return this.lockOn(subjectOf(entries, entry), entries);
  }

  /**
   * What `locked` says of a record that is not itself a correction.
   * @param {Entry} subject
   * @param {Entry[]} entries
   */
  lockOn(subject, entries) {
    const { credentials, rules } = this.station;
    const takenOver = correctedByOrganiser(entries, subject) ? "say.station.takenOver" : undefined;
    return credentials.as ? undefined : (lockMessage(rules, subject) ?? takenOver);
  }

  /** The records that Undo would take back: this device's latest step that is in force, unless it is locked. */
  undoable() {
    const entries = this.entries();
    const own = entries.filter(
      (entry) => entry.device === this.station.device && !entry.void && !entry.id.startsWith(undoPrefix),
    );
    const [step] = own.at(-1)?.id.split("-") ?? [];
    const records = own.filter((entry) => entry.id.startsWith(`${step}-`));
    return records.some((entry) => this.locked(entry, entries)) ? [] : records;
  }

  undo() {
    this.saveCorrection(voidsOf(this.undoable()), undoPrefix + randomId());
  }

  /** Called after every change. */
  draw() {}

  /** Called four times a second, for what changes with the time alone. */
  tick() {}

  /** Whether the screen must stay on. */
  needsScreen() {
    return Boolean(this.clock) && !["ready", "ended"].includes(document.body.dataset.stage ?? "");
  }

  /** @param {Entry} entry */
  describe(entry) {
    return entry.type;
  }

  /**
   * A remark on an entry in the history, or "".
   * @param {Entry} _entry
   */
  noteOn(_entry) {
    return "";
  }

  /**
   * When an entry happened: its stamp, or the middle of its span.
   * @param {Entry} entry
   */
  timeOf({ at, earliest = at }) {
    return earliest < at ? `≈${this.formatTime((earliest + at) / 2)}` : this.formatTime(at);
  }

  /**
   * The reading of the game's clock, or the day and the time if the clock may have been set going unheard.
   * @param {number} moment in camp time
   */
  formatTime(moment) {
    const { clock } = this;
    const unknown =
      this.snapshot.clock?.state === "ready"
        ? !clock?.runs.some(({ from }) => from <= moment)
        : clock?.state === "paused" && clock.runs.every(({ to }) => to !== null && to < moment);
    return clock && !unknown ? formatClock(readClock(clock, moment)) : this.timeOfDay(moment);
  }

  /**
   * The organiser's day and time, or this phone's until the server knows theirs.
   * @param {number} moment in camp time
   */
  timeOfDay(moment) {
    const period = this.snapshot.calendar?.reduce((found, later) => (later.from <= moment ? later : found));
    const local = new Date(moment + (period?.offset ?? -this.station.time.offset));
    return local.toLocaleString(document.documentElement.lang, {
      timeZone: period && "UTC",
      weekday: "short",
      hour: "numeric",
      minute: "2-digit",
      hourCycle: "h23",
    });
  }

  /**
   * The corrections that the history offers for an entry, besides removing it.
   * @param {Entry} _entry
   * @returns {Correction[]}
   */
  corrections(_entry) {
    return [];
  }

  /**
   * @param {Draft[]} drafts
   * @param {string} [undoStep] given if the correction is an Undo
   */
  saveCorrection(drafts, undoStep) {
    this.write(drafts, undoStep);
    this.station.changed();
  }

  /** @returns {{label: string, run: () => void} | undefined} what is left to do when time is up */
  closingStep() {
    return undefined;
  }

  /**
   * What the page says out of range, unless there is advice to give.
   * @param {number} _since the last contact, to within a minute
   * @param {OutboxItem[]} _waiting
   */
  lostLine(_since, _waiting) {
    return t("say.station.lost");
  }

  /** Offers to move what was entered into the previous game by mistake. */
  askAboutMisplaced() {}

  /** @returns {MenuItem[]} the page's own items in the menu */
  menuItems() {
    return [];
  }
}
