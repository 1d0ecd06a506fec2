// The shapes of a camp's records and snapshot. This file is only for the type checker.

/** @import * as shared from "../types.js" */

/** @typedef {"number" | "seconds"} Unit */

/**
 * @typedef {object} Activity
 * @property {string} id
 * @property {string} name
 * @property {"points" | "highest" | "lowest"} scoring
 * @property {Unit} unit
 * @property {"sum" | "single" | "best" | "parts"} results
 * @property {boolean} [typed]
 * @property {boolean} [daily]
 * @property {boolean} [perChild]
 * @property {boolean} [closed]
 * @property {string} [heldOn]
 */

/** @typedef {{id: number, name: string, team: number, addedAs?: string}} Child */

/** @typedef {{team: number, child: number}} Entrant A team has child 0, and everyone has team 0. */

/**
 * @typedef {object} PlayFields
 * @property {string} [activity]
 * @property {string} [day]
 * @property {number} [team]
 * @property {string} [addedAs]
 * @property {number} [child]
 * @property {string} [childAddedAs]
 * @property {number} [value]
 * @property {boolean} [adjustment]
 * @property {boolean} [unfinished]
 * @property {string} [note]
 * @property {(number | null)[]} [ranks]
 * @property {string[]} [addedTeams]
 */

/** @typedef {shared.Entry & PlayFields & {name?: string}} Entry */

/**
 * @typedef {object} OthersRound As in rules/camp/station_others.go.
 * @property {string} activity
 * @property {string} [day]
 * @property {number[][]} [marks]
 * @property {boolean} [omitted]
 * @property {{at: number, ranks: (number | null)[], byOrganiser?: boolean}} [placing]
 */

/**
 * @typedef {object} CampFields As in rules/camp/station_snapshot.go.
 * @property {string} leader
 * @property {string} state
 * @property {shared.Team[]} teams
 * @property {shared.Team[]} [added]
 * @property {Child[]} [children]
 * @property {Activity[]} activities
 * @property {number[]} [prizes]
 * @property {string} [firstDay]
 * @property {OthersRound[]} [others]
 * @property {string} [othersFrom]
 * @property {number[][]} [table]
 * @property {number} [frozenAt]
 */

/** @typedef {shared.Snapshot & CampFields} Snapshot */

export {};
