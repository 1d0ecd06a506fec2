// What a base leader enters: a new card, and a guess or reveal.

/** @import { Entry } from "./records.js" */
/** @import { Answer, BasePage } from "./base-page.js" */

import { nth, t } from "../messages.js";
import { correctEntry } from "../station/history.js";
import { colourName } from "./controls.js";
import { moveEarlier } from "./forgotten.js";
import { askGuess } from "./guess.js";
import { payoutOf, placeOf } from "./instructions.js";
import { askNewCard } from "./new-card.js";

/**
 * @param {BasePage} page
 * @param {string} [chosen] the colour, for the next card of a handful
 */
export async function enterCard(page, chosen) {
  const face = await askNewCard(page, chosen);
  if (!face) {
    return;
  }
  const card = page.write([{ type: "card", team: page.snapshot.team, ...face }]);
  const { id } = card;
  answerEntry(page, card, {
    kind: "card",
    title: placeOf(page.base, id),
    lines: [t("say.base.becomes", { Card: nth(page.base.positionOf(id)), Colour: colourName(face.colour) })],
    cards: [id],
  });
}

/**
 * The attempt belongs to the card that was tapped, wherever the card has moved to by the last tap.
 * @param {BasePage} page
 * @param {string} card
 */
export async function enterAttempt(page, card) {
  if (!canAttempt(page, card)) {
    return;
  }
  page.dismissVerdict();
  const guess = await askGuess(page, card);
  // Another phone may have turned or removed the card while the sheet was open.
  if (guess && canAttempt(page, card)) {
    const attempt = { type: guess.by ? "guess" : "reveal", ...guess, team: page.snapshot.team, card };
    showVerdict(page, page.write([{ ...attempt, ...page.base.judge(card, guess.number) }]));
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
  const turn = attempt.hit ? [t("say.base.turn", { Card: nth(page.base.positionOf(attempt.card)) })] : [];
  answerEntry(page, attempt, {
    kind: attempt.hit ? "hit" : "miss",
    title: t(attempt.hit ? "say.base.hit" : "say.base.miss"),
    lines: [...turn, payoutOf(page.snapshot, attempt)],
    hint: t("say.base.takeToken"),
    cards: [attempt.card ?? ""],
    entry: attempt.id,
  });
  navigator.vibrate?.(attempt.hit ? [80, 60, 80] : 40);
}

/**
 * Shows the answer to an entry, and says so if the entry came after the end.
 * @param {BasePage} page
 * @param {Entry} entry
 * @param {Answer} answer
 */
function answerEntry(page, entry, answer) {
  if (!page.likelyEndBefore(entry.at)) {
    page.answer(answer);
  } else if (!page.isLate(entry)) {
    page.answer({ ...answer, hint: t("say.base.late.perhaps") });
  } else {
    page.answer({
      kind: "late",
      title: t("say.base.late.title"),
      lines: [answer.title, ...answer.lines],
      cards: answer.cards,
      action: { label: t("say.base.fix.earlier"), run: () => moveEarlier(page, entry.id) },
    });
  }
}
