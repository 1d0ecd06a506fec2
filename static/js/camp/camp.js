// The camp as one phone knows it at one moment: the last snapshot, with the leader's own records on top.

/** @import { Team } from "../types.js" */
/** @import { Mark, Placing } from "./round.js" */
/** @import { Activity, Child, Entrant, Entry, PlayFields, Snapshot } from "./types.js" */

import { addDays, dayAt } from "./day.js";
import { isAtAnyTime, isRace, kindOf, Round } from "./round.js";

/** A team that never finishes must not keep its race running for good. */
const longestRun = 6 * 3_600_000;
/** @type {Pick<Activity, "scoring" | "unit" | "results">} */
const defaults = { scoring: "points", unit: "number", results: "sum" };

export class Camp {
  /** @type {Map<string, Entry[]>} */
  #play = new Map();
  /** @type {Map<string, Round>} */
  #rounds = new Map();

  /**
   * @param {Snapshot} snapshot
   * @param {Entry[]} entries the leader's own, with their corrections applied
   * @param {number} now
   */
  constructor(snapshot, entries, now) {
    this.snapshot = snapshot;
    this.now = now;
    this.today = dayAt(snapshot.calendar, now);
    this.teams = snapshot.teams.filter((team) => !team.dropped);
    const known = new Map(snapshot.activities.map((activity) => [activity.id, { ...defaults, ...activity }]));
    for (const entry of [...entries].sort((a, b) => a.at - b.at)) {
      if (entry.type === "activity") {
        const made = { ...defaults, ...entry, ...known.get(entry.id) };
        entry.void ? known.delete(entry.id) : known.set(entry.id, { ...made, name: entry.name ?? "" });
      } else if (entry.activity && !entry.record && !entry.void) {
        const play = this.playIn(entry.activity);
        play.push(entry);
        this.#play.set(entry.activity, play);
      }
    }
    /** The oldest first. */
    this.activities = [...known.values()];
  }

  /** The activities that take records. */
  get offered() {
    return this.activities.filter(({ closed }) => !closed);
  }

  /** @param {string | undefined} id */
  activity(id) {
    return this.activities.find((activity) => activity.id === id);
  }

  /**
   * The leader's records of play that are in force in an activity, in the order of their stamps.
   * @param {string} id
   */
  playIn(id) {
    return this.#play.get(id) ?? [];
  }

  /** @param {Entry} entry */
  dayOf({ day, at }) {
    return day || dayAt(this.snapshot.calendar, at);
  }

  /** Day 1 of the camp. */
  get firstDay() {
    const days = [...this.#play.values()].flat().map((entry) => this.dayOf(entry));
    return [this.snapshot.firstDay ?? this.today, ...days].sort()[0];
  }

  /** From today back to the camp's first day, and at least to yesterday. */
  get days() {
    const { firstDay } = this;
    const days = [this.today, addDays(this.today, -1)];
    while (days[days.length - 1] > firstDay) {
      days.push(addDays(this.today, -days.length));
    }
    return days;
  }

  /**
   * The day of an activity that takes place once, if it has begun.
   * @param {Activity} activity
   * @returns {string | undefined}
   */
  heldOn(activity) {
    if (activity.daily || isAtAnyTime(activity)) {
      return undefined;
    }
    const days = this.playIn(activity.id)
      .map((entry) => this.dayOf(entry))
      .sort();
    return activity.heldOn ?? days[(days.length - 1) >> 1];
  }

  /**
   * @param {Activity} activity
   * @param {string} day that the leader is looking at
   */
  round(activity, day) {
    const key = `${activity.id} ${day}`;
    const round = this.#rounds.get(key) ?? this.#readRound(activity, day);
    this.#rounds.set(key, round);
    return round;
  }

  /** @param {Activity} activity @param {string} day */
  #readRound(activity, day) {
    const isInRound = (/** @type {{day?: string}} */ record) => !activity.daily || record.day === day;
    /** @type {{marks: Mark[], placing?: Placing}} */
    const own = { marks: [] };
    for (const entry of this.playIn(activity.id).filter(isInRound)) {
      const { at, value = 0 } = entry;
      if (entry.type === "placing") {
        own.placing = { at, ranks: this.ranksOf(entry), own: entry };
      } else if (!entry.team || this.teamOf(entry)) {
        own.marks.push({ kind: kindOf(entry), at, value, ...this.entrantOf(entry), own: entry });
      }
    }
    const others = this.snapshot.others?.find((round) => round.activity === activity.id && isInRound(round));
    return new Round(activity, this.heldOn(activity) ?? day, own, others);
  }

