// The ends of a game, and which play they leave out.

/** @import { Clock, End } from "../types.js" */
/** @import { Entry } from "./records.js" */

/**
 * The first moment at which the game clock shows a reading, or Infinity.
 * @param {Clock} clock
 * @param {number} reading
 */
export function momentOf({ runs }, reading) {
  let left = reading;
  for (const { from, to } of runs) {
    if (to === null || left <= to - from) {
      return from + left;
    }
    left -= to - from;
  }
  return Number.POSITIVE_INFINITY;
}

/**
 * The ends that the server has announced, and the end to come when a running or planned clock reaches its length.
 * @param {Clock} clock
 * @returns {End[]}
 */
export function endsOf(clock) {
  const stoppedAt = clock.state === "ended" && clock.runs.at(-1)?.to;
  // A snapshot that an earlier release stored lists no ends, but its last run stops at the end.
  const announced = clock.ends ?? (stoppedAt ? [{ at: stoppedAt, reopenedAt: null }] : []);
  return (clock.state === "running" || clock.startsAt !== undefined) && clock.length > 0
    ? [...announced, { at: momentOf(clock, clock.length), reopenedAt: null, expected: true }]
    : announced;
}

/**
 * The end because of which play at a moment does not count, if there is one.
 * @param {End[]} ends
 * @param {number} moment
 */
export function endBefore(ends, moment) {
  return ends.find(({ at, reopenedAt }) => at < moment && (reopenedAt === null || moment < reopenedAt));
}

/**
 * The last moment at which play can have happened and counted, or undefined if it came after an end.
 * @param {End[]} ends
 * @param {Entry} play
 */
export function countsAt(ends, { at, earliest = at }) {
  const end = endBefore(ends, at);
  if (!end) {
    return at;
  }
  return earliest <= end.at ? end.at : undefined;
}
