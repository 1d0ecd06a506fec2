// A station's records as a file, for when the phone cannot reach the server at its old address. The
// file holds no key.

/** @import { Entry } from "../types.js" */
/** @import { Journal } from "./journal.js" */

import { find } from "../dom.js";
import { say } from "../messages.js";
import { isOrganisersCorrection } from "./journal.js";

const format = "campref-records";
const version = 1;
const largestFile = 16 * 1024 * 1024;

/** @param {Journal} journal */
export function saveRecords(journal) {
  const { game, station } = journal.notebook;
  /** @type {Record<string, Entry[]>} */
  const games = { [game.id]: journal.records().filter((record) => !isOrganisersCorrection(record)) };
  for (const slip of journal.slips("waiting", "confirmed").filter((other) => other.game !== game.id)) {
    games[slip.game] = [...(games[slip.game] ?? []), slip.record];
  }
  const content = JSON.stringify({ format, version, crew: game.crew, station, games });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = `campref-${game.id}-${station}.json`;
  link.click();
}

/**
 * Asks for a file, and adds those of its records that this phone lacks.
 * @param {Journal} journal
 * @param {(message: string) => void} tell
 */
export function loadRecords(journal, tell) {
  const input = /** @type {HTMLInputElement} */ (find("#records-file"));
  input.onchange = async () => {
    const file = input.files?.[0];
    const text = file && file.size <= largestFile ? await file.text() : "";
    input.value = "";
    tell(take(journal, text));
  };
  input.click();
}

/**
 * @param {Journal} journal
 * @param {string} text
 */
function take(journal, text) {
  const file = parse(text);
  if (!file) {
    return say("say.station.file.foreign");
  }
  if (file.crew !== journal.notebook.game.crew || file.station !== journal.station) {
    return say("say.station.file.otherStation");
  }
  let added = 0;
  for (const [game, records] of Object.entries(file.games)) {
    const known = new Set(game === journal.game ? journal.records().map((record) => record.id) : []);
    const missing = records.filter((record) => !known.has(record.id));
    journal.add(missing, game);
    added += missing.length;
  }
  return say("say.station.file.loaded", { Count: added });
}

/**
 * @param {string} text
 * @returns {{crew: string, station: string, games: Record<string, Entry[]>} | undefined}
 */
function parse(text) {
  const isRecord = (/** @type {Entry} */ { id, type, at }) =>
    /^[\w-]{1,64}$/.test(id) && typeof type === "string" && Number.isSafeInteger(at);
  try {
    const file = JSON.parse(text);
    const sound = Object.entries(file.games).every(
      ([game, records]) => /^\w+$/.test(game) && records.every(isRecord),
    );
    return file.format === format && file.version === version && sound ? file : undefined;
  } catch {
    return undefined;
  }
}
