// A leader's points page: turns the leader's steps into records.

/** @import { Draft } from "../types.js" */
/** @import { OutboxItem } from "../station/local-log.js" */
/** @import { Mark, Round } from "./round.js" */
/** @import { Entrant, Entry, Snapshot } from "./types.js" */

import { fadeIn, find } from "../dom.js";
import { isolate, t } from "../messages.js";
import { randomId } from "../server.js";
import { subjectOf, voidsOf } from "../station/corrections.js";
import { catchBack, closeDialog } from "../station/dialog.js";
import { StationPage } from "../station/station-page.js";
import { Camp } from "./camp.js";
import { askForContest, contestPrefix } from "./contest.js";
import { correctionsOf } from "./corrections.js";
import { dayAt } from "./day.js";
import { drawRunningTimes } from "./entrant-keys.js";
import { place } from "./order.js";
import { Position } from "./position.js";
import { finish } from "./race.js";
import { isRace } from "./round.js";
import { enterScore } from "./score.js";
import { drawScreen, search } from "./screen.js";
import { activityNameOf, countsFor, summaryOf } from "./wording.js";

/** How many characters of names fit in the line that is shown out of range. */
const roomForNames = 40;

/** @extends {StationPage<Snapshot>} */
export class LeaderPage extends StationPage {
  /** As of the last change. */
  camp = this.#readCamp();
  position = new Position();
  /** What the last step did. */
  message = "";

  #readCamp() {
    return new Camp(this.snapshot, super.entries(), this.station.time.now());
  }

  /** A question about a round that closes goes with it: the answer would count for a day that is over. */
  #catchUp() {
    const before = this.camp;
    this.camp = this.#readCamp();
    if (this.position.followTheDay(before, this.camp)) {
      this.message = "";
      closeDialog();
    }
  }

  get day() {
    return this.position.dayIn(this.camp);
  }

  get round() {
    return this.position.roundIn(this.camp);
  }

  /**
   * A round as it is now. While a question is open, others' records come in and a day may end.
   * @param {Round} round
   */
  latest({ activity }) {
    return this.camp.round(activity, this.day);
  }

  /** Leaves out the activities that this phone only sent again after a restore. */
  entries() {
    const prefix = contestPrefix(this.log.station);
    return super.entries().filter(({ type, id }) => type !== "activity" || id.startsWith(prefix));
  }

  /**
   * Goes to a day's list, to an activity in it, or to a team's children in that.
   * @param {string} day
   */
  show(day, activity = "", team = 0) {
    this.position.moveTo(this.camp, day, activity, team);
    catchBack({ depth: () => this.position.depth, back: () => this.back() });
    search.value = "";
    this.showMessage("");
  }

  /** @param {Round} round */
  open({ day, activity }) {
    this.show(day, activity.id);
  }

  /** Goes from the children to the teams, from the teams to the list, and from an earlier day to today. */
  back() {
    const { round } = this;
    const { activity, team } = this.position;
    this.show(round ? this.day : this.camp.today, round && team ? activity : "");
  }

  /** @param {Entrant} entrant */
  tap(entrant) {
    const { round } = this;
    if (!round) {
      return;
    }
    this.position.lastStepAt = this.station.time.now();
    if (round.activity.typed) {
      place(this, round, entrant.team);
    } else if (round.activity.perChild && !entrant.child) {
      this.show(this.day, round.activity.id, entrant.team);
    } else {
      (isRace(round.activity) ? finish : enterScore)(this, round, entrant);
    }
  }

  async newContest() {
    const fields = await askForContest();
    if (fields) {
      const { prizes } = this.snapshot;
      const { id } = this.write(
        [{ type: "activity", ...fields, ...(prizes && { prizes }) }],
        contestPrefix(this.log.station) + randomId(),
      );
      this.show(this.day, id);
    }
  }

  /** @param {Draft[]} drafts @param {string} [step] */
  write(drafts, step) {
    const first = super.write(drafts, step);
    this.#catchUp();
    search.value = "";
    return first;
  }

  /**
   * Stores records of play in a round, and says what the first of them did.
   * @param {Round} round
   * @param {Draft[]} drafts
   * @param {Draft[]} [voids] of the records that they replace
   */
  enter(round, drafts, voids = []) {
    const { activity, day } = this.latest(round);
    const first = this.write([
      ...drafts.map((draft) => ({ ...draft, activity: activity.id, day })),
      ...voids,
    ]);
    this.showMessage(summaryOf(this.camp, first));
  }

  /**
   * The voids of those marks that are this leader's to take back.
   * @param {Mark[]} marks
   */
  takeBack(marks) {
    return voidsOf(marks.flatMap(({ own }) => (own && !this.locked(own) ? own : [])));
  }

  /** @param {Draft[]} drafts @param {string} [undoStep] */
  saveCorrection(drafts, undoStep) {
    const first = this.write(drafts, undoStep);
    /** @type {Entry} */
    const subject = subjectOf(this.entries(), first);
    const id = subject.void ? "say.leader.removed" : "say.leader.corrected";
    const isInSight = !subject.activity || subject.activity === this.position.activity;
    this.showMessage(t(id, { Score: isInSight ? summaryOf(this.camp, subject) : this.describe(subject) }));
  }

  /** @param {Entry} entry */
  corrections(entry) {
    return correctionsOf(this, entry);
  }

  /** @param {Entry} entry */
  describe(entry) {
    const name = activityNameOf(this.camp, entry);
    return entry.type === "activity"
      ? t("say.leader.contest.made", { Name: name })
      : `${summaryOf(this.camp, entry)} · ${isolate(name)}`;
  }

  /** @param {Entry} entry */
  noteOn({ day, at, note }) {
    const isForAnotherDay = day && day !== dayAt(this.snapshot.calendar, at);
    const forDay = isForAnotherDay && countsFor(this.camp, day);
    return [forDay, note].filter(Boolean).join(", ");
  }

  /**
   * @param {number} since
   * @param {OutboxItem[]} waiting
   */
  lostLine(since, waiting) {
    if (waiting.length === 0) {
      return t("say.leader.outOfRange", { Time: this.formatTime(since) });
    }
    const entries = super.entries();
    const madeFor = (/** @type {OutboxItem} */ { game, record }) =>
      game === this.log.game
        ? activityNameOf(this.camp, subjectOf(entries, record))
        : this.station.storage.list(`notebook:${game}:`)[0]?.game.name;
    const listed = [...[...new Set(waiting.map(madeFor))].filter(Boolean).map(isolate).join(", ")];
    return t("say.leader.waitingSince", {
      Time: this.formatTime(waiting.reduce((first, { record }) => Math.min(first, record.at), Infinity)),
      Names: listed.slice(0, roomForNames).join("") + (listed.length > roomForNames ? "…" : ""),
    });
  }

  /** @param {string} message */
  showMessage(message) {
    this.message = message;
    this.position.lastStepAt = this.station.time.now();
    this.station.changed();
    fadeIn(find("#given"));
  }

  /** A finish cannot wait for the phone to be unlocked. */
  needsScreen() {
    const activity = this.camp.activity(this.position.activity);
    return activity !== undefined && isRace(activity);
  }

  tick() {
    const now = this.station.time.now();
    drawRunningTimes(now);
    if (dayAt(this.snapshot.calendar, now) !== this.camp.today || this.position.hasOverstayed(now)) {
      this.station.changed();
    }
  }

  draw() {
    this.#catchUp();
    drawScreen(this);
  }
}
