// What a base leader enters: a new card, and a guess or reveal.

/** @import { Entry } from "./records.js" */
/** @import { Answer, BasePage } from "./base-page.js" */

import { cloneTemplate } from "../dom.js";
import { t } from "../messages.js";
import { ask, option } from "../station/dialog.js";
import { correctEntry } from "../station/history.js";
import { endBefore } from "./clock.js";
import { askColour, askNumber, colourName, teamChoices, teamName } from "./controls.js";
import { moveBeforeEnd } from "./forgotten.js";
import { payoutOf, placeOf } from "./instructions.js";

/**
 * @param {BasePage} page
 * @param {string} [chosen] the colour, for the next card of a handful
 * @returns {Promise<void>}
 */
export async function enterCard(page, chosen) {
  const { settings } = page.snapshot;
  const colour = chosen ?? (await askColour(settings, () => t("say.base.whichColour")));
  if (colour === undefined) {
    return;
  }
  const title = () => t("say.base.whichNumber", { Colour: colourName(colour) });
  const number = await askNumber(settings.maxNumber, title, t("say.base.turnAway"));
  if (number === undefined) {
    return;
  }
  if (page.base.row.some((slot) => slot.colour === colour && slot.number === number)) {
    const choices = [
      option("again", t("say.base.twice.again"), false),
      option("add", t("say.base.twice.add"), true),
    ];
    const add = await ask({ layout: "options", title: () => t("say.base.twice.title"), choices });
    if (!add) {
      return add === false ? enterCard(page) : undefined;
    }
  }
  const card = page.write([{ type: "card", team: page.snapshot.team, colour, number }]);
  const { id } = card;
  answerEntry(page, card, {
    kind: "card",
    title: placeOf(page.base, id),
    lines: [t("say.base.becomes", { Card: page.base.positionOf(id), Colour: colourName(colour) })],
    cards: [id],
  });
}

/**
 * The attempt belongs to the card that was tapped, wherever that has moved to by the last tap.
 * @param {BasePage} page
 * @param {string} card
 */
export async function enterAttempt(page, card) {
  const { snapshot } = page;
  const position = () => ({ Card: page.base.positionOf(card) });
  if (!canAttempt(page, card)) {
    return;
  }
  const choices = [...teamChoices(snapshot), { element: cloneTemplate("reveal"), value: 0 }];
  const by = await ask({ layout: "teams", title: () => t("say.base.whoGuesses", position()), choices });
  const title = () => t("say.base.whatSaid", { ...position(), Team: teamName(snapshot, by) });
  const number = by ? await askNumber(snapshot.settings.maxNumber, title) : undefined;
  // Another phone may have turned or removed the card while the questions were open.
  if ((by === 0 || number !== undefined) && canAttempt(page, card)) {
    const attempt = by ? { type: "guess", by, number } : { type: "reveal" };
    showVerdict(
      page,
      page.write([{ ...attempt, team: snapshot.team, card, ...page.base.judge(card, number) }]),
    );
  }
}

/**
 * Whether a card lies face down in the row. If not, the leader is told so.
 * @param {BasePage} page
 * @param {string} card
 */
function canAttempt(page, card) {
  page.refreshBase();
  const position = page.base.positionOf(card);
  const hit = page.base.hitOn(card);
  if (position && !hit) {
    return true;
  }
  const late = hit && page.base.late.has(hit) && !page.locked(hit);
  page.answer({
    kind: "note",
    title: t(position ? "say.base.alreadyTurned" : "say.base.removed", { Card: position }),
    lines: [t(late ? "say.base.late.hit" : "say.base.keepToken")],
    action: late ? { label: t("say.base.late.change"), run: () => correctEntry(page, hit.id) } : undefined,
  });
  return false;
}

/**
 * @param {BasePage} page
 * @param {Entry} attempt
 */
function showVerdict(page, attempt) {
  const turn = attempt.hit ? [t("say.base.turn", { Card: page.base.positionOf(attempt.card) })] : [];
  answerEntry(page, attempt, {
    kind: attempt.hit ? "hit" : "miss",
    title: t(attempt.hit ? "say.base.hit" : "say.base.miss"),
    lines: [...turn, payoutOf(page.snapshot, attempt)],
    hint: t("say.base.takeToken"),
    cards: [attempt.card ?? ""],
    attempt: attempt.id,
  });
  navigator.vibrate?.(attempt.hit ? [80, 60, 80] : 40);
}

/**
 * Shows the answer to an entry, and says so if it came after the end.
 * @param {BasePage} page
 * @param {Entry} entry
 * @param {Answer} answer
 */
function answerEntry(page, entry, answer) {
  const end = endBefore(page.base.ends, entry.at);
  if (!end) {
    page.answer(answer);
  } else if (end.expected) {
    // Out of contact, the phone would not have heard of a pause or of added time.
    page.answer({ ...answer, hint: t("say.base.late.perhaps") });
  } else {
    page.answer({
      kind: "late",
      title: t("say.base.late.title"),
      lines: [answer.title, ...answer.lines],
      cards: answer.cards,
      action: { label: t("say.base.fix.inTime"), run: () => moveBeforeEnd(page, entry.id) },
    });
  }
}
