// What each entrant has in one round, from this leader's records and what the phone has heard of the others'.
// The totals are those of rules/camp/entrant.go and stopwatch.go. Ranks and prizes are left to the server.

/** @import { Activity, Entrant, Entry, OthersRound } from "./types.js" */

/** In the order of `MarkKind` in rules/camp. */
const kinds = ["score", "adjustment", "unfinished", "depart", "arrive"];

/** @typedef {Entrant & {kind: string, at: number, value: number, own?: Entry}} Mark */
/** @typedef {{at: number, ranks: (number | null)[], byOrganiser?: boolean, own?: Entry}} Placing */

/**
 * @typedef {object} Tally
 * @property {number} team of the entrant's latest mark
 * @property {Mark[]} results the plain scores, and the finishes with their times
 * @property {Mark[]} adjustments
 * @property {Mark[]} unstarted the finishes whose start this phone has not heard of
 * @property {Mark} [gaveUp]
 * @property {number} stoppedAt the stamp of the last mark that ends a run
 */

/** @param {Activity} activity */
export const isAtAnyTime = ({ scoring, results, typed }) =>
  scoring === "points" && results === "sum" && !typed;

/** @param {Activity} activity */
export const isRace = ({ scoring, unit, results, typed }) =>
  scoring === "lowest" && unit === "seconds" && results === "single" && !typed;

/** @param {Entry} entry */
export const kindOf = ({ type, unfinished, adjustment }) =>
  unfinished ? "unfinished" : adjustment ? "adjustment" : type;

/** @param {Mark[]} marks */
const valuesOf = (marks) => marks.map(({ value }) => value);

/** @param {number[]} values */
const sumOf = (values) => values.reduce((sum, value) => sum + Math.round(value * 100), 0) / 100;

/** @returns {Tally} */
const emptyTally = () => ({ team: 0, results: [], adjustments: [], unstarted: [], stoppedAt: -1 });

/** @param {OthersRound["marks"]} rows @returns {Mark[]} */
function unpack(rows = []) {
  let at = 0;
  return rows.map(([kind, since, team, child, value]) => {
    at += since;
    return { kind: kinds[kind], at, team, child, value };
  });
}

export class Round {
  /** @type {Map<string, Tally>} */
  tallies = new Map();
  /** The latest start for all, for each team and for each child. @type {Map<string, Mark>} */
  starts = new Map();

  /**
   * @param {Activity} activity
   * @param {string} day that the round's new records carry
   * @param {{marks: Mark[], placing?: Placing}} own
   * @param {OthersRound} [others]
   */
  constructor(activity, day, own, others) {
    this.activity = activity;
    this.day = day;
    this.othersOmitted = others?.omitted === true;
    const theirs = others?.placing;
    /** @type {Placing | undefined} */
    this.placing =
      theirs && (theirs.byOrganiser || theirs.at > (own.placing?.at ?? -1)) ? theirs : own.placing;
    for (const mark of [...unpack(others?.marks), ...own.marks].sort((a, b) => a.at - b.at)) {
      this.#read(mark);
    }
  }

