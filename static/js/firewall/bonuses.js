// Bonuses belong to the first attempts at a base, so bonuses move when such an attempt is removed or restored.

/** @import { Draft, Entry } from "./records.js" */
/** @import { Base } from "./rules.js" */

import { paidBonus } from "./rules.js";

/**
 * The fixes that pass the bonuses of removed attempts on, or take back the bonuses that restored attempts had
 * first.
 * @param {Base} before
 * @param {Base} after
 * @returns {Draft[]}
 */
export function movedBonuses(before, after) {
  const missingFrom = (/** @type {Base} */ base) => (/** @type {Entry} */ attempt) =>
    paidBonus(attempt) && base.entry(attempt.id)?.void;
  const removed = before.attempts.filter(missingFrom(after));
  const restored = after.attempts.filter(missingFrom(before));
  const { at = Number.POSITIVE_INFINITY } = removed[0] ?? restored[0] ?? {};
  const later = after.attempts.filter(
    (attempt) => attempt.at > at && !attempt.penalty && !after.turnedBefore(attempt.card, attempt),
  );
  const spare = after.settings.bonusAttempts - after.attempts.filter(paidBonus).length;
  const changed =
    spare > 0
      ? later.filter((attempt) => !paidBonus(attempt)).slice(0, Math.min(spare, removed.length))
      : later.filter(paidBonus).reverse().slice(0, Math.min(-spare, restored.length));
  return changed.map(({ id, paid }) => ({ type: "fix", record: id, paid: Number(paid) + Math.sign(spare) }));
}
