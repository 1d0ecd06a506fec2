// A leader's points page: the list of a day's activities, or the keys of one round.

/** @import { Draft } from "../types.js" */
/** @import { OutboxItem } from "../station/local-log.js" */
/** @import { Mark, Round } from "./round.js" */
/** @import { Activity, Entrant, Entry, Snapshot } from "./types.js" */

import { fadeIn, find, setText } from "../dom.js";
import { isolate, t } from "../messages.js";
import { randomId } from "../server.js";
import { subjectOf, voidsOf } from "../station/corrections.js";
import { dialogIsOpen } from "../station/dialog.js";
import { fitName } from "../station/keys.js";
import { StationPage } from "../station/station-page.js";
import { Camp } from "./camp.js";
import { askForContest, contestPrefix } from "./contest.js";
import { correctionsOf } from "./corrections.js";
import { dayAt } from "./day.js";
import { drawKeys, drawRunningTimes } from "./entrant-keys.js";
import { ageOfTable, drawActivities } from "./list.js";
import { nextPlace, place } from "./order.js";
import { finish } from "./race.js";
import { isAtAnyTime, isRace } from "./round.js";
import { enterScore } from "./score.js";
import { activityNameOf, dayHeading, dayName, nameOf, summaryOf } from "./wording.js";

/** How many characters of names fit in the line that is shown out of range. */
const roomForNames = 40;
/** With more teams than this, the keys get a field to search in. */
const keysInSight = 24;
/** A page that is left on an earlier day goes back to today, where the next score probably belongs. */
const earlierDayKept = 10 * 60_000;

const search = /** @type {HTMLInputElement} */ (find("#search"));

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @extends {StationPage<Snapshot>} */
export class LeaderPage extends StationPage {
  /** As of the last change. */
  camp = this.#readCamp();
  /** The day that the leader is looking at, or "" for today. */
  earlierDay = "";
  /** The id of the open activity, which stays open for the next team. */
  chosen = "";
  /** The team whose children are shown, or 0. */
  team = 0;
  /** What the last step did. */
  message = "";
  lastStepAt = 0;

