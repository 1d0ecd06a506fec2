// The closing count, and the search for the cause when it differs from the row.

/** @import { Entry } from "./records.js" */
/** @import { Answer, BasePage } from "./base-page.js" */
/** @import { Slot } from "./rules.js" */

import { cloneTemplate, find } from "../dom.js";
import { t } from "../messages.js";
import { ask, option, options } from "../station/dialog.js";
import { correctEntry, showHistory } from "../station/history.js";
import { isRecalled } from "./back-stamps.js";
import { completeCorrection } from "./conflicts.js";
import { recallCard, recallHit } from "./forgotten.js";
import { askNewCard } from "./new-card.js";
import { askCard } from "./row.js";

/**
 * The dialog covers the expected figure, so that the leader really counts.
 * @param {BasePage} page
 */
export async function enterCount(page) {
  const form = cloneTemplate("count");
  const choices = [{ element: form, value: true }];
  const hint = t("say.base.count.hint");
  if (await ask({ layout: "number-form", title: () => t("say.base.count.title"), choices, hint })) {
    const unrevealed = /** @type {HTMLInputElement} */ (find("input", form)).valueAsNumber;
    page.write([{ type: "count", team: page.snapshot.team, unrevealed }]);
    page.clearAnswer();
  }
}

/**
 * The latest count, unless an end, further play or a penalty has outdated it.
 * @param {BasePage} page
 */
export function standingCount(page) {
  const { base } = page;
  const { closingCount: count, play, late } = base;
  const now = page.station.time.now();
  const outdated =
    !count ||
    (!base.agreesWith(count) &&
      count.unrevealed === base.faceDown + page.unturnedPenalties(count.at).length) ||
    page.likelyEndBefore(now)?.at !== page.likelyEndBefore(count.at + 1)?.at ||
    play.some((entry) => entry.at > count.at && !(late.has(entry) || entry.penalty || isRecalled(entry)));
  return outdated ? undefined : count;
}

/**
 * @param {BasePage} page
 * @returns {Answer | undefined} what the standing count comes to, if there is one
 */
export function countAnswer(page) {
  const { base, snapshot, inContact } = page;
  const count = standingCount(page);
  if (!count) {
    return undefined;
  }
  const search = (/** @type {string} */ label) => ({ label, run: () => findCause(page, count) });
  const lines = [t("say.base.count.compare")];
  if (!base.agreesWith(count)) {
    return {
      kind: "differs",
      title: t("say.base.count.differs", { Counted: Number(count.unrevealed), Expected: base.faceDown }),
      lines,
      action: { ...search(t("say.base.count.findCause")), urgent: true },
    };
  }
  const cards = base.twins.map(({ id }) => id);
  if (cards.length > 0) {
    const run = () => showHistory(page, ({ id }) => cards.includes(id));
    const action = { label: t("say.base.count.findCause"), run, urgent: true };
    return { kind: "differs", title: t("say.base.count.twins"), lines, cards, action };
  }
  // A forgotten card that was also turned leaves the count right, and so can a forgotten hit beside a late card.
  const faceUp = t("say.base.count.faceUp", { Count: base.row.length - base.faceDown });
  if (base.late.size > 0 && inContact) {
    return {
      kind: "late",
      title: t("say.base.count.late", { Count: base.late.size }),
      lines: [t("say.base.count.stands", { Count: base.unrevealed })],
      hint: `${t("say.base.count.faceDown", { Count: base.faceDown })} ${faceUp}`,
      action: search(t("say.base.count.mend")),
    };
  }
  const next = snapshot.clock.state === "ended" ? "done" : "early";
  return {
    kind: "closed",
    title: t("say.base.count.agrees"),
    lines: [t(snapshot.final ? "say.base.final" : `say.base.count.${inContact ? next : "walkBack"}`)],
    hint: faceUp,
    action: search(t("say.base.count.rowDiffers")),
  };
}

/**
 * Offers the causes that would explain the difference first.
 * @param {BasePage} page
 * @param {Entry} count
 */
async function findCause(page, count) {
  const { base } = page;
  /**
   * @typedef {Record<string, false | (() => Promise<unknown>)>} Causes Each function says whether it changed the
   * row.
   */
  /** @type {Causes} */
  const fewer = {
    hit: base.faceDown > 0 && (() => forgottenHit(page, count)),
    extra: base.row.length > 0 && (() => extraCard(page)),
  };
  /** @type {Causes} */
  const more = {
    card: () => forgottenCard(page, count),
    notTurned: base.faceDown < base.row.length && (() => unturnedCard(page)),
  };
  const causes = Number(count.unrevealed) < base.faceDown ? { ...fewer, ...more } : { ...more, ...fewer };
  const late = base.late.size > 0 && (() => page.showLateEntries().then(() => false));
  const choices = options("say.base.differs.", { late, ...causes, recount: () => enterCount(page) });
  const cause = await ask({ layout: "options", title: () => t("say.base.differs.title"), choices });
  if (await cause?.()) {
    page.clearAnswer();
  }
}

/**
 * @param {BasePage} page
 * @param {(slot: Slot) => boolean} possible
 */
async function pickCard(page, possible) {
  return page.base.entry(await askCard(page.base, () => t("say.base.whichCard"), possible));
}

/** @param {BasePage} page @param {Entry} count */
async function forgottenHit(page, count) {
  const card = await pickCard(page, (slot) => !slot.turned);
  return card && recallHit(page, card, count.at);
}

/** @param {BasePage} page @param {Entry} count */
async function forgottenCard(page, count) {
  const card = await askNewCard(page);
  if (!card) {
    return false;
  }
  const choices = [
    option("faceDown", t("say.base.lies.faceDown"), false),
    option("faceUp", t("say.base.lies.faceUp"), true),
  ];
  const turned = await ask({ layout: "options", title: () => t("say.base.lies.title"), choices });
  return turned !== undefined && recallCard(page, { ...card, turned }, count.at);
}

/** @param {BasePage} page */
async function extraCard(page) {
  const card = await pickCard(page, () => true);
  if (card && page.locked(card)) {
    return correctEntry(page, card.id);
  }
  const drafts = card && (await completeCorrection(page, [{ type: "void", record: card.id }]));
  return drafts && page.write(drafts);
}

/** @param {BasePage} page */
async function unturnedCard(page) {
  const card = await pickCard(page, (slot) => slot.turned);
  const hit = card && page.base.hitOn(card.id);
  if (!hit) {
    return;
  }
  const choices = options("say.base.unturned.", {
    turn: () => enterCount(page),
    mistake: () => correctEntry(page, hit.id),
  });
  await (await ask({ layout: "options", title: () => page.describe(hit), choices }))?.();
}
