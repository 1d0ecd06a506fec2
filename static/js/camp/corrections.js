// What the history offers for each of a leader's records, besides removing it.

/** @import { Draft } from "../types.js" */
/** @import { Correction } from "../station/station-page.js" */
/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Round } from "./round.js" */
/** @import { Activity, Entry } from "./types.js" */

import { fix } from "../station/corrections.js";
import { ask, option, options } from "../station/dialog.js";
import { askForNewName } from "./contest.js";
import { askEntrant, entrantKey } from "./entrant-keys.js";
import { isRace } from "./round.js";
import { askAdjustment, typeResult } from "./value.js";
import { dayName, formatValue } from "./wording.js";

/**
 * @param {LeaderPage} page
 * @param {Entry} entry
 * @returns {Correction[]}
 */
export function correctionsOf(page, entry) {
  if (entry.type === "activity") {
    return options("say.leader.fix.", { name: async () => fix(entry, { name: await askForNewName(entry) }) });
  }
  const { camp } = page;
  const title = () => page.describe(entry);
  const activity = camp.activity(entry.activity);
  const round = activity && camp.round(activity, camp.dayOf(entry));
  const targets = camp.offered
    .filter((other) => other !== activity && canMove(entry, activity, other))
    .reverse();
  const days = camp.days.filter((day) => day !== entry.day);
  /** @template T @param {T[]} items @param {(item: T) => string[]} describe gives an item's value and its text */
  const choose = (items, describe) =>
    ask({ layout: "options", title, choices: items.map(describe).map(([id, text]) => option(id, text, id)) });

  /** @type {Record<string, Correction["value"] | false>} */
  const corrections = {
    order: entry.type === "placing" && round !== undefined && (async () => void page.open(round)),
    value:
      entry.type === "score" &&
      !entry.unfinished &&
      round !== undefined &&
      (() => changeValue(title, round, entry)),
    [entry.child ? "child" : "team"]:
      entry.team !== undefined && round !== undefined && (() => changeEntrant(page, round, entry)),
    activity:
      targets.length > 0 &&
      (async () => {
        const id = await choose(targets, (target) => [target.id, target.name]);
        const target = camp.activity(id);
        return target && fix(entry, { activity: id, day: camp.heldOn(target) ?? camp.dayOf(entry) });
      }),
    day: async () => fix(entry, { day: await choose(days, (day) => [day, dayName(camp, day)]) }),
  };
  return options("say.leader.fix.", corrections);
}

/**
 * Whether a record would mean the same in another activity.
 * @param {Entry} entry
 * @param {Activity | undefined} from undefined if the activity has been removed
 * @param {Activity} to
 */
function canMove({ type, child }, from, to) {
  if (type === "placing" || to.typed) {
    return type === "placing" && to.typed === true;
  }
  const sameEntrants = Boolean(child) === Boolean(to.perChild) || (type === "depart" && !child);
  return sameEntrants && (type === "score" ? to.unit === (from ?? to).unit : isRace(to));
}

/**
 * @param {() => string} title
 * @param {Round} round
 * @param {Entry} score
 * @returns {Promise<Draft[] | undefined>}
 */
async function changeValue(title, round, { id, value = 0, note = "", adjustment }) {
  const text = formatValue(adjustment ? Math.abs(value) : value, round.activity.unit);
  const question = { title, round, extras: [], except: id };
  const given = await (adjustment ? askAdjustment : typeResult)(question, { text, note });
  // Only an empty note takes an earlier note away.
  return given && [{ type: "fix", record: id, ...(note && { note: "" }), ...given }];
}

/**
 * @param {LeaderPage} page
 * @param {Round} round
 * @param {Entry} entry
 */
async function changeEntrant(page, round, entry) {
  const { camp } = page;
  const title = () => page.describe(entry);
  const teams = camp.teamEntrants();
  const entrant = await (entry.child
    ? askEntrant(camp, { title, round }, teams)
    : ask({
        layout: "teams",
        title,
        choices: teams.map((value) => ({ element: entrantKey(camp, value), value })),
      }));
  const outdated = { ...(entry.addedAs && { addedAs: "" }), ...(entry.childAddedAs && { childAddedAs: "" }) };
  return entrant && fix(entry, { ...outdated, ...camp.fieldsFor(entrant) });
}
