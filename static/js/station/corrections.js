// Voids and fixes: how they change a log, and who may make them.

/** @import { Draft, Entry } from "../types.js" */

/**
 * @typedef {object} RecordRules What the kit has to know about a game's records. These rules are stored on the
 *   phone, because one game's page also sends the records of another.
 * @property {Record<string, string>} [locks] the fields that mark a record which only the organiser may
 *   write or change, each with the id of the message that says so
 * @property {string[]} [stampFields] the fields besides `at` that hold a moment of camp time
 * @property {string[]} [spanTypes] the types that take `earliest`, for a time that is not known exactly
 * @property {Record<string, string>} [standInFields] for a type that does not say whose it is, the field in
 *   which the organiser gives the station's number
 */

/**
 * @param {RecordRules} rules
 * @param {Entry & Record<string, any>} record
 * @returns {string | undefined} the id of a message, if only the organiser may write or change the record
 */
export function lockMessage({ locks = {} }, record) {
  return Object.entries(locks).find(([field]) => record[field])?.[1];
}

/** A fix sets every field that it has, except these. */
const commonFields = new Set(["id", "type", "at", "sender", "device", "record", "newAt", "void"]);

/**
 * Applies every void and fix. A correction arrives after what it names, so one pass backwards does.
 * @param {Entry[]} records in order of arrival
 * @returns {Entry[]} with the stamps and fields that are in force
 */
export function applyCorrections(records) {
  /** @type {Map<string, Entry[]>} */
  const inForce = new Map();
  const corrected = [...records];
  for (let index = records.length - 1; index >= 0; index--) {
    const corrections = inForce.get(records[index].id);
    if (corrections) {
      corrected[index] = apply(records[index], corrections);
    }
    const entry = corrected[index];
    if (entry.record && !entry.void) {
      inForce.set(entry.record, [entry, ...(inForce.get(entry.record) ?? [])]);
    }
  }
  return corrected;
}

/**
 * The organiser's corrections apply last, so they override a station's corrections whatever the stamps.
 * @param {Entry} record
 * @param {Entry[]} corrections
 */
function apply(record, corrections) {
  const entry = { ...record };
  const priority = (/** @type {Entry} */ correction) => Number(correction.sender === "organiser");
  for (const correction of corrections.sort((a, b) => priority(a) - priority(b) || a.at - b.at)) {
    entry.void ||= correction.type === "void";
    entry.at = correction.newAt ?? entry.at;
    for (const [field, value] of Object.entries(correction)) {
      if (value !== undefined && !commonFields.has(field)) {
        Object.assign(entry, { [field]: value });
      }
    }
  }
  return entry;
}

/**
 * The record at the start of a chain of corrections.
 * @param {Entry[]} entries
 * @param {Entry} entry
 */
export function subjectOf(entries, entry) {
  if (!entry.record) {
    return entry;
  }
  const byId = new Map(entries.map((other) => [other.id, other]));
  let subject = entry;
  for (let named = byId.get(subject.record ?? ""); named; named = byId.get(subject.record ?? "")) {
    subject = named;
  }
  return subject;
}

/**
 * Whether the organiser has corrected a record, after which a station may not correct the record.
 * @param {Entry[]} entries
 * @param {Entry} subject
 */
export function correctedByOrganiser(entries, subject) {
  return entries.some(
    (other) =>
      other.record &&
      other.sender === "organiser" &&
      !other.void &&
      subjectOf(entries, other).id === subject.id,
  );
}

/**
 * @param {Entry[]} entries
 * @returns {Draft[]}
 */
export function voidsOf(entries) {
  return entries.map(({ id }) => ({ type: "void", record: id }));
}

/**
 * The fix that gives an entry new values, unless the leader backed out of a question.
 * @param {Entry} entry
 * @param {Record<string, unknown>} values
 * @returns {Draft[] | undefined}
 */
export function fix(entry, values) {
  return Object.values(values).some((value) => value === undefined)
    ? undefined
    : [{ ...values, type: "fix", record: entry.id }];
}