  #readCamp() {
    return new Camp(this.snapshot, super.entries(), this.station.time.now());
  }

  get day() {
    return this.earlierDay || this.camp.today;
  }

  get round() {
    const activity = this.camp.offered.find(({ id }) => id === this.chosen);
    const round = activity && this.camp.round(activity, this.day);
    return round?.placing?.byOrganiser ? undefined : round;
  }

  /** Leaves out the activities that this phone only sent again after a restore. */
  entries() {
    const prefix = contestPrefix(this.log.station);
    return super.entries().filter(({ type, id }) => type !== "activity" || id.startsWith(prefix));
  }

  /** The entrants whose keys are shown. */
  shownEntrants() {
    const { camp, team } = this;
    const sought = withoutAccents(search.value.trim());
    const entrants = team ? camp.childEntrants(team) : camp.teamEntrants();
    return entrants.filter((entrant) => withoutAccents(nameOf(camp, entrant)).includes(sought));
  }

  /**
   * The leader's plain scores in an activity, the latest last.
   * @param {Activity} activity
   */
  valuesGivenIn({ id }) {
    return this.camp.playIn(id).flatMap(({ value, adjustment }) => (adjustment ? [] : (value ?? [])));
  }

  /**
   * Goes to a day's list, to an activity in it, or to a team's children in that.
   * @param {string} day
   */
  show(day, activity = "", team = 0) {
    this.earlierDay = day === this.camp.today ? "" : day;
    this.chosen = activity;
    this.team = team;
    search.value = "";
    this.showMessage("");
  }

  /** @param {Round} round */
  open({ day, activity }) {
    this.show(day, activity.id);
  }

  /** Goes from the children to the teams, from the teams to the list, and from an earlier day to today. */
  back() {
    const { round, team } = this;
    this.show(round ? this.day : this.camp.today, round && team ? this.chosen : "");
  }

  /** @param {Entrant} entrant */
  tap(entrant) {
    const { round } = this;
    if (!round) {
      return;
    }
    if (round.activity.typed) {
      place(this, round, entrant.team);
    } else if (round.activity.perChild && !entrant.child) {
      this.show(this.day, this.chosen, entrant.team);
    } else {
      (isRace(round.activity) ? finish : enterScore)(this, round, entrant);
    }
  }

  async newContest() {
    const fields = await askForContest();
    if (fields) {
      const { id } = this.write(
        [{ type: "activity", ...fields }],
        contestPrefix(this.log.station) + randomId(),
      );
      this.show(this.day, id);
    }
  }

  /** @param {Draft[]} drafts @param {string} [step] */
  write(drafts, step) {
    const first = super.write(drafts, step);
    this.camp = this.#readCamp();
    search.value = "";
    return first;
  }

  /**
   * Stores records of play in a round, and says what the first of them did.
   * @param {Round} round
   * @param {Draft[]} drafts
   * @param {Draft[]} [voids] of the records that they replace
   */
  enter({ activity, day }, drafts, voids = []) {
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
    const subject = subjectOf(this.entries(), first);
    const id = subject.void ? "say.leader.removed" : "say.leader.corrected";
    this.showMessage(t(id, { Score: summaryOf(this.camp, subject) }));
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
    const forDay = isForAnotherDay && t("say.leader.forDay", { Day: dayName(this.camp, day) });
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
    this.lastStepAt = this.station.time.now();
    this.station.changed();
    fadeIn(find("#given"));
  }

  /** A finish cannot wait for the phone to be unlocked. */
  needsScreen() {
    const activity = this.camp.activity(this.chosen);
    return activity !== undefined && isRace(activity);
  }

  tick() {
    const now = this.station.time.now();
    drawRunningTimes(now);
    if (dayAt(this.snapshot.calendar, now) !== this.camp.today || this.#hasOverstayed(now)) {
      this.station.changed();
    }
  }

  /** @param {number} now */
  #hasOverstayed(now) {
    return this.earlierDay !== "" && now - this.lastStepAt > earlierDayKept && !dialogIsOpen();
  }

  /**
   * Turns to today when a day is over, or when the leader has left an earlier day alone. A daily round keeps its day
   * while the leader is at work in it. Any other round closes only if it was opened for the earlier day's sake.
   */
  #followTheDay() {
    const { day, camp: before } = this;
    this.camp = this.#readCamp();
    const { now, today } = this.camp;
    if (today === before.today && !this.#hasOverstayed(now)) {
      return;
    }
    const { round } = this;
    const atWork = dialogIsOpen() || now - this.lastStepAt < earlierDayKept;
    if (round?.activity.daily && day < today && (atWork || this.camp.isRunning(round))) {
      Object.assign(this, { earlierDay: day, lastStepAt: now });
    } else if (round && !round.activity.daily && (!this.earlierDay || this.camp.heldOn(round.activity))) {
      this.earlierDay = "";
    } else {
      Object.assign(this, { earlierDay: "", chosen: "", team: 0, message: "" });
    }
  }

  draw() {
    this.#followTheDay();
    const { camp, round, snapshot } = this;
    const title = round?.activity.name ?? dayHeading(camp, this.day);
    setText(fitName(find("#title"), title), title);
    setText(find("#leader"), snapshot.leader);
    document.body.classList.toggle("earlier", (round?.day ?? this.day) < camp.today);
    find("#list").hidden = find("#new-contest").hidden = round !== undefined;
    find("#round").hidden = find("#all-activities").hidden = !round;
    find("#today").hidden = !this.earlierDay;
    find("#undo").toggleAttribute("disabled", this.undoable().length === 0);

    const prompt = round ? this.#drawRound(round) : this.#drawList();
    setText(find("#given"), this.message || prompt);
    setText(find("#progress"), this.#remarkOn(round));
  }

  /** @returns {string} what to do next */
  #drawList() {
    setText(find("#table small"), ageOfTable(this));
    return t(drawActivities(this.camp, this.day) ? "say.leader.chooseActivity" : "say.leader.noActivities");
  }

  /**
   * @param {Round} round
   * @returns {string} what to do next
   */
  #drawRound(round) {
    const { camp, team } = this;
    const { activity } = round;
    const children = camp.childEntrants(team);
    search.hidden = (team ? children : camp.teams).length <= keysInSight;
    find("#stopwatch").hidden = !isRace(activity);
    find("#teams").classList.toggle("order", activity.typed === true);
    setText(find("#all-activities"), t(team ? "say.leader.otherTeam" : "say.leader.otherActivity"));
    drawKeys(camp, round, this.shownEntrants());
    if (team && children.length === 0) {
      return t("say.leader.noChildren");
    }
    if (activity.typed) {
      return t(nextPlace(round) === 1 ? "say.leader.order.first" : "say.leader.chooseTeam");
    }
    if (isRace(activity) && (team || !activity.perChild)) {
      return t("say.leader.chooseFinisher");
    }
    return team ? t("say.leader.chooseChild", { Name: nameOf(camp, { team }) }) : t("say.leader.chooseTeam");
  }

  /**
   * The band's second line.
   * @param {Round | undefined} round
   */
  #remarkOn(round) {
    const { camp, snapshot } = this;
    const day = round?.day ?? this.day;
    if (snapshot.state === "ended") {
      return t("say.leader.ended");
    }
    const forDay = day < camp.today && t("say.leader.forDay", { Day: dayName(camp, day) });
    return [forDay, round && this.#progressIn(round)].filter(Boolean).join(" · ");
  }

  /** @param {Round} round */
  #progressIn(round) {
    const { camp, team } = this;
    const { activity } = round;
    if (camp.lacksOthers(round) || this.snapshot.frozenAt !== undefined) {
      return t("say.leader.othersHidden");
    }
    const entrants = team ? camp.childEntrants(team) : camp.entrants(activity);
    const left = entrants.filter((entrant) => !round.isDone(entrant)).length;
    if (isAtAnyTime(activity) || entrants.length === 0) {
      return "";
    }
    if (activity.typed && round.placing) {
      return left ? t("say.leader.order.next", { Place: nextPlace(round) }) : t("say.leader.order.whole");
    }
    if (
      isRace(activity) &&
      round.starts.size === 0 &&
      entrants.some((one) => round.tallyOf(one).unstarted.length)
    ) {
      return t("say.leader.noStart");
    }
    return left ? t("say.leader.left", { Left: left, All: entrants.length }) : t("say.leader.allScored");
  }
}
