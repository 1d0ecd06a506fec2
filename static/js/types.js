// The shapes that the server sends. No page loads this file: it is only for the type checker.

/**
 * @typedef {object} Entry A record, as it is sent and as it comes back.
 * @property {string} id
 * @property {string} type
 * @property {number} at
 * @property {string} [sender]
 * @property {string} [device]
 * @property {number} [team]
 * @property {number} [by]
 * @property {string} [card]
 * @property {string} [colour]
 * @property {number} [number]
 * @property {boolean} [hit]
 * @property {number} [paid]
 * @property {number} [unrevealed]
 * @property {number} [earliest] an attempt happened at some time from then until its stamp
 * @property {boolean} [penalty]
 * @property {string} [record]
 * @property {number} [newAt]
 */

/** @typedef {Partial<Entry> & {type: string}} Draft A record before it has its id and stamp. */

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
 */

/**
 * @typedef {object} End
 * @property {number} at
 * @property {number | null} reopenedAt
 * @property {boolean} [expected] the phone worked it out from the length, and the server has not announced it
 */

/**
 * @typedef {object} Settings
 * @property {string[]} colours
 * @property {string[]} shades
 * @property {number} maxNumber
 * @property {number} bonusAttempts
 */

/**
 * @typedef {object} Snapshot All that a station's page works from.
 * @property {{id: string, name: string, practice: boolean, crew: string, next?: string}} game
 * @property {string} station
 * @property {number} [team]
 * @property {{id: number, name: string}[]} teams
 * @property {Settings} settings
 * @property {Clock} clock
 * @property {Entry[]} records
 * @property {{team: number, funds: number, sure: boolean}[]} [purses]
 * @property {boolean} [final] the organiser has declared the result final
 * @property {string} [recheck]
 * @property {Draft} [cue]
 */

export {};
