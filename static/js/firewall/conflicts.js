// What else a correction makes wrong, and the records that mend it in the same step.

/** @import { Draft, Entry } from "./records.js" */
/** @import { BasePage } from "./base-page.js" */

import { cloneTemplate } from "../dom.js";
import { t } from "../messages.js";
import { ask, options } from "../station/dialog.js";
import { movedBonuses } from "./bonuses.js";
import { askCard } from "./row.js";
import { Base, verdict } from "./rules.js";

/**
 * @typedef {object} Conflict An attempt that does not fit its card.
 * @property {Entry} attempt
 * @property {"removed" | "right" | "wrong" | "second"} kind its card is removed, a miss named the right
 *   number, a hit named the wrong number, or its card was already turned
 */

/**
 * Each attempt is judged as if the conflicts before it were mended.
 * @param {Base} base
 * @param {Set<string | undefined>} meant attempts whose verdict the leader wants as it is
 */
function conflictsIn(base, meant) {
  const numbers = new Map(base.row.map((slot) => [slot.id, slot.number]));
  const turned = new Set();
  /** @type {Conflict[]} */
  const conflicts = [];
  for (const attempt of base.attempts) {
    const { id, card = "", type, number, hit } = attempt;
    const right = meant.has(id) ? hit : type === "reveal" || number === numbers.get(card);
    if (!numbers.has(card)) {
      conflicts.push({ attempt, kind: "removed" });
    } else if (turned.has(card)) {
      conflicts.push({ attempt, kind: "second" });
    } else if (right !== hit) {
      conflicts.push({ attempt, kind: hit ? "wrong" : "right" });
    }
    if (right) {
      turned.add(card);
    }
  }
  return conflicts;
}

/**
 * @param {Base} base
 * @param {Draft[]} drafts
 */
function withDrafts({ settings, records, ends }, drafts) {
  const drafted = drafts.map((draft, index) => ({
    ...draft,
    id: `draft ${index}`,
    at: Number.MAX_SAFE_INTEGER,
    // The organiser's corrections apply last, and so must a draft.
    sender: "organiser",
  }));
  return new Base(settings, [...records, ...drafted], ends);
}

/**
 * The conflicts that a correction would add. Verdicts that were overruled before stay as they are.
 * @param {Base} before
 * @param {Base} after
 * @param {Draft[]} drafts
 */
function newConflicts(before, after, drafts) {
  const old = conflictsIn(before, new Set());
  const changed = (/** @type {Entry} */ { card }) => before.entry(card)?.number !== after.entry(card)?.number;
  const known = old.filter(({ attempt }) => !changed(attempt)).map(({ attempt }) => attempt.id);
  const meant = new Set([...known, ...drafts.map((draft) => draft.record)]);
  const removedNow = (/** @type {Entry} */ { card }) => before.positionOf(card) > 0;
  return conflictsIn(after, meant).filter(({ attempt, kind }) =>
    kind === "removed" ? removedNow(attempt) : !known.includes(attempt.id),
  );
}

/**
 * @param {Conflict} conflict
 * @returns {Draft}
 */
function correctionFor({ attempt, kind }) {
  return kind === "right" || kind === "wrong"
    ? { type: "fix", record: attempt.id, ...verdict(attempt, kind === "right") }
    : { type: "void", record: attempt.id };
}

/**
 * Completes a correction with all that follows from it.
 * @param {BasePage} page
 * @param {Draft[]} drafts
 * @returns {Promise<Draft[] | undefined>} the whole step, unless the leader backs out
 */
export async function completeCorrection(page, drafts) {
  const step = await resolveConflicts(page, drafts);
  const { base } = page;
  const unlocked = (/** @type {Draft} */ { record }) =>
    !page.locked(/** @type {Entry} */ (base.entry(record)));
  return step?.concat(movedBonuses(base, withDrafts(base, step)).filter(unlocked));
}

/**
 * Whether a correction would enter a card that is already in the row.
 * @param {Base} base
 * @param {Draft[]} drafts
 */
export function makesTwin(base, drafts) {
  return withDrafts(base, drafts).twins.length > base.twins.length;
}

/**
 * Tells the leader what else a correction makes wrong, and asks what to do about it.
 * @param {BasePage} page
 * @param {Draft[]} drafts
 * @returns {Promise<Draft[] | undefined>} the whole step, unless the leader backs out
 */
async function resolveConflicts(page, drafts) {
  const after = withDrafts(page.base, drafts);
  const conflicts = newConflicts(page.base, after, drafts);
  if (conflicts.length === 0) {
    return drafts;
  }
  const fixable = conflicts.filter(({ attempt }) => !page.locked(attempt));
  const all = (/** @type {Conflict["kind"]} */ kind) =>
    fixable.length > 0 && fixable.every((conflict) => conflict.kind === kind);
  /** @type {Record<string, false | (() => Promise<Draft[] | undefined>)>} */
  const ways = {
    [all("removed") ? "removeToo" : "mend"]:
      fixable.length > 0 && (async () => [...drafts, ...fixable.map(correctionFor)]),
    hitStands:
      all("wrong") &&
      (async () => [
        ...drafts,
        ...fixable.map(({ attempt }) => ({
          type: "fix",
          record: attempt.id,
          number: after.entry(attempt.card)?.number,
        })),
      ]),
    otherCard: all("removed") && after.faceDown > 0 && (() => moveAttempts(page, after, drafts, fixable)),
    only: async () => drafts,
  };
  const way = await ask({
    layout: "options",
    title: () => t("say.base.conflict.title"),
    notes: conflicts.map((conflict) =>
      cloneTemplate("conflict", {
        text: page.describe(conflict.attempt),
        note: [
          t(`say.base.conflict.${conflict.kind}`),
          fixable.includes(conflict) ? "" : t("say.base.conflict.locked"),
        ].join(" "),
      }),
    ),
    choices: options("say.base.conflict.", ways),
  });
  return way?.();
}

/**
 * Gives the attempts at a removed card to another card, as when one card was entered twice.
 * @param {BasePage} page
 * @param {Base} after
 * @param {Draft[]} drafts
 * @param {Conflict[]} conflicts
 */
async function moveAttempts(page, after, drafts, conflicts) {
  const title = () => t("say.base.whichCard");
  const card = await askCard(page.base, title, ({ id, turned }) => !turned && after.positionOf(id) > 0);
  if (!card) {
    return undefined;
  }
  const moves = conflicts.map(({ attempt }) => ({ type: "fix", record: attempt.id, card }));
  const verdicts = conflictsIn(withDrafts(after, moves), new Set()).filter(({ attempt }) =>
    moves.some((move) => move.record === attempt.id),
  );
  return [...drafts, ...moves, ...verdicts.map(correctionFor)];
}
