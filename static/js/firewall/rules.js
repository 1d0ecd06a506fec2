// The rules that a base needs without the server: the row, the verdict and the payout.
// They are tested against the same cases as the Go rules.

/** @import { End } from "../types.js" */
/** @import { Entry, Settings } from "./records.js" */

import { applyCorrections } from "../station/corrections.js";
import { countsAt } from "./clock.js";

/**
 * @typedef {object} Slot A card as it lies on the ground.
 * @property {string} id
 * @property {string} colour
 * @property {number} number
 * @property {boolean} turned
 * @property {"card" | "hit"} [late] whether the card or its hit came after the end, and does not count
 */

/** @param {Entry} attempt */
export function paidBonus(attempt) {
  return !attempt.penalty && Number(attempt.paid) > Number(attempt.hit);
}

/**
 * A new verdict keeps the bonus that the guess was paid.
 * @param {Entry} guess
 * @param {boolean} hit
 */
export function verdict(guess, hit) {
  return { hit, paid: Number(hit) + Number(paidBonus(guess)) };
}

/**
 * Whether an entry is a sale, a card or an attempt that is in force.
 * @param {Entry} entry
 */
export function isPlay(entry) {
  return !entry.void && !entry.record && entry.type !== "count";
}

/**
 * Picks out the play.
 * @param {Entry[]} entries
 * @param {End[]} ends
 * @returns {{play: Entry[], late: Set<Entry>}} all play in order of time, and the play that does not count
 */
function sortPlay(entries, ends) {
  const play = entries.filter(isPlay);
  const placed = (/** @type {Entry} */ entry) => countsAt(ends, entry) ?? entry.at;
  return {
    play: play.sort((a, b) => placed(a) - placed(b)),
    late: new Set(play.filter((entry) => countsAt(ends, entry) === undefined)),
  };
}

/** One base, as its records leave it. Its row is the row on the ground, with any play after the end. */
export class Base {
  /**
   * @param {Settings} settings
   * @param {Entry[]} records in order of arrival
   * @param {End[]} ends
   */
  constructor(settings, records, ends) {
    this.settings = settings;
    this.records = records;
    this.ends = ends;
    /** @type {Entry[]} */
    this.entries = applyCorrections(records);
    const { play, late } = sortPlay(this.entries, ends);
    this.play = play;
    this.late = late;
    this.attempts = play.filter((entry) => entry.type !== "card");
    this.count = this.entries
      .filter((entry) => entry.type === "count" && !entry.void)
      .sort((a, b) => a.at - b.at)
      .pop();

    const hits = this.attempts.filter((attempt) => attempt.hit);
    const turned = new Set(hits.map((hit) => hit.card));
    const turnedInTime = new Set(hits.filter((hit) => !late.has(hit)).map((hit) => hit.card));
    /** @type {Slot[]} */
    this.row = play
      .filter((entry) => entry.type === "card")
      .map((card) => {
        const { id, colour = "", number = 0 } = card;
        const lateHit = turned.has(id) && !turnedInTime.has(id) ? "hit" : undefined;
        /** @type {Slot["late"]} */
        const part = late.has(card) ? "card" : lateHit;
        return { id, colour, number, turned: turned.has(id), late: part };
      })
      .sort(
        (a, b) =>
          a.number - b.number || settings.colours.indexOf(a.colour) - settings.colours.indexOf(b.colour),
      );
  }

  /** The face-down cards that count for the result. */
  get unrevealed() {
    return this.row.filter(({ turned, late }) => late === "hit" || !(turned || late)).length;
  }

  /** The cards that lie face down on the ground. */
  get faceDown() {
    return this.row.filter((slot) => !slot.turned).length;
  }

  get bonusLeft() {
    return this.#bonusAfter(this.attempts.filter((attempt) => !this.late.has(attempt)));
  }

  /** The latest count, unless it was made before an end. */
  get closingCount() {
    const { count } = this;
    return count && this.ends.every((end) => end.at <= count.at) ? count : undefined;
  }

  /** The cards that have the same colour and number as another card, though the deck has each card once. */
  get twins() {
    return this.row.filter((slot) => this.copiesOf(slot) > 1);
  }

  /**
   * Whether a count equals the row, with or without the play after the end.
   * @param {Entry} count
   */
  agreesWith({ unrevealed }) {
    return unrevealed === this.unrevealed || unrevealed === this.faceDown;
  }

  /** @param {Partial<Entry>} card how many cards of the row have this colour and number */
  copiesOf({ colour, number }) {
    return this.row.filter((slot) => slot.colour === colour && slot.number === number).length;
  }

  /** @param {Entry[]} attempts */
  #bonusAfter(attempts) {
    return Math.max(0, this.settings.bonusAttempts - attempts.filter(paidBonus).length);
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

  /** @param {string | undefined} card */
  attemptsAt(card) {
    return this.attempts.filter((attempt) => attempt.card === card);
  }

  /**
   * The first hit on a card, which is the hit that turned the card.
   * @param {string | undefined} card
   */
  hitOn(card) {
    return this.attemptsAt(card).find((attempt) => attempt.hit);
  }

  /**
   * Whether a card was already turned when one of the attempts was made.
   * @param {string | undefined} card
   * @param {Entry} attempt
   */
  turnedBefore(card, { id }) {
    const first = this.attempts.find((other) => other.id === id || (other.card === card && other.hit));
    return first !== undefined && first.id !== id;
  }

  /**
   * The verdict and payout of a guess, or of a reveal if no number is given.
   * @param {string} card
   * @param {number} [number]
   */
  judge(card, number, at = Number.POSITIVE_INFINITY) {
    const turned = this.attemptsAt(card).some((attempt) => attempt.hit && attempt.at <= at);
    const hit = number === undefined || (!turned && number === this.entry(card)?.number);
    return { hit, paid: turned ? 0 : Number(hit) + Number(this.#bonusAfter(this.attempts) > 0) };
  }
}
