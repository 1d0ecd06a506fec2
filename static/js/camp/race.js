// The stopwatch. A start and a finish are records with a stamp, so they can be tapped on different phones.

/** @import { LeaderPage } from "./leader-page.js" */
/** @import { Round } from "./round.js" */
/** @import { Entrant } from "./types.js" */

import { cloneTemplate, find, setText } from "../dom.js";
import { isolate, t } from "../messages.js";
import { openSheet, option } from "../station/dialog.js";
import { askEntrant, entrantKey } from "./entrant-keys.js";
import { query } from "./query.js";
import { enterScore } from "./score.js";
import { shownEntrants } from "./screen.js";
import { nameOf, standingOf } from "./wording.js";

/**
 * Starts the entrants that the leader picks, or else all. The tap on the start button is the start.
 * @param {LeaderPage} page
 * @param {Round} round
 */
export async function start(page, round) {
  const { camp } = page;
  const { team } = page.position;
  const entrants = shownEntrants(page).sort(
    (a, b) => Number(round.hasSetOff(a)) - Number(round.hasSetOff(b)),
  );
  const all = { team, child: 0 };
  const restarts = camp
    .entrants(round.activity)
    .some((entrant) => (!team || entrant.team === team) && round.runningSince(entrant) !== undefined);
  const names = (/** @type {Entrant[]} */ chosen) =>
    chosen.map((one) => isolate(nameOf(camp, one))).join(", ");
  const form = cloneTemplate("start");
  const go = find("#go", form);
  /** @type {Set<Entrant>} */
  const picked = new Set();
  const label = () => {
    const forAll = t(restarts ? "say.leader.start.again" : "say.leader.start.all");
    setText(
      find("span", go),
      picked.size > 0 ? t("say.leader.started", { Names: names([...picked]) }) : forAll,
    );
  };
  for (const entrant of entrants) {
    const key = entrantKey(camp, entrant, round.hasSetOff(entrant) ? t("say.leader.start.gone") : "");
    key.setAttribute("aria-pressed", "false");
    key.addEventListener("click", () => {
      picked.delete(entrant) || picked.add(entrant);
      key.setAttribute("aria-pressed", String(picked.has(entrant)));
      label();
    });
    find(".teams", form).append(key);
  }
  label();
  const hint = t(restarts ? "say.leader.start.restarts" : "say.leader.start.hint");
  const went = await openSheet({ layout: "starting", title: () => round.activity.name, hint }, (answer) => {
    go.addEventListener("click", () => answer(true));
    return [form];
  });
  if (went) {
    const starters = picked.size > 0 ? [...picked] : [all];
    page.enter(
      round,
      starters.map((entrant) => ({ type: "depart", ...camp.fieldsFor(entrant) })),
    );
    if (picked.size > 1) {
      page.showMessage(t("say.leader.started", { Names: names(starters) }));
    }
  }
}

/**
 * One tap is the whole finish. A second tap on an entrant asks what is meant, and keeps its stamp meanwhile.
 * @param {LeaderPage} page
 * @param {Round} round
 * @param {Entrant} entrant
 */
export async function finish(page, round, entrant) {
  const { camp, station } = page;
  const arrive = { type: "arrive", at: station.time.stamp(), ...camp.fieldsFor(round.asEntered(entrant)) };
  const rivals = round.rivalsOfNewResult(entrant);
  if (rivals.length === 0 && !round.isUnfinished(entrant)) {
    page.enter(round, [arrive]);
    return;
  }
  const doubt = t("say.leader.soFar", { Activity: round.activity.name, Value: standingOf(round, entrant) });
  const action = await query(() => nameOf(camp, entrant), doubt, [
    option("finish", t("say.leader.finishAgain"), () => page.enter(round, [arrive], page.takeBack(rivals))),
    option("type", t("say.leader.byHand"), () => enterScore(page, round, entrant)),
  ]);
  action?.();
}

/**
 * Takes a time from another watch, a penalty, or that an entrant gave up.
 * @param {LeaderPage} page
 * @param {Round} round
 */
export async function enterByHand(page, round) {
  const question = { title: () => t("say.leader.byHand"), round };
  const entrant = await askEntrant(page.camp, question, shownEntrants(page));
  if (entrant) {
    await enterScore(page, round, entrant);
  }
}
