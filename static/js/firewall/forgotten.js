// Play that a leader enters from memory. Only the organiser may change a stamp, so an entry moves to an
// earlier time by being removed and written again.

/** @import { Draft, Entry } from "./records.js" */
/** @import { BasePage } from "./base-page.js" */
/** @import { Base } from "./rules.js" */
/** @import { Span } from "./ask-when.js" */

import { t } from "../messages.js";
import { randomId } from "../server.js";
import { askWhen } from "./ask-when.js";
import { isRecalled, recalledPrefix } from "./back-stamps.js";
import { endBefore } from "./clock.js";

/**
 * Whether a card or an attempt can be written again. A card takes its attempts along.
 * @param {BasePage} page
 * @param {Entry} entry
 */
export function canRewrite(page, entry) {
  const { base } = page;
  return (
    base.positionOf(entry.card ?? entry.id) > 0 &&
    ![entry, ...base.attemptsAt(entry.id)].some((record) => page.locked(record))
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
    /**
     * The end that came before the play was noticed. That end may have been put off, unless the base's ends list it.
     */
    this.end = page.likelyEndBefore(noticed)?.at;
    // The server cuts a span at the true end.
    this.latest = endBefore(ends, noticed)?.at ?? noticed;
    this.exact = play.filter(
      (entry) => !(late.has(entry) || isRecalled(entry) || entry.earliest || entry.penalty),
    );
    const starts = [page.clock?.runs[0]?.from, this.exact[0]?.at];
    this.start = Math.min(...starts.map((start) => start ?? this.latest));
  }

  /**
   * Asks when play happened.
   * @param {"hit" | "other"} subject
   * @param {number[]} after stamps before which the play cannot have happened
   * @param {number[]} before stamps by which the play had happened
   */
  ask(subject, after, before, perhapsLate = false) {
    const at = Math.min(this.latest, ...before);
    const bounds = { earliest: Math.min(Math.max(this.start, ...after), at), at };
    // Other play at the whistle comes just before a hit at the whistle.
    const whistle = (this.end ?? Number.POSITIVE_INFINITY) - (subject === "hit" ? 0 : 1);
    const end = whistle <= at ? whistle : undefined;
    return askWhen(this.page, { subject, bounds, entries: this.exact, end, perhapsLate });
  }

  /**
   * Asks when a card was hit: after it was laid, and after every miss at it.
   * @param {Entry | undefined} card unless the card is yet to be entered
   * @param {boolean} entered whether the hit has a record already
   */
  askHit(card, entered) {
    const { base, inContact } = this.page;
    const misses = base
      .attemptsAt(card?.id)
      .filter((attempt) => !attempt.hit && attempt.at <= this.latest)
      .map((miss) => miss.earliest ?? miss.at);
    const perhapsLate = !entered && (this.end !== undefined || !inContact);
    return this.ask("hit", [...this.laid(card), ...misses], [], perhapsLate);
  }

  /**
   * @param {Entry | undefined} card
   * @returns {number[]} the card's stamp, unless the card may have been laid earlier
   */
  laid(card) {
    return card && (this.exact.some(({ id }) => id === card.id) || !canRewrite(this.page, card))
      ? [card.at]
      : [];
  }

  /** A stamp with which a card of unknown time counts. Out of contact, only the last entry is known to be in time. */
  get cardStamp() {
    return this.end ?? (this.page.inContact ? this.latest : (this.exact.at(-1)?.at ?? this.start));
  }

  /**
   * @param {Draft} draft
   * @returns {string} the id that the record will have
   */
  add(draft) {
    return `${this.step}-${this.drafts.push(draft) - 1}`;
  }

  /**
   * A card that may have come later than its stamp is voided at once, and restored when it surely lay there. A freeze
   * that began in between then hides the card.
   * @param {Partial<Entry>} card
   * @param {number} at
   * @param {number} surelyBy
   */
  addCard({ colour, number }, at, surelyBy) {
    const id = this.add({ type: "card", team: this.page.snapshot.team, colour, number, at });
    if (at < surelyBy) {
      this.add({ type: "void", record: this.add({ type: "void", record: id, at }), at: surelyBy });
    }
    return id;
  }

  /**
   * Writes a card again at an earlier stamp, and takes its attempts along.
   * @param {Entry} card
   * @param {number} at
   * @param {number} surelyBy
   * @param {Entry} [except] an attempt that is itself written again
   */
  moveCard(card, at, surelyBy, except) {
    const id = this.addCard(card, at, surelyBy);
    this.add({ type: "void", record: card.id });
    for (const attempt of this.page.base.attemptsAt(card.id)) {
      if (attempt.id !== except?.id) {
        this.add({ type: "fix", record: attempt.id, card: id });
      }
    }
    return id;
  }

  /**
   * The card for an attempt in a span. A card that may have been laid before its stamp moves to the span's start.
   * @param {Entry} card
   * @param {Span} span
   * @param {Entry} [attempt]
   */
  cardFor(card, { earliest, at }, attempt) {
    const moves = card.at > earliest && this.laid(card).length === 0;
    return moves ? this.moveCard(card, earliest, Math.min(at, card.at), attempt) : card.id;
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
  const when = await step.askHit(card, false);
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
  const when = card.turned ? await step.askHit(undefined, false) : undefined;
  if (card.turned && !when) {
    return false;
  }
  const laid = typeof when === "object" ? when : { earliest: step.cardStamp, at: step.end ?? step.latest };
  const id = step.addCard(card, laid.earliest, laid.at);
  if (when) {
    step.addHit(id, when);
  }
  return step.save();
}

/**
 * Moves a card or an attempt that was tapped late to when it happened. The payout stays.
 * @param {BasePage} page
 * @param {string | undefined} id
 * @returns {Promise<undefined>}
 */
export async function moveEarlier(page, id) {
  const { base } = page;
  const entry = /** @type {Entry} */ (base.entry(id));
  const card = /** @type {Entry} */ (base.entry(entry.card ?? id));
  const step = new RecalledStep(page, entry.at);
  // A card comes before every attempt at it, and a miss before the hit.
  const followers = base.attemptsAt(card.id).filter(({ hit }) => hit || entry === card);
  const span = await (entry.hit
    ? step.askHit(card, true)
    : step.ask(
        "other",
        entry === card ? [] : step.laid(card),
        followers.map(({ at }) => at - 1),
      ));
  // Another device may have corrected the entry while the question was open.
  const corrections = (/** @type {Base} */ { entries }) =>
    entries.filter(({ record }) => record === id).length;
  if (typeof span !== "object" || corrections(page.base) !== corrections(base)) {
    return;
  }
  if (entry === card) {
    const at = Math.max(span.earliest, Math.min(span.at, step.end ?? span.at));
    step.moveCard(card, at, at);
  } else {
    const { type, team, by, number, hit, paid, penalty } = entry;
    // A miss takes the start of its span, so that it comes before its card's hit, wherever the hit is moved to.
    const when = hit ? span : { at: span.earliest };
    step.add({ type, team, by, number, hit, paid, penalty, ...when, card: step.cardFor(card, span, entry) });
    step.add({ type: "void", record: id });
  }
  step.save();
  page.answer({ kind: "change", title: t("say.base.corrected"), lines: [t("say.base.nothingToDo")] });
}
