// An order of finishing. Each tap is stored at once, as a placing and then as its fixes, so there is nothing to save,
// and Undo takes back one team.

/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Round } from "./round.js" */

import { t } from "../messages.js";
import { ask, option } from "../station/dialog.js";
import { nameOf } from "./wording.js";

/** @typedef {number[][]} Order The teams that share each place, from the first place down. */

/**
 * @param {Round} round
 * @returns {Order}
 */
function orderIn({ placing }) {
  /** @type {Order} */
  const byRank = [];
  for (const [index, rank] of (placing?.ranks ?? []).entries()) {
    if (rank) {
      byRank[rank] = [...(byRank[rank] ?? []), index + 1];
    }
  }
  return byRank.filter(Boolean);
}

/**
 * The place that the next team gets.
 * @param {Round} round
 */
export const nextPlace = (round) => orderIn(round).flat().length + 1;

/**
 * Gives a team the next place. A team that has a place can be moved, or tied with another.
 * @param {LeaderPage} page
 * @param {Round} round
 * @param {number} team
 */
export async function place(page, round, team) {
  const order = orderIn(round);
  const changed = order.flat().includes(team) ? await askForMove(page, round, team) : [...order, [team]];
  if (!changed) {
    return;
  }
  const { teams, added = [] } = page.snapshot;
  const ranks = teams.map(({ id }) => {
    const position = changed.findIndex((level) => level.includes(id));
    return position < 0 ? null : changed.slice(0, position).flat().length + 1;
  });
  const own = round.placing?.own;
  const fields = {
    ranks,
    ...((added.length > 0 || own?.addedTeams) && { addedTeams: added.map(({ name }) => name) }),
  };
  // No phone sends the organiser's fixes again after a restore, so a stand-in writes whole placings.
  if (own && !page.locked(own) && !page.station.credentials.as) {
    page.write([{ type: "fix", record: own.id, ...fields }]);
  } else {
    page.enter(round, [{ type: "placing", ...fields }]);
  }
  const rank = ranks[team - 1];
  page.showMessage(rank ? t("say.leader.placed", { Name: nameOf(page.camp, { team }), Place: rank }) : "");
}

/**
 * @param {LeaderPage} page
 * @param {Round} round
 * @param {number} team
 * @returns {Promise<Order | undefined>}
 */
function askForMove({ camp }, round, team) {
  const order = orderIn(round);
  const position = order.findIndex((level) => level.includes(team));
  const [above, below] = [order.slice(0, position), order.slice(position + 1)];
  const level = order[position].filter((other) => other !== team);
  // A team that shares its place first moves out of the tie.
  const before = level.length > 0 ? [...above, level] : above;
  const after = level.length > 0 ? [level, ...below] : below;
  const choice = (
    /** @type {string} */ name,
    /** @type {number[] | undefined} */ others,
    /** @type {Order} */ moved,
  ) =>
    others
      ? [option(name, t(`say.leader.order.${name}`, { Name: nameOf(camp, { team: others[0] }) }), moved)]
      : [];
  const previous = above.at(-1);
  const ahead = before.at(-1);
  return ask({
    layout: "options",
    title: () => t("say.leader.placed", { Name: nameOf(camp, { team }), Place: above.flat().length + 1 }),
    hint: round.placing?.own ? round.activity.name : t("say.leader.order.others"),
    choices: [
      ...choice("tie", previous, [...above.slice(0, -1), [...(previous ?? []), team], ...after]),
      ...choice("up", ahead, [...before.slice(0, -1), [team], ahead ?? [], ...below]),
      ...choice("down", after[0], [...above, after[0], [team], ...after.slice(1)]),
      option("unplace", t("say.leader.order.unplace"), [...above, ...after]),
      option("clear", t("say.leader.order.clear"), []),
    ],
  });
}
