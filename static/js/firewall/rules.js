// The rules that a base needs without the server: corrections, the row, the verdict and the payout.
// They are tested against the same cases as the Go rules.

/** @import { Entry, Settings } from "../types.js" */

/** @typedef {Entry & {void?: boolean}} Corrected An entry with the stamp and fields that are in force. */
/** @typedef {{id: string, colour: string, number: number, turned: boolean}} Slot */

const fixable = /** @type {const} */ ([
  "team",
  "by",
  "card",
  "colour",
  "number",
  "hit",
  "paid",
  "unrevealed",
]);

/**
 * Applies every void and fix. A correction arrives after what it names, so one pass backwards does.
 * @param {Entry[]} records in order of arrival
 * @returns {Corrected[]}
 */
export function correct(records) {
  /** @type {Map<string, Entry[]>} */
  const inForce = new Map();
  /** @type {Corrected[]} */
  const corrected = [...records];
  for (let index = records.length - 1; index >= 0; index--) {
    const corrections = inForce.get(records[index].id);
    if (corrections) {
      corrected[index] = apply(records[index], corrections);
    }
    const entry = corrected[index];
    if (entry.record && !entry.void) {
      inForce.set(entry.record, [entry, ...(inForce.get(entry.record) ?? [])]);
    }
  }
  return corrected;
}

/**
 * @param {Entry} record
 * @param {Entry[]} corrections
 */
function apply(record, corrections) {
  /** @type {Corrected} */
  const entry = { ...record };
  for (const correction of corrections.sort((a, b) => a.at - b.at)) {
    entry.void ||= correction.type === "void";
    entry.at = correction.newAt ?? entry.at;
    for (const field of fixable.filter((name) => correction[name] !== undefined)) {
      Object.assign(entry, { [field]: correction[field] });
    }
  }
  return entry;
}

/** @param {Entry} attempt */
function paidBonus(attempt) {
  return Number(attempt.paid) > Number(attempt.hit);
}

/**
 * A new verdict keeps the bonus that the guess was paid.
 * @param {Corrected} guess
 * @param {boolean} hit
 */
export function verdict(guess, hit) {
  return { hit, paid: Number(hit) + Number(paidBonus(guess)) };
}

/** One base, as its records leave it. */
export class Base {
  /**
   * @param {Settings} settings
   * @param {Entry[]} records in order of arrival
   */
  constructor(settings, records) {
    this.settings = settings;
    this.records = records;
    this.entries = correct(records);
    const inForce = this.entries.filter((entry) => !entry.void).sort((a, b) => a.at - b.at);
    this.attempts = inForce.filter((entry) => entry.type === "guess" || entry.type === "reveal");
    this.count = inForce.filter((entry) => entry.type === "count").pop();

    const turned = new Set(this.attempts.filter((attempt) => attempt.hit).map((attempt) => attempt.card));
    /** @type {Slot[]} */
    this.row = inForce
      .filter((entry) => entry.type === "card")
      .map(({ id, colour = "", number = 0 }) => ({ id, colour, number, turned: turned.has(id) }))
      .sort(
        (a, b) =>
          a.number - b.number || settings.colours.indexOf(a.colour) - settings.colours.indexOf(b.colour),
      );
  }

  get unrevealed() {
    return this.row.filter((slot) => !slot.turned).length;
  }

  get bonusLeft() {
    return Math.max(0, this.settings.bonusAttempts - this.attempts.filter(paidBonus).length);
  }

  /**
   * @param {string | undefined} card
   * @returns {number} counted from 1 at the low end, or 0 if the card is not in the row
   */
  positionOf(card) {
    return this.row.findIndex((slot) => slot.id === card) + 1;
  }

  /** @param {string | undefined} id */
  entry(id) {
    return this.entries.find((entry) => entry.id === id);
  }

  /**
   * The verdict and payout of a guess, or of a reveal if no number is given.
   * @param {string} card
   * @param {number} [number]
   */
  judge(card, number, at = Number.POSITIVE_INFINITY) {
    const turned = this.attempts.some((attempt) => attempt.card === card && attempt.hit && attempt.at <= at);
    const hit = number === undefined || (!turned && number === this.entry(card)?.number);
    return { hit, paid: turned ? 0 : Number(hit) + Number(this.bonusLeft > 0) };
  }
}
