// The shapes that the server sends in every game. This file is only for the type checker.

/**
 * @typedef {object} Entry A record, as it is sent and as it comes back. A game adds its own fields.
 * @property {string} id
 * @property {string} type
 * @property {number} at
 * @property {number} [earliest] the play happened at some time from then until its stamp
 * @property {string} [sender]
 * @property {string} [device]
 * @property {string} [record] the record that a void or a fix corrects
 * @property {number} [newAt] the stamp that a fix gives its record
 * @property {boolean} [void] set by applyCorrections on a record that is removed
 */

/** @typedef {{type: string, [field: string]: unknown}} Draft A record before it has its id and stamp. */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {"stored" | "duplicate" | "refused"} status
 * @property {{code: string, message: string}} [error]
 */

/** @typedef {{now: number, sure: boolean, held?: number, epoch: string}} Time */

/**
 * @typedef {object} Clock
 * @property {"ready" | "running" | "paused" | "ended"} state
 * @property {number} length
 * @property {{from: number, to: number | null}[]} runs
 * @property {End[]} [ends]
 * @property {number} [startsAt] a planned start that lay ahead when the server sent this
 */

/**
 * @typedef {object} End
 * @property {number} at
 * @property {number | null} reopenedAt
 * @property {boolean} [expected] the phone worked this end out from the length, and the server has not announced it
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {boolean} practice
 * @property {string} crew the id of the series of games that share their keys
 * @property {string} [next]
 * @property {string} [camp]
 */

/** @typedef {{id: number, name: string, dropped?: boolean}} Team */

/**
 * @typedef {object} Snapshot All that a station's page works from. A game adds its own fields.
 * @property {Game} game
 * @property {string} station
 * @property {string} [keyName] the series and the station that the key was made for, if they differ from this
 *   snapshot's
 * @property {string} [assignment] changes when a leader's key leads to another page
 * @property {{from: number, offset: number}[]} [calendar] the organiser's local time minus camp time, from each
 *   moment on. The first also covers all time before it.
 * @property {Clock} [clock]
 * @property {Entry[]} records
 * @property {(Entry & {onlyIfNamed?: boolean})[]} [shared] the records that every station may name, such as a
 *   camp's activities, with their corrections applied
 */

export {};
