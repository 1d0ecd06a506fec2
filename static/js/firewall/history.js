// A station's history: its latest step can be undone, and any entry corrected, which keeps its time.

/** @import { Draft } from "../types.js" */
/** @import { Station } from "../station/station.js" */
/** @import { LocalLog, OutboxItem } from "../station/local-log.js" */
/** @import { Choice } from "../station/dialog.js" */
/** @import { Corrected } from "./rules.js" */

import { formatClock, readClock } from "../camp-time.js";
import { cloneTemplate } from "../dom.js";
import { hasMessage, t } from "../messages.js";
import { randomId } from "../server.js";
import { ask, option } from "../station/dialog.js";
import { endsOf } from "./clock.js";
import { applyCorrections, sortPlay } from "./rules.js";

/** @typedef {Choice<() => Promise<Draft[] | undefined>>} Correction It asks what it needs to know. */

/**
 * @typedef {object} HistoryPage The page whose history it is.
 * @property {Station} station
 * @property {LocalLog} log
 * @property {(entry: Corrected) => string} describe
 * @property {(entry: Corrected) => Correction[]} corrections
 * @property {(drafts: Draft[]) => void} saveCorrection
 */

const undoPrefix = "undo_";

/** The name for a step that undoes another. Undo skips it, so a second Undo goes further back. */
export const undoStep = () => undoPrefix + randomId();

/**
 * What Undo takes back: this phone's latest step that still stands.
 * @param {Corrected[]} entries
 * @param {string} device
 * @returns {Corrected[]} the records of that step, or none
 */
export function lastStep(entries, device) {
  const own = entries.filter(
    (entry) => entry.device === device && !entry.void && !entry.id.startsWith(undoPrefix),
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
  return !station.credentials.as && (subject.penalty === true || entries.some(takesOver));
}

/**
 * @param {HistoryPage} page
 * @param {boolean} [onlyLate] leaves out all but the play after the end
 */
export async function showHistory(page, onlyLate = false) {
  const { log } = page;
  const entries = applyCorrections(log.records());
  const { late } = sortPlay(entries, endsOf(log.snapshot.clock));
  const waiting = new Set(log.outbox("waiting").map((item) => item.record.id));
  const reading = (/** @type {number} */ moment) => formatClock(readClock(log.snapshot.clock, moment));
  const line = (/** @type {Corrected} */ entry, /** @type {string} */ note) => {
    const time = reading(entry.at);
    const element = cloneTemplate("entry", { time, text: page.describe(subjectOf(entries, entry)), note });
    element.dataset.type = entry.type;
    element.classList.toggle("void", entry.void === true);
    return element;
  };
  const refused = log.outbox("refused", "dismissed").map((item) => ({
    element: line({ ...item.record, void: true }, refusal(item)),
    value: async () => dismiss(page, item),
  }));
  const noteOn = (/** @type {Corrected} */ entry) =>
    [
      Number(entry.earliest) < entry.at &&
        t("say.station.span", { From: reading(Number(entry.earliest)), To: reading(entry.at) }),
      late.has(entry) && t("say.station.late"),
      waiting.has(entry.id) && t("say.station.notSent"),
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
  const hint = t(choices.length ? "say.station.historyHint" : "say.station.historyEmpty");
  (await ask({ layout: "entries", title: () => t("say.station.history"), choices, hint }))?.();
}

/** @param {OutboxItem} item */
function refusal({ error }) {
  const id = error?.code === "forbidden" ? "say.station.takenOver" : `say.station.refusal.${error?.code}`;
  return t(hasMessage(id) ? id : "say.station.refusal", { Code: error?.code ?? "" });
}

/**
 * A refused record stays in the history; dismissing it only takes the warning away.
 * @param {HistoryPage} page
 * @param {OutboxItem} item
 */
async function dismiss({ log, station }, item) {
  const choices = [option("dismiss", t("say.station.noted"), true)];
  if (await ask({ layout: "options", title: () => refusal(item), choices })) {
    log.put({ ...item, state: "dismissed" });
    station.changed();
  }
}

/**
 * @param {HistoryPage} page
 * @param {string} id
 */
export async function correctEntry(page, id) {
  const entries = applyCorrections(page.log.records());
  const entry = entries.find((other) => other.id === id);
  if (!entry) {
    return;
  }
  const voids = (/** @type {Corrected[]} */ targets) => async () =>
    targets.map((target) => ({ type: "void", record: target.id }));
  const removals = entries.filter((other) => other.type === "void" && other.record === id && !other.void);
  /** @type {Correction[]} */
  const choices = entry.void
    ? [option("restore", t("say.station.restore"), voids(removals))]
    : [...page.corrections(entry), option("remove", t("say.station.remove"), voids([entry]))];

  const isLocked = locked(page.station, entries, entry);
  const correction = await ask({
    layout: "options",
    title: () => page.describe(entry),
    choices: isLocked ? [] : choices,
    hint: isLocked ? t(entry.penalty ? "say.station.penalty" : "say.station.takenOver") : "",
  });
  const drafts = await correction?.();
  if (drafts) {
    page.saveCorrection(drafts);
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
