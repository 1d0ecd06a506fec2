// Play that a phone entered into the previous game, because it was out of range at Play again.

/** @import { FirewallPage } from "./firewall-page.js" */
/** @import { Entry, Snapshot } from "./records.js" */

import { setText, showIf } from "../dom.js";
import { t } from "../messages.js";
import { voidsOf } from "../station/corrections.js";
import { ask, inform, options } from "../station/dialog.js";
import { forgetPreviousGame, previousGame } from "../station/previous-game.js";
import { endsOf } from "./clock.js";
import { isPlay } from "./rules.js";

/**
 * The play that came after the previous game's end, and nearer to this game's start than to that end.
 * @param {FirewallPage} page
 */
function findMisplaced(page) {
  const previous = previousGame(page.log);
  const clock = previous?.log.snapshot.clock;
  const end = clock?.state === "ended" ? endsOf(clock).at(-1)?.at : undefined;
  if (!previous || end === undefined) {
    return undefined;
  }
  const from = Math.max(end, (end + (page.snapshot.clock.runs[0]?.from ?? end)) / 2);
  /** @type {Entry[]} */
  const entries = previous.waited.filter((entry) => isPlay(entry) && entry.at > from);
  return entries.length > 0 ? { log: previous.log, entries } : undefined;
}

/** @param {FirewallPage} page */
export function drawMisplaced(page) {
  const count = findMisplaced(page)?.entries.length ?? 0;
  setText(showIf("#banner-misplaced", count), t("say.station.misplaced", { Count: count }));
}

/**
 * The entries as this game would have them. A team may have another number here. An entry is left out if it names a
 * team or a card that this game lacks.
 * @param {Entry[]} entries
 * @param {Snapshot} from
 * @param {Snapshot} to
 * @returns {Entry[]}
 */
function translate(entries, from, to) {
  const renumber = (/** @type {number | undefined} */ team) => {
    const name = from.teams.find(({ id }) => id === team)?.name;
    return team === from.team ? to.team : to.teams.find((other) => other.name === name)?.id;
  };
  const ids = new Set(entries.map(({ id }) => id));
  return entries
    .map((entry) => ({
      ...entry,
      void: undefined,
      team: renumber(entry.team),
      by: entry.by && renumber(entry.by),
    }))
    .filter(({ type, team, by, card }) => team && (by || type !== "guess") && (!card || ids.has(card)));
}

/** @param {FirewallPage} page */
export async function askAboutMisplaced(page) {
  const found = findMisplaced(page);
  if (!found) {
    return;
  }
  const { log, entries } = found;
  const answer = await ask({
    layout: "options",
    title: () => t("say.station.misplaced.title", { Name: log.snapshot.game.name, Count: entries.length }),
    hint: t("say.station.misplaced.hint"),
    choices: options("say.station.misplaced.", { move: "move", leave: "leave" }),
  });
  if (answer === "move") {
    const moved = translate(entries, /** @type {Snapshot} */ (log.snapshot), page.snapshot);
    // The moved entries keep their ids, by which attempts name cards, and which make a second move change nothing.
    page.log.add(moved);
    page.station.write(log, voidsOf(moved));
    if (moved.length < entries.length) {
      inform(t("say.station.misplaced.stayed", { Count: entries.length - moved.length }));
    }
  }
  if (answer) {
    forgetPreviousGame(page.log);
    page.station.changed();
  }
}
