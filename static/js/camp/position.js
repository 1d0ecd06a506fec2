// Where the leader is on the points page: at a day's list, in a round, or at a team's children.

/** @import { Camp } from "./camp.js" */

/** A page that is left on an earlier day goes back to today, where the next score probably belongs. */
const earlierDayKept = 10 * 60_000;

export class Position {
  /** The day that the leader is looking at, or "" for today. */
  earlierDay = "";
  /** The id of the open activity, which stays open for the next team. */
  activity = "";
  /** The team whose children are shown, or 0. */
  team = 0;
  /** When the leader last did anything, in camp time. */
  lastStepAt = 0;

  /** @param {Camp} camp */
  dayIn(camp) {
    return this.earlierDay || camp.today;
  }

  /**
   * There is none once the organiser has closed, placed or removed the open activity.
   * @param {Camp} camp
   */
  roundIn(camp) {
    const activity = camp.offered.find(({ id }) => id === this.activity);
    const round = activity && camp.round(activity, this.dayIn(camp));
    return round?.placing?.byOrganiser ? undefined : round;
  }

  /** How many steps back today's list is. */
  get depth() {
    return [this.earlierDay, this.activity, this.team].filter(Boolean).length;
  }

  /** @param {Camp} camp @param {string} day */
  moveTo(camp, day, activity = "", team = 0) {
    this.earlierDay = day === camp.today ? "" : day;
    this.activity = activity;
    this.team = team;
  }

  /** @param {number} now */
  hasOverstayed(now) {
    return this.earlierDay !== "" && this.#isIdle(now);
  }

  /** @param {number} now */
  #isIdle(now) {
    return now - this.lastStepAt > earlierDayKept;
  }

  /**
   * Turns to today when a day is over, or when the leader has left an earlier day alone. A daily round keeps its day
   * while the leader is at work in it. Any other round closes only if it was opened for the earlier day's sake.
   * @param {Camp} before
   * @param {Camp} camp
   * @returns {boolean} whether a round was closed
   */
  followTheDay(before, camp) {
    const { now, today } = camp;
    if (today === before.today && !this.hasOverstayed(now)) {
      return false;
    }
    const day = this.dayIn(before);
    const activity = this.roundIn(before)?.activity;
    if (activity?.daily && day < today && (!this.#isIdle(now) || camp.isRunning(camp.round(activity, day)))) {
      this.earlierDay = day;
      this.lastStepAt = now;
      return false;
    }
    if (activity && !activity.daily && (!this.earlierDay || camp.heldOn(activity))) {
      this.earlierDay = "";
      return false;
    }
    this.moveTo(camp, today);
    return activity !== undefined;
  }
}
