// Gives an entrant a score, and queries a result that is one too many.

/** @import { Draft } from "../types.js" */
/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Mark, Round } from "./round.js" */
/** @import { Entrant } from "./types.js" */
/** @import { Given, Question } from "./value.js" */

import { t } from "../messages.js";
import { option } from "../station/dialog.js";
import { query } from "./query.js";
import { askValue, extrasIn } from "./value.js";
import { formatValue, nameOf, resultOf, standingOf } from "./wording.js";

/**
 * @param {LeaderPage} page
 * @param {Round} round
 * @param {Entrant} entrant
 */
export async function enterScore(page, round, entrant) {
  const { camp } = page;
  const { activity } = round;
  const named = camp.fieldsFor(round.asEntered(entrant));
  const standing = standingOf(round, entrant);
  /** @type {Question} */
  const question = {
    title: () => nameOf(page.camp, named),
    hint: standing ? t("say.leader.soFar", { Activity: activity.name, Value: standing }) : activity.name,
    get round() {
      return page.latest(round);
    },
    extras: extrasIn(round, round.tallyOf(entrant).results.length > 0),
  };
  const earlier = camp
    .playIn(activity.id)
    .flatMap(({ value, adjustment }) => (adjustment ? [] : (value ?? [])));
  const given = await askValue(question, earlier);
  if (!given) {
    return;
  }
  const rivals = given.adjustment || given.unfinished ? [] : question.round.rivalsOfNewResult(entrant);
  const replaced = rivals.length > 0 ? await askAboutSecond(page, question, given, rivals) : [];
  if (replaced) {
    page.enter(round, [{ type: "score", ...named, ...given }], replaced);
  }
}

/**
 * @param {LeaderPage} page
 * @param {Question} question
 * @param {Given} given
 * @param {Mark[]} rivals
 * @returns {Promise<Draft[] | undefined>} what takes the leader's earlier results back, or undefined if the new result
 *   is dropped
 */
async function askAboutSecond(page, { title, round }, { value = 0 }, rivals) {
  const voids = page.takeBack(rivals);
  const Old = resultOf(round, rivals[rivals.length - 1]);
  const New = formatValue(value, round.activity.unit);
  if (Old === New && !round.hasCheckpoints) {
    return voids;
  }
  const isOwn = voids.length === rivals.length;
  const choices = [
    ...(round.hasCheckpoints ? [option("add", t("say.leader.second.add", { New }), [])] : []),
    ...(isOwn || !round.hasCheckpoints
      ? [option("replace", t("say.leader.second.replace", { New }), voids)]
      : []),
  ];
  const doubt = t(isOwn ? "say.leader.second.own" : "say.leader.second.others", { Old });
  const keep = option("keep", t("say.leader.second.keep", { Old }), undefined);
  return query(title, doubt, [...choices, keep]);
}
