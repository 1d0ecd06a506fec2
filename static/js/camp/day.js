// Days at camp, written as 2027-07-14. `DayAt` in rules/camp/day.go has the same rule.

/** @import { Snapshot } from "../types.js" */

const hour = 3_600_000;
const dayBegins = 4 * hour;

/** @param {number} local milliseconds since 1970 began in the organiser's time zone */
const dateOf = (local) => new Date(local).toISOString().slice(0, 10);

/**
 * Goes by the organiser's calendar, or by this phone's until the server knows theirs.
 * @param {Snapshot["calendar"]} calendar
 * @param {number} moment in camp time
 */
export function dayAt(calendar, moment) {
  const period = calendar?.reduce((found, later) => (later.from <= moment ? later : found));
  return dateOf(moment + (period?.offset ?? -new Date(moment).getTimezoneOffset() * 60_000) - dayBegins);
}

/** @param {string} day @param {number} days */
export function addDays(day, days) {
  return dateOf(Date.parse(day) + days * 24 * hour);
}

/** @param {string} earlier @param {string} later */
export function daysBetween(earlier, later) {
  return (Date.parse(later) - Date.parse(earlier)) / (24 * hour);
}

/** @param {string} day */
export function weekdayOf(day) {
  return new Date(day).toLocaleDateString(document.documentElement.lang, {
    weekday: "long",
    timeZone: "UTC",
  });
}
