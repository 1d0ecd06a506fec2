// Play that a leader enters from memory. Only the organiser may change a stamp, so an entry moves to an
// earlier time by being removed and written again.

/** @import { Draft, Entry } from "./records.js" */
/** @import { BasePage } from "./base-page.js" */
/** @import { Span } from "./ask-when.js" */

import { t } from "../messages.js";
import { randomId } from "../server.js";
import { askWhen } from "./ask-when.js";
import { endBefore } from "./clock.js";

const recalledPrefix = "recalled_";

/**
 * Whether a record was made from memory. Its stamp is then a guess, and no paper card moves because of it.
 * @param {Entry} entry
 */
export function isRecalled(entry) {
  return entry.id.startsWith(recalledPrefix);
}

/**
 * Whether a card or an attempt can be written again. A card takes its attempts along.
 * @param {BasePage} page
 * @param {Entry} entry
 */
export function canRewrite(page, entry) {
  const attempts = page.base.attempts.filter((attempt) => attempt.card === entry.id);
  return (
    page.base.positionOf(entry.card ?? entry.id) > 0 && ![entry, ...attempts].some((one) => page.locked(one))
  );
}

/** One step that enters play from memory. */
class RecalledStep {
  step = recalledPrefix + randomId();
  /** @type {Draft[]} */
  drafts = [];

  /**
   * @param {BasePage} page
   * @param {number} noticed a stamp by which the play had happened
   */
  constructor(page, noticed) {
    this.page = page;
    const { ends, play, late } = page.base;
    const end = endBefore(ends, noticed);
    // An end that is only expected may have been put off. If not, the server places a hit at the end.
    this.latest = end && !end.expected ? end.at : noticed;
    this.exact = play.filter(
      (entry) =>
        !(late.has(entry) || isRecalled(entry) || entry.earliest || entry.penalty) && entry.at <= this.latest,
    );
    const starts = [page.snapshot.clock.runs[0]?.from, this.exact[0]?.at];
    this.start = Math.min(...starts.map((start) => start ?? this.latest), this.latest);
  }

  /**
   * @param {Entry | undefined} card unless it is yet to be entered
   * @returns {Span} in which it can have been hit
   */
  bounds(card) {
    const laid = card && !this.mayMove(card) ? card.at : this.start;
    return { earliest: Math.min(laid, this.latest), at: this.latest };
  }

  /**
   * Whether a card may have been laid before its stamp.
   * @param {Entry} card
   */
  mayMove(card) {
    return !this.exact.some(({ id }) => id === card.id) && canRewrite(this.page, card);
  }

  /** A stamp for a card of unknown time. The last entry is in time even if the phone has not heard of the end. */
  get cardStamp() {
    return this.exact[this.exact.length - 1]?.at ?? this.start;
  }

  /**
   * @param {Draft} draft
   * @returns {string} the id that it will have
   */
  add(draft) {
    return `${this.step}-${this.drafts.push(draft) - 1}`;
  }

  /** @param {Partial<Entry>} card @param {number} at */
  addCard({ colour, number }, at) {
    return this.add({ type: "card", team: this.page.snapshot.team, colour, number, at });
  }

  /**
   * Writes a card again at an earlier stamp, and takes its attempts along.
   * @param {Entry} card
   * @param {number} at
   * @param {Entry} [except] an attempt that is itself written again
   */
  moveCard(card, at, except) {
    const id = this.addCard(card, at);
    this.add({ type: "void", record: card.id });
    for (const attempt of this.page.base.attempts) {
      if (attempt.card === card.id && attempt.id !== except?.id) {
        this.add({ type: "fix", record: attempt.id, card: id });
      }
    }
    return id;
  }

  /**
   * The card for an attempt in a span. One that may have been laid before its stamp moves to the span's start.
   * @param {Entry} card
   * @param {Span} span
   * @param {Entry} [attempt]
   */
  cardFor(card, { earliest }, attempt) {
    return this.mayMove(card) && card.at > earliest ? this.moveCard(card, earliest, attempt) : card.id;
  }

  /** @param {string} card @param {Span | "late"} when */
  addHit(card, when) {
    const { base, snapshot } = this.page;
    this.add({
      type: "reveal",
      team: snapshot.team,
      card,
      ...base.judge(card),
      ...(when !== "late" && when),
    });
  }

  save() {
    this.page.write(this.drafts, this.step);
    return true;
  }
}

/**
 * Enters a hit that the closing count found.
 * @param {BasePage} page
 * @param {Entry} card
 * @param {number} noticed
 * @returns {Promise<boolean>} unless the leader backs out
 */
export async function recallHit(page, card, noticed) {
  const step = new RecalledStep(page, noticed);
  const when = await askWhen(page, step.bounds(card), step.exact, true);
  if (!when) {
    return false;
  }
  step.addHit(when === "late" ? card.id : step.cardFor(card, when), when);
  return step.save();
}

/**
 * Enters a card that the closing count found, and its hit if it lies face up.
 * @param {BasePage} page
 * @param {{colour: string, number: number, turned: boolean}} card
 * @param {number} noticed
 * @returns {Promise<boolean>} unless the leader backs out
 */
export async function recallCard(page, card, noticed) {
  const step = new RecalledStep(page, noticed);
  const when = card.turned ? await askWhen(page, step.bounds(undefined), step.exact, true) : undefined;
  if (card.turned && !when) {
    return false;
  }
  const id = step.addCard(card, typeof when === "object" ? when.earliest : step.cardStamp);
  if (when) {
    step.addHit(id, when);
  }
  return step.save();
}

/**
 * Moves a card or an attempt that was entered after the end to when it happened.
 * @param {BasePage} page
 * @param {string} id
 * @returns {Promise<undefined>}
 */
export async function moveBeforeEnd(page, id) {
  const entry = /** @type {Entry} */ (page.base.entry(id));
  const step = new RecalledStep(page, entry.at);
  const card = /** @type {Entry} */ (page.base.entry(entry.card ?? id));
  if (entry === card) {
    step.moveCard(card, step.cardStamp);
  } else {
    // The time of a miss decides nothing.
    const span = entry.hit ? await askWhen(page, step.bounds(card), step.exact, false) : step.bounds(card);
    if (typeof span !== "object") {
      return;
    }
    const { type, team, by, number, hit, paid, penalty } = entry;
    step.add({ type, team, by, number, hit, paid, penalty, ...span, card: step.cardFor(card, span, entry) });
    step.add({ type: "void", record: id });
  }
  step.save();
  page.answer({ kind: "change", title: t("say.base.corrected"), lines: [t("say.base.nothingToDo")] });
}
