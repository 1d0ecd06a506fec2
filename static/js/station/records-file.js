// A station's records as a file, for when the phone cannot reach the server at its old address. The
// file holds no key.

/** @import { Entry } from "../types.js" */
/** @import { LocalLog } from "./local-log.js" */

import { find } from "../dom.js";
import { t } from "../messages.js";

const format = "campref-records";
const version = 1;
const largestFile = 16 * 1024 * 1024;

/** @param {LocalLog} log */
export function saveRecords(log) {
  const { game, station } = log.snapshot;
  /** @type {Record<string, Entry[]>} */
  const games = { [game.id]: log.records().filter((record) => log.canResend(record)) };
  for (const item of log.outbox("waiting", "confirmed").filter((other) => !log.holds(other))) {
    games[item.game] = [...(games[item.game] ?? []), item.record];
  }
  const heading = { format, version, crew: game.crew, station, keyName: log.keyName };
  const content = JSON.stringify({ ...heading, games, checksum: checksum(games) });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = `campref-${game.id}-${station}.json`;
  link.click();
}

/**
 * Asks for a file, and adds those of its records that this phone lacks.
 * @param {LocalLog} log
 * @param {(message: string) => void} tell
 */
export function loadRecords(log, tell) {
  const input = /** @type {HTMLInputElement} */ (find("#records-file"));
  input.onchange = async () => {
    const file = input.files?.[0];
    const text = file && file.size <= largestFile ? await file.text() : "";
    input.value = "";
    tell(addMissing(log, text));
  };
  input.click();
}

/**
 * @param {LocalLog} log
 * @param {string} text
 */
function addMissing(log, text) {
  const file = parse(text);
  if (!file) {
    return t("say.station.file.foreign");
  }
  if ((file.keyName ?? `${file.crew}:${file.station}`) !== log.keyName) {
    return t("say.station.file.otherStation");
  }
  let added = 0;
  for (const [game, records] of Object.entries(file.games)) {
    const known = new Set(game === log.game ? log.records().map((record) => record.id) : []);
    const missing = records.filter((record) => !known.has(record.id));
    for (const record of missing) {
      // The key may have been given another station since. The file's own game comes first.
      const ofFile = game === Object.keys(file.games)[0] ? file.station : undefined;
      log.add([record], {
        game,
        station: record.sender === "organiser" ? ofFile : (record.sender ?? ofFile),
      });
    }
    added += missing.length;
  }
  return t("say.station.file.loaded", { Count: added });
}

/**
 * @param {string} text
 * @returns {{crew: string, station: string, keyName?: string, games: Record<string, Entry[]>} | undefined}
 */
function parse(text) {
  try {
    const file = JSON.parse(text);
    const sound =
      file.format === format && file.version === version && file.checksum === checksum(file.games);
    return sound ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * FNV-1a. A page shows records before the server has stored or refused them, so a damaged file must be refused
 * here.
 * @param {Record<string, Entry[]>} games
 */
function checksum(games) {
  const bytes = new TextEncoder().encode(JSON.stringify(games));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}