  /** @param {Entrant} entrant */
  #keyOf({ team, child }) {
    return this.activity.perChild && child ? `child ${child}` : `team ${team}`;
  }

  /** @param {Mark} mark */
  #read(mark) {
    const key = this.#keyOf(mark);
    if (mark.kind === "depart") {
      this.starts.set(key, mark);
      return;
    }
    const tally = this.tallyOf(mark);
    this.tallies.set(key, tally);
    tally.team = mark.team;
    if (mark.kind === "adjustment") {
      tally.adjustments.push(mark);
      return;
    }
    tally.stoppedAt = mark.at;
    const start = mark.kind === "arrive" && this.startOf(mark);
    if (mark.kind === "unfinished") {
      tally.gaveUp = this.activity.results === "best" && tally.results.length > 0 ? undefined : mark;
    } else if (start === undefined) {
      tally.unstarted.push(mark);
    } else {
      tally.results.push(start ? { ...mark, value: Math.floor((mark.at - start.at) / 10) / 100 } : mark);
      tally.gaveUp = undefined;
    }
  }

  /** @param {Entrant} entrant */
  tallyOf(entrant) {
    return this.tallies.get(this.#keyOf(entrant)) ?? emptyTally();
  }

  /**
   * A child who has moved stays with the team for which they took part, to which their result belongs.
   * @param {Entrant} entrant
   * @returns {Entrant}
   */
  asEntered(entrant) {
    const { team } = this.tallyOf(entrant);
    return team && !isAtAnyTime(this.activity) ? { ...entrant, team } : entrant;
  }

  /**
   * The start from which an entrant's time runs. A start for a team is for each of its children.
   * @param {Entrant} entrant
   * @returns {Mark | undefined}
   */
  startOf(entrant) {
    return [{ team: 0, child: 0 }, { team: entrant.team, child: 0 }, entrant]
      .flatMap((whose) => this.starts.get(this.#keyOf(whose)) ?? [])
      .sort((a, b) => b.at - a.at)[0];
  }

  /**
   * When an entrant that is on its way set off. The start of the next heat for all does not send out again those who
   * have run.
   * @param {Entrant} entrant
   */
  runningSince(entrant) {
    const start = this.startOf(entrant);
    const { stoppedAt } = this.tallyOf(entrant);
    return start && (stoppedAt < 0 || (start.team > 0 && start.at > stoppedAt)) ? start.at : undefined;
  }

  /** @param {Entrant} entrant */
  hasSetOff(entrant) {
    return this.startOf(entrant) !== undefined || this.isDone(entrant);
  }

  /** @param {Entrant} entrant */
  isUnfinished(entrant) {
    return this.activity.scoring !== "points" && this.tallyOf(entrant).gaveUp !== undefined;
  }

  /**
   * @param {Entrant} entrant
   * @returns {number | undefined} undefined if the entrant has nothing to be ranked by
   */
  totalOf(entrant) {
    const { scoring, results: taken } = this.activity;
    const { results, adjustments } = this.tallyOf(entrant);
    let counted = valuesOf(results);
    if (taken === "single") {
      counted = counted.slice(-1);
    } else if (taken === "best") {
      counted = counted.sort((a, b) => (scoring === "lowest" ? a - b : b - a)).slice(0, 1);
    }
    const values = [...counted, ...valuesOf(adjustments)];
    const hasTotal =
      scoring === "points" ? values.length > 0 : counted.length > 0 && !this.isUnfinished(entrant);
    return hasTotal ? sumOf(values) : undefined;
  }

  /** @param {Entrant} entrant */
  adjustmentOf(entrant) {
    return sumOf(valuesOf(this.tallyOf(entrant).adjustments));
  }

  /** Whether an entrant is expected to have one result from each of several leaders. */
  get hasCheckpoints() {
    return !isAtAnyTime(this.activity) && ["parts", "sum"].includes(this.activity.results);
  }

  /**
   * Whether this leader has nothing more to enter for an entrant.
   * @param {Entrant} entrant
   */
  isDone(entrant) {
    if (this.activity.typed) {
      return Boolean(this.placing?.ranks[entrant.team - 1]);
    }
    const { results, unstarted, gaveUp } = this.tallyOf(entrant);
    const hasResult = [...results, ...unstarted].some(({ own }) => own || !this.hasCheckpoints);
    return (hasResult || gaveUp !== undefined) && this.runningSince(entrant) === undefined;
  }

  /**
   * The marks beside which a new result would be one too many.
   * @param {Entrant} entrant
   * @returns {Mark[]}
   */
  rivalsOfNewResult(entrant) {
    const tally = this.tallyOf(entrant);
    if (this.activity.results === "single") {
      return [...tally.unstarted, ...tally.results];
    }
    const ownOf = (/** @type {Tally} */ { results }) => results.filter(({ own }) => own);
    const behindAnother = [...this.tallies.values()].some(
      (other) => ownOf(other).length > ownOf(tally).length,
    );
    return this.hasCheckpoints && !behindAnother ? ownOf(tally).slice(-1) : [];
  }

  /**
   * The values of the round's results, the smallest first.
   * @param {string} [except] the id of an own record
   */
  values(except) {
    const results = [...this.tallies.values()].flatMap((tally) => tally.results);
    return valuesOf(results.filter(({ own }) => !own || own.id !== except)).sort((a, b) => a - b);
  }
}
