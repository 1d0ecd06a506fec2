// What Undo takes back: this phone's latest step that still stands.

/** @import { Corrected } from "./rules.js" */

import { randomId } from "../server.js";

const undoMark = "undo_";

/** The name for a step that undoes another. Undo skips it, so a second Undo goes further back. */
export const undoStep = () => undoMark + randomId();

/**
 * @param {Corrected[]} entries
 * @param {string} device
 * @returns {Corrected[]} the records of that step, or none
 */
export function lastStep(entries, device) {
  const own = entries.filter(
    (entry) => entry.device === device && !entry.void && !entry.id.startsWith(undoMark),
  );
  const [step] = own[own.length - 1]?.id.split("-") ?? [];
  return own.filter((entry) => entry.id.startsWith(`${step}-`));
}

/**
 * The record at the start of a chain of corrections.
 * @param {Corrected[]} entries
 * @param {Corrected} entry
 */
export function subjectOf(entries, entry) {
  const byId = new Map(entries.map((other) => [other.id, other]));
  let subject = entry;
  for (let named = byId.get(subject.record ?? ""); named; named = byId.get(subject.record ?? "")) {
    subject = named;
  }
  return subject;
}

/**
 * Whether the organiser has corrected a record, after which only they may change it.
 * @param {Corrected[]} entries
 * @param {Corrected} entry
 */
export function takenOver(entries, entry) {
  const subject = subjectOf(entries, entry);
  return entries.some(
    (other) =>
      other.record && other.sender === "organiser" && !other.void && subjectOf(entries, other) === subject,
  );
}
