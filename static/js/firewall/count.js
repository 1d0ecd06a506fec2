// The closing count, and the search for the cause when it differs from the row.

/** @import { Entry } from "./records.js" */
/** @import { Answer, BasePage } from "./base-page.js" */
/** @import { Slot } from "./rules.js" */

import { cloneTemplate, find } from "../dom.js";
import { t } from "../messages.js";
import { ask, option, options } from "../station/dialog.js";
import { correctEntry } from "../station/history.js";
import { resolveConflicts } from "./conflicts.js";
import { askColour, askSecretNumber, colourName } from "./controls.js";
import { recallCard, recallHit } from "./forgotten.js";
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
    page.answer(countAnswer(page, page.write([{ type: "count", team: page.snapshot.team, unrevealed }])));
  }
}

/**
 * @param {BasePage} page
 * @param {Entry} count
 * @returns {Answer}
 */
export function countAnswer(page, count) {
  const { base, snapshot, station } = page;
  const walkBack = t("say.base.count.walkBack");
  const search = (/** @type {string} */ label) => ({ label, run: () => findCause(page, count) });
  if (!base.agreesWith(count)) {
    return {
      kind: "differs",
      count,
      title: t("say.base.count.differs", { Counted: Number(count.unrevealed), Expected: base.faceDown }),
      lines: [t("say.base.count.compare")],
      action: search(t("say.base.count.findCause")),
    };
  }
  // A forgotten card that was also turned leaves the count right, and so can a forgotten hit beside a late card.
  const faceUp = t("say.base.count.faceUp", { Count: base.row.length - base.faceDown });
  if (base.late.size > 0) {
    return {
      kind: "late",
      count,
      title: t("say.base.count.late", { Count: base.late.size }),
      lines: [t("say.base.count.stands", { Count: base.unrevealed })],
      hint: `${t("say.base.count.faceDown", { Count: base.faceDown })} ${faceUp}`,
      action: search(t("say.base.count.mend")),
    };
  }
  const early = station.sync.state === "live" && snapshot.clock.state !== "ended";
  return {
    kind: "closed",
    count,
    title: t("say.base.count.agrees"),
    lines: [early ? t("say.base.count.early") : walkBack],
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
  /** @typedef {Record<string, false | (() => Promise<unknown>)>} Causes Each says whether it changed the row. */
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
    page.answer(countAnswer(page, count));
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
  const { settings } = page.snapshot;
  const colour = await askColour(settings, () => t("say.base.whichColour"));
  const title = () => t("say.base.whichNumber", { Colour: colourName(colour) });
  const number = colour ? await askSecretNumber(page, title) : undefined;
  if (!colour || number === undefined) {
    return false;
  }
  const choices = [
    option("faceDown", t("say.base.lies.faceDown"), false),
    option("faceUp", t("say.base.lies.faceUp"), true),
  ];
  const turned = await ask({ layout: "options", title: () => t("say.base.lies.title"), choices });
  return turned !== undefined && recallCard(page, { colour, number, turned }, count.at);
}

/** @param {BasePage} page */
async function extraCard(page) {
  const card = await pickCard(page, () => true);
  if (card && page.locked(card)) {
    return correctEntry(page, card.id);
  }
  const drafts = card && (await resolveConflicts(page, [{ type: "void", record: card.id }]));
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
