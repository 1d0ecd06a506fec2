// The stamps of corrections that concern play from memory. A freeze shows a record that is stamped before it and
// hides a correction that is stamped after it, and a phone knows of no freeze. So these corrections are stamped
// back too: whenever a freeze began, the board shows either the old record or the new record, and never both.

/** @import { Draft, Entry } from "./records.js" */
/** @import { Base } from "./rules.js" */

export const recalledPrefix = "recalled_";

/**
 * Whether a record was made from memory. Its stamp is then a guess, and no paper card moves because of the record.
 * @param {{id: string}} entry
 */
export function isRecalled({ id }) {
  return id.startsWith(recalledPrefix);
}

/**
 * Whether a record was made from memory, or is in a chain of corrections of such a record.
 * @param {Base} base
 * @param {string | undefined} id
 * @returns {boolean}
 */
function concernsRecalled(base, id) {
  const entry = base.entry(id);
  return entry !== undefined && (isRecalled(entry) || concernsRecalled(base, entry.record));
}

/**
 * The stamp of the corrected record, or of a later fix of the same field, which would otherwise win.
 * @param {Base} base
 * @param {Draft} correction
 */
function earliestStamp(base, { type, record, ...values }) {
  const isRival = (/** @type {Entry} */ fix) =>
    fix.record === record && !fix.void && Object.keys(values).some((field) => field in fix);
  return Math.max(
    ...base.entries.filter((entry) => entry.id === record || isRival(entry)).map(({ at }) => at),
  );
}

/**
 * Stamps the voids and fixes of a step back, if the step enters, removes or restores play from memory.
 * @param {Base} base
 * @param {Draft[]} drafts
 * @param {string} step
 * @returns {Draft[]}
 */
export function stampBack(base, drafts, step) {
  const recalled =
    isRecalled({ id: step }) ||
    drafts.some(({ type, record }) => type === "void" && concernsRecalled(base, record));
  return drafts.map((draft) =>
    recalled && draft.record ? { at: earliestStamp(base, draft), ...draft } : draft,
  );
}
