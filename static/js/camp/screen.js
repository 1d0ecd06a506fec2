// Draws the points page: the list or a round's keys, and the band that says what to do next.

/** @import { Camp } from "./camp.js" */
/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Round } from "./round.js" */

import { find, setText } from "../dom.js";
import { t } from "../messages.js";
import { fitName } from "../station/keys.js";
import { drawKeys } from "./entrant-keys.js";
import { ageOfTable, drawActivities } from "./list.js";
import { nextPlace } from "./order.js";
import { isAtAnyTime, isRace } from "./round.js";
import { countsFor, dayHeading, nameOf } from "./wording.js";

/** With more teams than this, the keys get a field to search in. */
const keysInSight = 24;

export const search = /** @type {HTMLInputElement} */ (find("#search"));

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The entrants whose keys are shown.
 * @param {LeaderPage} page
 */
export function shownEntrants({ camp, position: { team } }) {
  const sought = withoutAccents(search.value.trim());
  const entrants = team ? camp.childEntrants(team) : camp.teamEntrants();
  return entrants.filter((entrant) => withoutAccents(nameOf(camp, entrant)).includes(sought));
}

/** @param {LeaderPage} page */
export function drawScreen(page) {
  const { camp, round, snapshot, position } = page;
  const day = round?.day ?? page.day;
  const title = round?.activity.name ?? dayHeading(camp, day);
  setText(fitName(find("#title"), round?.activity.name ?? ""), title);
  setText(find("#leader"), snapshot.leader);
  document.body.classList.toggle("earlier", day < camp.today);
  find("#list").hidden = find("#new-contest").hidden = round !== undefined;
  find("#round").hidden = find("#all-activities").hidden = !round;
  find("#today").hidden = !position.earlierDay;
  find("#undo").toggleAttribute("disabled", page.undoable().length === 0);

  const prompt = round ? drawRound(page, round) : drawList(page);
  const forDay = day < camp.today && countsFor(camp, day);
  const remark = [forDay, round && progressIn(camp, round, position.team)].filter(Boolean).join(" · ");
  setText(find("#given"), page.message || prompt);
  setText(find("#progress"), snapshot.state === "ended" ? t("say.leader.ended") : remark);
}

/**
 * @param {LeaderPage} page
 * @returns {string} what to do next
 */
function drawList(page) {
  setText(find("#table small"), ageOfTable(page));
  return t(drawActivities(page.camp, page.day) ? "say.leader.chooseActivity" : "say.leader.noActivities");
}

/**
 * @param {LeaderPage} page
 * @param {Round} round
 * @returns {string} what to do next
 */
function drawRound(page, round) {
  const { camp } = page;
  const { team } = page.position;
  const { activity } = round;
  const children = camp.childEntrants(team);
  search.hidden = (team ? children : camp.teams).length <= keysInSight;
  find("#stopwatch").hidden = !isRace(activity);
  find("#start").className = camp.entrants(activity).every((one) => round.hasSetOff(one))
    ? "quiet"
    : "primary";
  find("#teams").classList.toggle("order", activity.typed === true);
  setText(find("#all-activities"), t(team ? "say.leader.otherTeam" : "say.leader.otherActivity"));
  drawKeys(camp, round, shownEntrants(page));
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
 * @param {Camp} camp
 * @param {Round} round
 * @param {number} team whose children are shown, or 0
 */
function progressIn(camp, round, team) {
  const { activity } = round;
  if (camp.lacksOthers(round) || camp.snapshot.frozenAt !== undefined) {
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
  if (round.starts.size === 0 && entrants.some((entrant) => round.tallyOf(entrant).unstarted.length > 0)) {
    return t("say.leader.noStart");
  }
  return left ? t("say.leader.left", { Left: left, All: entrants.length }) : t("say.leader.allScored");
}
