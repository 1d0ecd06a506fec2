// A station's records may name a record that is not the station's, as a score names its activity. A snapshot
// holds such records whole, so that any phone can send them again after a restore.

/** @import { Entry, Snapshot } from "../types.js" */
/** @import { LocalLog } from "./local-log.js" */

import { subjectOf } from "./corrections.js";

/**
 * The shared records in a log's stored snapshot that the server has lost.
 * @param {LocalLog} log
 * @param {Set<string>} known the ids in the server's new snapshot
 * @returns {Entry[]}
 */
export function lostSharedRecords(log, known) {
  const lost = (log.snapshot?.shared ?? []).filter(({ id }) => !known.has(id));
  const isNamed = (/** @type {string} */ id) => log.records().some((own) => Object.values(own).includes(id));
  return lost
    .filter(({ id, onlyIfNamed }) => !onlyIfNamed || isNamed(id))
    .map((record) => ({ ...record, onlyIfNamed: undefined }));
}

/**
 * Whether a record corrects a shared record that another phone was quicker to send again. The server takes that copy,
 * which has the corrections applied, for the other station's.
 * @param {LocalLog} log
 * @param {Snapshot} snapshot the server's new one
 * @param {Entry} record
 */
export function correctsAnothers(log, { records, shared }, record) {
  const subject = subjectOf(log.snapshot.records, record);
  const isSubject = (/** @type {Entry} */ { id }) => id === subject.id;
  return shared?.some(isSubject) && !records.some(isSubject);
}
