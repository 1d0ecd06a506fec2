// Firewall's records and snapshot, and what the station kit has to know about them.

/** @import * as shared from "../types.js" */

/**
 * @typedef {object} Fields
 * @property {number} [team]
 * @property {number} [by]
 * @property {string} [card]
 * @property {string} [colour]
 * @property {number} [number]
 * @property {boolean} [hit]
 * @property {number} [paid]
 * @property {number} [unrevealed]
 * @property {boolean} [penalty]
 */

/** @typedef {shared.Entry & Fields} Entry */
/** @typedef {Partial<Entry> & {type: string}} Draft */
/** @typedef {{colours: string[], shades: string[], maxNumber: number, bonusAttempts: number}} Settings */

/**
 * @typedef {object} SnapshotFields
 * @property {number} [team]
 * @property {shared.Team[]} teams
 * @property {shared.Clock} clock
 * @property {Settings} settings
 * @property {{team: number, funds: number, sure: boolean}[]} [purses]
 * @property {boolean} [final] the organiser has declared the result final
 * @property {string} [recheck]
 * @property {Draft} [cue] the next step of a practice game
 */

/** @typedef {shared.Snapshot & SnapshotFields} Snapshot */

/** @type {import("../station/corrections.js").RecordRules} */
export const recordRules = {
  locks: { penalty: "say.station.penalty" },
  stampFields: ["earliest"],
  spanTypes: ["guess", "reveal"],
};
