// A station's history, from which any earlier entry can be corrected. It keeps its time.

/** @import { Draft } from "../types.js" */
/** @import { Station } from "../station/station.js" */
/** @import { Journal, Slip } from "../station/journal.js" */
/** @import { Choice } from "../station/sheet.js" */
/** @import { Corrected } from "./rules.js" */

import { formatClock, readClock } from "../camptime.js";
import { copy } from "../dom.js";
import { say } from "../messages.js";
import { ask, option } from "../station/sheet.js";
import { correct } from "./rules.js";
import { subjectOf, takenOver } from "./undo.js";

/** @typedef {Choice<() => Promise<Draft[] | undefined>>} Correction It asks what it needs to know. */

/**
 * @typedef {object} Keeper The page whose history it is.
 * @property {Station} station
 * @property {Journal} journal
 * @property {(entry: Corrected) => string} describe
 * @property {(entry: Corrected) => Correction[]} corrections
 * @property {(drafts: Draft[]) => void} putRight
 */

/** @param {Keeper} page */
export async function showHistory(page) {
  const { journal } = page;
  const entries = correct(journal.records());
  const waiting = new Set(journal.slips("waiting").map((slip) => slip.record.id));
  const line = (/** @type {Corrected} */ entry, /** @type {string} */ note) => {
    const time = formatClock(readClock(journal.notebook.clock, entry.at));
    const element = copy("entry", { time, text: page.describe(subjectOf(entries, entry)), note });
    element.dataset.type = entry.type;
    element.classList.toggle("void", entry.void === true);
    return element;
  };
  const refused = journal.slips("refused", "dismissed").map((slip) => ({
    element: line({ ...slip.record, void: true }, refusal(slip)),
    value: async () => dismiss(page, slip),
  }));
  const kept = entries
    .filter((entry) => !entry.record)
    .map((entry) => ({
      element: line(entry, waiting.has(entry.id) ? say("say.station.notSent") : ""),
      value: () => correctEntry(page, entry.id),
    }));
  const choices = [...kept, ...refused].reverse();
  const hint = say(choices.length ? "say.station.historyHint" : "say.station.historyEmpty");
  (await ask({ layout: "entries", title: () => say("say.station.history"), choices, hint }))?.();
}

/** @param {Slip} slip */
function refusal({ error }) {
  return error?.code === "forbidden"
    ? say("say.station.takenOver")
    : say("say.station.refusedBecause", { Reason: error?.message ?? "" });
}

/**
 * A refused record stays in the history; dismissing it only takes the warning away.
 * @param {Keeper} page
 * @param {Slip} slip
 */
async function dismiss({ journal, station }, slip) {
  const choices = [option("dismiss", say("say.station.noted"), true)];
  if (await ask({ layout: "options", title: () => refusal(slip), choices })) {
    journal.put({ ...slip, state: "dismissed" });
    station.changed();
  }
}

/**
 * @param {Keeper} page
 * @param {string} id
 */
export async function correctEntry(page, id) {
  const entries = correct(page.journal.records());
  const entry = entries.find((other) => other.id === id);
  if (!entry) {
    return;
  }
  const voids = (/** @type {Corrected[]} */ targets) => async () =>
    targets.map((target) => ({ type: "void", record: target.id }));
  const removals = entries.filter((other) => other.type === "void" && other.record === id && !other.void);
  /** @type {Correction[]} */
  const choices = entry.void
    ? [option("restore", say("say.station.restore"), voids(removals))]
    : [...page.corrections(entry), option("remove", say("say.station.remove"), voids([entry]))];

  const locked = !page.station.pass.as && takenOver(entries, entry);
  const correction = await ask({
    layout: "options",
    title: () => page.describe(entry),
    choices: locked ? [] : choices,
    hint: locked ? say("say.station.takenOver") : "",
  });
  const drafts = await correction?.();
  if (drafts) {
    page.putRight(drafts);
  }
}

/**
 * The fix that gives an entry new values, unless the leader backed out of one.
 * @param {Corrected} entry
 * @param {Partial<Draft>} values
 * @returns {Draft[] | undefined}
 */
export function fix(entry, values) {
  return Object.values(values).some((value) => value === undefined)
    ? undefined
    : [{ ...values, type: "fix", record: entry.id }];
}
