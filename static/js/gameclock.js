// The game clock, run on the device from the stretches that the server gave.

/** @import { Clock } from "./types.js" */

/**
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
