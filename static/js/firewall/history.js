// A station's history: its latest step can be undone, and any entry corrected, which keeps its time.

/** @import { Draft } from "../types.js" */
/** @import { Station } from "../station/station.js" */
/** @import { Journal, Slip } from "../station/journal.js" */
/** @import { Choice } from "../station/sheet.js" */
/** @import { Corrected } from "./rules.js" */

import { formatClock, readClock } from "../camptime.js";
import { copy } from "../dom.js";
import { canSay, say } from "../messages.js";
import { randomId } from "../server.js";
import { ask, option } from "../station/sheet.js";
import { endsOf } from "./clock.js";
import { correct, sortPlay } from "./rules.js";

/** @typedef {Choice<() => Promise<Draft[] | undefined>>} Correction It asks what it needs to know. */

/**
 * @typedef {object} Keeper The page whose history it is.
 * @property {Station} station
 * @property {Journal} journal
 * @property {(entry: Corrected) => string} describe
 * @property {(entry: Corrected) => Correction[]} corrections
 * @property {(drafts: Draft[]) => void} putRight
 */

const undoMark = "undo_";

/** The name for a step that undoes another. Undo skips it, so a second Undo goes further back. */
export const undoStep = () => undoMark + randomId();

/**
 * What Undo takes back: this phone's latest step that still stands.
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
function subjectOf(entries, entry) {
  if (!entry.record) {
    return entry;
  }
  const byId = new Map(entries.map((other) => [other.id, other]));
  let subject = entry;
  for (let named = byId.get(subject.record ?? ""); named; named = byId.get(subject.record ?? "")) {
    subject = named;
  }
  return subject;
}

/**
 * Whether only the organiser may change a record: it is a penalty, or they have corrected it.
 * @param {Station} station
 * @param {Corrected[]} entries
 * @param {Corrected} entry
 */
export function locked(station, entries, entry) {
  const subject = subjectOf(entries, entry);
  const takesOver = (/** @type {Corrected} */ other) =>
    other.record && other.sender === "organiser" && !other.void && subjectOf(entries, other) === subject;
  return !station.pass.as && (subject.penalty === true || entries.some(takesOver));
}

/**
 * @param {Keeper} page
 * @param {boolean} [onlyLate] leaves out all but the play after the end
 */
export async function showHistory(page, onlyLate = false) {
  const { journal } = page;
  const entries = correct(journal.records());
  const { late } = sortPlay(entries, endsOf(journal.notebook.clock));
  const waiting = new Set(journal.slips("waiting").map((slip) => slip.record.id));
  const reading = (/** @type {number} */ moment) => formatClock(readClock(journal.notebook.clock, moment));
  const line = (/** @type {Corrected} */ entry, /** @type {string} */ note) => {
    const time = reading(entry.at);
    const element = copy("entry", { time, text: page.describe(subjectOf(entries, entry)), note });
    element.dataset.type = entry.type;
    element.classList.toggle("void", entry.void === true);
    return element;
  };
  const refused = journal.slips("refused", "dismissed").map((slip) => ({
    element: line({ ...slip.record, void: true }, refusal(slip)),
    value: async () => dismiss(page, slip),
  }));
  const noteOn = (/** @type {Corrected} */ entry) =>
    [
      Number(entry.earliest) < entry.at &&
        say("say.station.span", { From: reading(Number(entry.earliest)), To: reading(entry.at) }),
      late.has(entry) && say("say.station.late"),
      waiting.has(entry.id) && say("say.station.notSent"),
    ]
      .filter(Boolean)
      .join(", ");
  const kept = entries
    .filter((entry) => (onlyLate ? late.has(entry) : !entry.record))
    .map((entry) => ({
      element: line(entry, noteOn(entry)),
      value: () => correctEntry(page, entry.id),
    }));
  const choices = [...kept, ...(onlyLate ? [] : refused)].reverse();
  const hint = say(choices.length ? "say.station.historyHint" : "say.station.historyEmpty");
  (await ask({ layout: "entries", title: () => say("say.station.history"), choices, hint }))?.();
}

/** @param {Slip} slip */
function refusal({ error }) {
  const id = error?.code === "forbidden" ? "say.station.takenOver" : `say.station.refusal.${error?.code}`;
  return say(canSay(id) ? id : "say.station.refusal", { Code: error?.code ?? "" });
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

  const shut = locked(page.station, entries, entry);
  const correction = await ask({
    layout: "options",
    title: () => page.describe(entry),
    choices: shut ? [] : choices,
    hint: shut ? say(entry.penalty ? "say.station.penalty" : "say.station.takenOver") : "",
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
