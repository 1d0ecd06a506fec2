// The keys of teams and children, with what each has in a round.

/** @import { Camp } from "./camp.js" */
/** @import { Round } from "./round.js" */
/** @import { Entrant } from "./types.js" */

import { formatClock } from "../camp-time.js";
import { drawList, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";
import { ask } from "../station/dialog.js";
import { teamKey } from "../station/keys.js";
import { isAtAnyTime } from "./round.js";
import { nameOf, standingOf } from "./wording.js";

/**
 * @param {Camp} camp
 * @param {Entrant} entrant
 */
export function entrantKey(camp, entrant, note = "") {
  const element = teamKey({ id: entrant.team, name: nameOf(camp, entrant) }, note);
  element.dataset.child = String(entrant.child);
  return element;
}

/**
 * Asks for one of some entrants. In an activity for each child, a team leads on to its children.
 * @param {Camp} camp
 * @param {{title: () => string, round: Round}} question
 * @param {Entrant[]} entrants
 * @returns {Promise<Entrant | undefined>}
 */
export async function askEntrant(camp, question, entrants) {
  const { title, round } = question;
  const choices = entrants.map((value) => ({
    element: entrantKey(camp, value, standingOf(round, value)),
    value,
  }));
  const chosen = await ask({ layout: "teams", title, choices });
  return chosen && !chosen.child && round.activity.perChild
    ? askEntrant(camp, question, camp.childEntrants(chosen.team))
    : chosen;
}

/**
 * @param {Camp} camp
 * @param {Round} round
 * @param {Entrant} entrant
 * @returns {{note: string, done?: boolean, since?: number}}
 */
function stateOf(camp, round, entrant) {
  const { activity } = round;
  if (activity.typed) {
    const rank = round.placing?.ranks[entrant.team - 1];
    return rank ? { note: `${rank}.`, done: true } : { note: "" };
  }
  if (activity.perChild && !entrant.child) {
    const children = camp.childEntrants(entrant.team);
    const done = isAtAnyTime(activity) ? 0 : children.filter((child) => round.isDone(child)).length;
    const note = done ? t("say.leader.done", { Done: done, All: children.length }) : "";
    return { note, done: done > 0 && done === children.length };
  }
  const done = round.isDone(entrant) && !isAtAnyTime(activity);
  const since = round.runningSince(entrant);
  const tick = done && !round.isUnfinished(entrant) ? "✓ " : "";
  return { note: since === undefined ? tick + standingOf(round, entrant) : "", done, since };
}

/**
 * @param {Camp} camp
 * @param {Round} round
 * @param {Entrant[]} entrants
 */
export function drawKeys(camp, round, entrants) {
  const keys = entrants.map((entrant) => ({
    entrant,
    name: nameOf(camp, entrant),
    ...stateOf(camp, round, entrant),
  }));
  drawList(find("#teams"), keys, ({ entrant, note, done, since }) => {
    const element = entrantKey(camp, entrant, note);
    element.classList.toggle("scored", done === true);
    if (since !== undefined) {
      element.dataset.since = String(since);
    }
    return element;
  });
  drawRunningTimes(camp.now);
}

/**
 * Changes only the keys' texts, because a key that is replaced under a thumb loses the tap.
 * @param {number} now
 */
export function drawRunningTimes(now) {
  for (const key of findAll("#teams [data-since]")) {
    setText(find("small", key), formatClock(Math.max(0, now - Number(key.dataset.since))));
  }
}