  /**
   * The rounds that the list has on a day. What was held on another day is left out, unless it is still running.
   * @param {string} day
   */
  listOn(day) {
    const rounds = this.offered.map((activity) => this.round(activity, day));
    const open = rounds.filter(({ placing }) => !placing?.byOrganiser);
    const once = open.filter(({ activity }) => !activity.daily && !isAtAnyTime(activity));
    const planned = once.filter(({ activity }) => !this.heldOn(activity));
    const goesOn = (/** @type {Round} */ round) =>
      day === this.today && (round.day > day || this.isRunning(round));
    return {
      held: [
        ...open.filter(({ activity }) => activity.daily && !isAtAnyTime(activity)),
        ...once.filter((round) => !planned.includes(round) && (round.day === day || goesOn(round))),
      ],
      planned,
      anyTime: open.filter(({ activity }) => isAtAnyTime(activity)),
    };
  }

  /** @param {Round} round */
  isRunning(round) {
    const setOffLately = (/** @type {Entrant} */ entrant) =>
      this.now - (round.runningSince(entrant) ?? Number.NEGATIVE_INFINITY) < longestRun;
    return isRace(round.activity) && this.entrants(round.activity).some(setOffLately);
  }

  /**
   * Whether the snapshot leaves out what others entered in a round, because the round is too old.
   * @param {Round} round
   */
  lacksOthers({ activity, day, othersOmitted }) {
    const dated = activity.daily || this.heldOn(activity) !== undefined;
    return othersOmitted || (dated && day < (this.snapshot.othersFrom ?? ""));
  }

  /**
   * The teams, or in an activity for each child the children.
   * @param {Activity} activity
   * @returns {Entrant[]}
   */
  entrants({ perChild, typed }) {
    const teams = this.teamEntrants();
    return perChild && !typed ? teams.flatMap(({ team }) => this.childEntrants(team)) : teams;
  }

  /** @returns {Entrant[]} */
  teamEntrants() {
    return this.teams.map(({ id }) => ({ team: id, child: 0 }));
  }

  /**
   * @param {number} team
   * @returns {Entrant[]}
   */
  childEntrants(team) {
    const members = this.snapshot.children?.filter((child) => child.team === team) ?? [];
    return members.map(({ id }) => ({ team, child: id }));
  }

  /**
   * The fields by which a record names an entrant. A restore can take away the number of a team or a child that
   * joined later, so their names go too.
   * @param {Entrant} entrant
   */
  fieldsFor({ team, child }) {
    const { added, children } = this.snapshot;
    const addedAs = added?.find(({ id }) => id === team)?.name;
    const childAddedAs = children?.find(({ id }) => id === child)?.addedAs;
    return {
      ...(team > 0 && { team }),
      ...(addedAs && { addedAs }),
      ...(child > 0 && { child }),
      ...(childAddedAs && { childAddedAs }),
    };
  }

  /**
   * The team that a record counts for, as `TeamOf` in rules/camp decides it.
   * @param {PlayFields} record
   * @returns {Team | undefined}
   */
  teamOf({ team, addedAs }) {
    const { added = [], teams } = this.snapshot;
    const isNamesake = (/** @type {Team} */ { name }) => name.toLowerCase() === addedAs?.toLowerCase();
    const namesakes = addedAs ? added.concat(teams).filter(isNamesake) : [];
    const number = !addedAs || namesakes.some(({ id }) => id === team) ? team : namesakes[0]?.id;
    return teams.find(({ id }) => id === number);
  }

  /**
   * The child that a record is for, as `ChildOf` in rules/camp decides it.
   * @param {PlayFields} record
   * @returns {Child | undefined}
   */
  childOf({ child, childAddedAs }) {
    const { children = [] } = this.snapshot;
    const candidates = childAddedAs ? children.filter(({ addedAs }) => addedAs === childAddedAs) : children;
    return candidates.find(({ id }) => id === child) ?? (childAddedAs ? candidates.at(-1) : undefined);
  }

  /**
   * A child who is on no list any more gets a negative number, which is nobody else's.
   * @param {PlayFields} record
   * @returns {Entrant}
   */
  entrantOf(record) {
    const child = record.child ? (this.childOf(record)?.id ?? -record.child) : 0;
    return { team: this.teamOf(record)?.id ?? 0, child };
  }

  /**
   * A placing's ranks, by the numbers that the teams have now.
   * @param {PlayFields} placing
   */
  ranksOf({ ranks = [], addedTeams = [] }) {
    const first = ranks.length - addedTeams.length;
    const present = ranks.slice(0, first);
    for (const [index, addedAs] of addedTeams.entries()) {
      const team = this.teamOf({ team: first + index + 1, addedAs });
      if (team) {
        present[team.id - 1] = ranks[first + index];
      }
    }
    return present;
  }
}
