// The list of a station's records, in which each can be corrected, removed or restored.

/** @import { Entry } from "../types.js" */
/** @import { Choice } from "./dialog.js" */
/** @import { OutboxItem } from "./local-log.js" */
/** @import { Correction, StationPage } from "./station-page.js" */

import { cloneTemplate } from "../dom.js";
import { hasMessage, t } from "../messages.js";
import { subjectOf, voidsOf } from "./corrections.js";
import { ask, inform, option } from "./dialog.js";
import { headingOf, spellOut } from "./spell-out.js";

/**
 * @param {StationPage} page
 * @param {(entry: Entry) => boolean} [only] lists just these entries, and no refused records
 */
export async function showHistory(page, only) {
  const entries = page.entries();
  const waiting = new Set(page.log.outbox("waiting").map((item) => item.record.id));
  const line = (/** @type {Entry} */ entry, /** @type {string[]} */ notes) => {
    const element = cloneTemplate("entry", {
      time: page.timeOf(entry),
      text: page.describe(subjectOf(entries, entry)),
      note: notes.filter(Boolean).join(", "),
    });
    element.dataset.type = entry.type;
    element.classList.toggle("void", entry.void === true);
    return element;
  };
  const stored = entries.filter(only ?? ((entry) => !entry.record)).map((entry) => ({
    element: line(entry, [page.noteOn(entry), waiting.has(entry.id) ? t("say.station.notSent") : ""]),
    value: () => correctEntry(page, entry.id),
  }));
  const foreign = (/** @type {OutboxItem} */ item, /** @type {string} */ note) =>
    cloneTemplate("entry", {
      time: page.timeOfDay(item.record.at),
      text: headingOf(page.log.storage, item),
      note,
    });
  const former = (only ? [] : page.log.outbox("waiting", "confirmed"))
    .filter((item) => item.former && item.game === page.log.game && !page.log.holds(item))
    .map((item) => ({
      element: foreign(item, t("say.station.former")),
      value: () =>
        inform(t("say.station.former"), {
          notes: [fieldsOf(page, item), paragraph(t("say.station.former.explained"))],
        }),
    }));
  const refused = (only ? [] : page.log.outbox("refused", "dismissed")).map((item) => ({
    element: page.log.holds(item)
      ? line({ ...item.record, void: true }, [refusal(item)])
      : foreign(item, refusal(item)),
    value: () => dismiss(page, item),
  }));
  /** @type {Choice<() => unknown>[]} */
  const choices = [...former, ...stored, ...refused].reverse();
  const hint = t(choices.length ? "say.station.historyHint" : "say.station.historyEmpty");
  (await ask({ layout: "entries", title: () => t("say.station.history"), choices, hint }))?.();
}

/** @param {string} text */
const paragraph = (text) => Object.assign(document.createElement("p"), { textContent: text });

/**
 * A record may hold a secret number, so its fields are shown only on request.
 * @param {StationPage} page
 * @param {OutboxItem} item
 */
const fieldsOf = (page, item) => paragraph(spellOut(page.log.storage, item));

/** @param {OutboxItem} item */
function refusal({ error, record, former }) {
  if (error?.code === "forbidden" && record.record) {
    return t("say.station.takenOver");
  }
  const id = `say.station.refusal.${former && error?.code === "unknown_record" ? "former" : error?.code}`;
  return t(hasMessage(id) ? id : "say.station.refusal", { Code: error?.code ?? "" });
}

/**
 * A refused record stays in the history; dismissing it only takes the warning away.
 * @param {StationPage} page
 * @param {OutboxItem} item
 */
async function dismiss(page, item) {
  const { log, station } = page;
  if (await inform(refusal(item), { name: "dismiss", notes: [fieldsOf(page, item)] })) {
    log.put({ ...item, state: "dismissed" });
    station.changed();
  }
}

/**
 * @param {StationPage} page
 * @param {string} id
 */
export async function correctEntry(page, id) {
  const entries = page.entries();
  const entry = entries.find((other) => other.id === id);
  if (!entry) {
    return;
  }
  const removals = entries.filter((other) => other.type === "void" && other.record === id && !other.void);
  /** @type {Correction[]} */
  const choices = entry.void
    ? [option("restore", t("say.station.restore"), async () => voidsOf(removals))]
    : [...page.corrections(entry), option("remove", t("say.station.remove"), async () => voidsOf([entry]))];

  const lock = page.locked(entry, entries);
  const correction = await ask({
    layout: "options",
    title: () => page.describe(entry),
    choices: lock ? [] : choices,
    hint: lock && t(lock),
  });
  const drafts = await correction?.();
  if (drafts) {
    page.saveCorrection(drafts);
  }
}
