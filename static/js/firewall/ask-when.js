// Asking a leader when play happened that was not entered at the time.

/** @import { Clock } from "../types.js" */
/** @import { Entry } from "./records.js" */
/** @import { BasePage } from "./base-page.js" */

import { readClock } from "../camp-time.js";
import { cloneTemplate, find } from "../dom.js";
import { t } from "../messages.js";
import { ask, option, options } from "../station/dialog.js";
import { momentOf } from "./clock.js";

/** @typedef {{earliest: number, at: number}} Span The play happened at some time between the two stamps. */

const minute = 60000;

/**
 * @typedef {object} Question
 * @property {"hit" | "other"} subject
 * @property {Span} bounds all that is known without asking
 * @property {Entry[]} entries the entries whose time is exact, in order of time
 * @property {number} [end] when the whistle went, as far as the phone knows
 * @property {boolean} perhapsLate the play may have come after the end
 */

/**
 * @param {BasePage} page
 * @param {Question} question
 * @returns {Promise<Span | "late" | undefined>}
 */
export async function askWhen(page, { subject, bounds, entries, end, perhapsLate }) {
  const clock = /** @type {Clock} */ (page.clock);
  const within = entries.filter(({ at }) => bounds.earliest < at && at < bounds.at);
  /** @type {Record<string, false | (() => Promise<Span | "late" | undefined>)>} */
  const ways = {
    // If the end was put off unheard, the whistle went shortly before the tap.
    now:
      end !== undefined &&
      (async () => ({ earliest: Math.max(bounds.earliest, end, bounds.at - minute), at: bounds.at })),
    between: within.length > 0 && (() => askGap(page, bounds, within)),
    about: readClock(clock, bounds.at) > 0 && (() => askMinute(clock, bounds)),
    unknown: async () => bounds,
    late: perhapsLate && (async () => "late"),
  };
  const way = await ask({
    layout: "options",
    title: () => t(`say.base.when.${subject}`),
    hint: t("say.base.when.hint"),
    choices: options("say.base.when.", ways),
  });
  return way?.();
}

/**
 * Lists the entries, with a button in each gap between them.
 * @param {BasePage} page
 * @param {Span} bounds
 * @param {Entry[]} entries
 */
function askGap(page, bounds, entries) {
  const choices = [...entries, undefined].map((next, index) => {
    const earliest = entries[index - 1]?.at ?? bounds.earliest;
    const at = next ? Math.max(earliest, next.at - 1) : bounds.at;
    const text = t("say.base.when.gap", { From: page.formatTime(earliest), To: page.formatTime(at) });
    return option(`gap-${index}`, text, { earliest, at });
  });
  const answer = ask({ layout: "entries", title: () => t("say.base.when.whichGap"), choices });
  for (const [index, entry] of entries.entries()) {
    choices[index].element.after(
      cloneTemplate("moment", { time: page.formatTime(entry.at), text: page.describe(entry) }),
    );
  }
  return answer;
}

/**
 * A remembered time is taken to be right to within a minute either way.
 * @param {Clock} clock
 * @param {Span} bounds
 */
async function askMinute(clock, bounds) {
  const form = cloneTemplate("minute");
  const input = /** @type {HTMLInputElement} */ (find("input", form));
  input.min = String(Math.floor(readClock(clock, bounds.earliest) / minute));
  input.max = String(Math.ceil(readClock(clock, bounds.at) / minute));
  const hint = t("say.base.when.minuteHint", { From: input.min, To: input.max });
  const choices = [{ element: form, value: true }];
  if (!(await ask({ layout: "number-form", title: () => t("say.base.when.minute"), choices, hint }))) {
    return undefined;
  }
  const [earliest, at] = [-1, 1].map((off) => {
    const moment = momentOf(clock, (input.valueAsNumber + off) * minute);
    return Math.min(Math.max(moment, bounds.earliest), bounds.at);
  });
  return { earliest, at };
}
