// A record field by field, so that the organiser can type it again. The record may be any station's, and this page
// can put only its own records into a sentence.

/** @import { Entry, Team } from "../types.js" */
/** @import { OutboxItem } from "./local-log.js" */
/** @import { Storage } from "./storage.js" */

import { hasMessage, isolate, t } from "../messages.js";

const hiddenFields = ["id", "type", "at", "earliest", "sender", "device"];
const teamFields = ["team", "by"];

/** @param {string} name of a type or a field */
const word = (name) => (hasMessage(`say.station.word.${name}`) ? t(`say.station.word.${name}`) : name);

/**
 * Names a record without giving away what is in it.
 * @param {Storage} storage
 * @param {OutboxItem} item
 * @returns {string} such as "Card · Night run"
 */
export function headingOf(storage, { game, record }) {
  const [snapshot] = storage.list(`notebook:${game}:`);
  return snapshot ? `${word(record.type)} · ${isolate(snapshot.game.name)}` : word(record.type);
}

/**
 * @param {Storage} storage
 * @param {OutboxItem} item
 * @returns {string} such as "Card (Team: Foxes, Colour: red, Number: 3)"
 */
export function spellOut(storage, { game, record }) {
  const snapshots = storage.list(`notebook:${game}:`);
  /** @type {Team[]} */
  const teams = snapshots[0]?.teams ?? [];
  /** @type {(Entry & {name?: string})[]} */
  const known = [
    ...snapshots.flatMap(({ records, shared }) => records.concat(shared ?? [])),
    ...storage.list("slip:").flatMap((item) => (item.game === game ? item.record : [])),
  ];

  /** @param {Entry} entry @returns {string} */
  const describe = (entry) => {
    const fields = Object.entries(entry).filter(
      ([name, value]) => !hiddenFields.includes(name) && (value ?? false) !== false,
    );
    return `${word(entry.type)} (${fields.map(describeField).join(", ")})`;
  };
  /** @param {[string, unknown]} field */
  const describeField = ([name, value]) => {
    const named = known.find(({ id }) => id === value);
    if (named && !named.name) {
      return describe(named);
    }
    const team = teamFields.includes(name) ? teams.find(({ id }) => id === value) : undefined;
    const text = hasMessage(`${name}.${value}`) ? t(`${name}.${value}`) : ((named ?? team)?.name ?? value);
    return value === true ? word(name) : `${word(name)}: ${isolate(String(text))}`;
  };
  return describe(record);
}
