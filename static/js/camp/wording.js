// Puts a camp's values, days and records into words.

/** @import { Camp } from "./camp.js" */
/** @import { Mark, Round } from "./round.js" */
/** @import { Entrant, Entry, PlayFields, Unit } from "./types.js" */

import { formatClock } from "../camp-time.js";
import { isolate, t } from "../messages.js";
import { addDays, daysBetween, weekdayOf } from "./day.js";
import { isAtAnyTime, kindOf } from "./round.js";

/** How many teams a line about an order of finishing names. */
const teamsNamed = 3;

/**
 * Writes "2.5" with the language's decimal mark, or a time as m:ss or h:mm:ss.
 * @param {number} value
 * @param {Unit} unit
 */
export function formatValue(value, unit) {
  const [whole, decimals] = String(Math.round(Math.abs(value) * 100) / 100).split(".");
  const fraction = decimals ? t("format.decimal") + decimals : "";
  return (value < 0 ? "−" : "") + (unit === "seconds" ? formatClock(Number(whole) * 1000) : whole) + fraction;
}

/** @param {number} value @param {Unit} unit */
const signed = (value, unit) => (value > 0 ? "+" : "") + formatValue(value, unit);

/**
 * "Day 5 · Tuesday".
 * @param {Camp} camp
 * @param {string} day
 */
export function dayHeading(camp, day) {
  const number = daysBetween(camp.firstDay, day) + 1;
  const weekday = weekdayOf(day);
  return number > 0
    ? t("say.leader.day", { Number: number, Weekday: weekday })
    : weekday[0].toUpperCase() + weekday.slice(1);
}

/**
 * "Today", "Yesterday", or else the day's heading.
 * @param {Camp} camp
 * @param {string} day
 */
export function dayName(camp, day) {
  if (day === camp.today) {
    return t("say.leader.today");
  }
  return day === addDays(camp.today, -1) ? t("say.leader.yesterday") : dayHeading(camp, day);
}

/**
 * @param {Camp} camp
 * @param {string} day
 */
export function countsFor(camp, day) {
  return day === addDays(camp.today, -1)
    ? t("say.leader.forYesterday")
    : t("say.leader.forDay", { Day: dayHeading(camp, day) });
}

/**
 * The child's name, or else the team's.
 * @param {Camp} camp
 * @param {PlayFields} record
 */
export function nameOf(camp, record) {
  const child = record.child ? (camp.childOf(record)?.name ?? record.childAddedAs) : undefined;
  return child ?? camp.teamOf(record)?.name ?? record.addedAs ?? "?";
}

/**
 * What an entrant has in a round, as short as a key needs it, or "".
 * @param {Round} round
 * @param {Entrant} entrant
 */
export function standingOf(round, entrant) {
  const { unit, results: taken } = round.activity;
  const { results, unstarted, adjustments } = round.tallyOf(entrant);
  const total = round.totalOf(entrant);
  if (round.isUnfinished(entrant)) {
    return t(entrant.child ? "say.leader.unfinished.child" : "say.leader.unfinished");
  }
  if (total !== undefined) {
    const counts = results.length > 1 && taken !== "single" && !isAtAnyTime(round.activity);
    return formatValue(total, unit) + (counts ? ` (${results.length}×)` : "");
  }
  if (unstarted.length > 0) {
    return t("say.leader.arrived");
  }
  return adjustments.length > 0 ? `(${signed(round.adjustmentOf(entrant), unit)})` : "";
}

/**
 * A result, or that it is a finish without a time.
 * @param {Round} round
 * @param {Mark} mark
 */
export function resultOf(round, mark) {
  const isTimed = !round.tallyOf(mark).unstarted.includes(mark);
  return isTimed ? formatValue(mark.value, round.activity.unit) : t("say.leader.arrived");
}

/**
 * What a record says, without its activity: "Foxes: 9".
 * @param {Camp} camp
 * @param {Entry} entry
 */
export function summaryOf(camp, entry) {
  switch (entry.type) {
    case "activity":
      return isolate(entry.name ?? "");
    case "placing":
      return orderOf(camp, entry);
    case "depart":
      return entry.team
        ? t("say.leader.started", { Names: nameOf(camp, entry) })
        : t("say.leader.startedAll");
    default:
      return `${isolate(nameOf(camp, entry))}: ${outcomeOf(camp, entry)}`;
  }
}

/**
 * @param {Camp} camp
 * @param {Entry} entry a score or a finish
 */
function outcomeOf(camp, entry) {
  const activity = camp.activity(entry.activity);
  const { value = 0 } = entry;
  const { unit = "number", scoring } = activity ?? {};
  switch (kindOf(entry)) {
    case "unfinished":
      return t(entry.child ? "say.leader.unfinished.child" : "say.leader.unfinished");
    case "adjustment": {
      const isPenalty = value > 0 === (scoring === "lowest");
      return t(isPenalty ? "say.leader.penaltyOf" : "say.leader.bonusOf", { Value: signed(value, unit) });
    }
    case "arrive": {
      const tally = activity && camp.round(activity, camp.dayOf(entry)).tallyOf(camp.entrantOf(entry));
      const time = tally?.results.find(({ own }) => own?.id === entry.id);
      return time ? formatValue(time.value, "seconds") : t("say.leader.arrived");
    }
    default:
      return formatValue(value, unit);
  }
}

/**
 * @param {Camp} camp
 * @param {Entry} placing
 */
function orderOf(camp, placing) {
  const places = camp
    .ranksOf(placing)
    .flatMap((rank, index) => (rank ? { rank, name: nameOf(camp, { team: index + 1 }) } : []))
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank, name }) => `${rank}.\u00a0${isolate(name)}`);
  const named = places.slice(0, teamsNamed).join(", ") + (places.length > teamsNamed ? "…" : "");
  return named || t("say.leader.order.empty");
}

/**
 * @param {Camp} camp
 * @param {Entry} entry
 */
export function activityNameOf(camp, entry) {
  return entry.name ?? camp.activity(entry.activity)?.name ?? t("say.leader.activityGone");
}
