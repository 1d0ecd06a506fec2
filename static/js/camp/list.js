// The list of a day's activities, the earlier days, and the camp's table.

/** @import { Camp } from "./camp.js" */
/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Round } from "./round.js" */

import { cloneTemplate, drawList, find } from "../dom.js";
import { isolate, t } from "../messages.js";
import { ask } from "../station/dialog.js";
import { isAtAnyTime } from "./round.js";
import { dayName, formatValue, nameOf } from "./wording.js";

/**
 * @param {Camp} camp
 * @param {string} day
 * @returns {boolean} whether the list has anything
 */
export function drawActivities(camp, day) {
  const { held, anyTime, planned } = camp.listOn(day);
  /** @type {[string, Round[]][]} */
  const groups = [
    [dayName(camp, day), held],
    [t("say.leader.anyTime"), anyTime],
    [t("say.leader.planned"), planned],
  ];
  const lines = groups.flatMap(([heading, rounds]) => [
    ...(rounds.length > 0 ? [{ id: "", name: heading, note: "", isPlanned: false }] : []),
    ...rounds.map((round) => ({
      id: round.activity.id,
      name: round.activity.name,
      note: progressOf(camp, round),
      isPlanned: rounds === planned,
    })),
  ]);
  drawList(find("#activities"), lines, ({ id, name, note, isPlanned }) => {
    if (!id) {
      return cloneTemplate("heading", { name });
    }
    const element = cloneTemplate("activity", { name, note });
    element.dataset.activity = id;
    element.classList.toggle("quiet", isPlanned);
    return element;
  });
  return lines.length > 0;
}

/**
 * @param {Camp} camp
 * @param {Round} round
 */
function progressOf(camp, round) {
  if (camp.isRunning(round)) {
    return t("say.leader.running");
  }
  const entrants = isAtAnyTime(round.activity) ? [] : camp.entrants(round.activity);
  const done = entrants.filter((entrant) => round.isDone(entrant)).length;
  return done ? t("say.leader.done", { Done: done, All: entrants.length }) : "";
}

/**
 * Each day is listed with what was held on it.
 * @param {Camp} camp
 */
export function askForEarlierDay(camp) {
  const held = camp.offered.map((activity) => ({ name: isolate(activity.name), day: camp.heldOn(activity) }));
  const choices = camp.days.slice(1).map((day) => {
    const names = held.filter((activity) => activity.day === day).map(({ name }) => name);
    const element = cloneTemplate("day", { name: dayName(camp, day), note: names.join(", ") });
    element.dataset.day = day;
    return { element, value: day };
  });
  return ask({ layout: "entries", title: () => t("say.leader.earlier"), choices });
}

/**
 * Says how old the table is, unless it is up to date.
 * @param {LeaderPage} page
 */
export function ageOfTable(page) {
  const { sync, storage } = page.station;
  const { frozenAt } = page.snapshot;
  const heardAt = sync.state === "live" ? undefined : storage.get("contact");
  if (frozenAt !== undefined) {
    return t("say.leader.table.frozen");
  }
  return heardAt === undefined ? "" : t("say.leader.table.asOf", { Time: page.timeOfDay(heardAt) });
}

/** @param {LeaderPage} page */
export function showTable(page) {
  const { camp, snapshot } = page;
  const table = cloneTemplate("table");
  for (const [team, rank, points] of snapshot.table ?? []) {
    const slots = { rank: `${rank}.`, name: nameOf(camp, { team }), points: formatValue(points, "number") };
    const row = cloneTemplate("standing", slots);
    row.classList.toggle("muted", camp.teamOf({ team })?.dropped === true);
    table.append(row);
  }
  const title = () => t("say.leader.table");
  return ask({ layout: "entries", title, hint: ageOfTable(page), notes: [table], choices: [] });
}
