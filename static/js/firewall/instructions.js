// Instructions for the leader: where to lay a card, what to turn and what to pay.

/** @import { Entry, Snapshot } from "./records.js" */
/** @import { Base } from "./rules.js" */

import { nth, t } from "../messages.js";
import { colourName, teamName } from "./controls.js";

/**
 * Where a card goes, counting the row without the card, and the colours of its neighbours.
 * @param {Base} base
 * @param {string} card
 */
export function placeOf(base, card) {
  const position = base.positionOf(card);
  if (base.row.length === 1) {
    return t("say.base.place.only");
  }
  const [before, after] = [base.row[position - 2], base.row[position]];
  return t(`say.base.place.${before && after ? "between" : after ? "low" : "high"}`, {
    Low: nth(position - 1),
    High: nth(position),
    Before: colourName(before?.colour),
    After: colourName(after?.colour),
  });
}

/**
 * A reveal names no guesser, but in a game of two teams only one team can be the guesser.
 * @param {Snapshot} snapshot
 * @param {Entry} attempt
 */
function guesserOf({ teams, team }, attempt) {
  return attempt.by ?? (teams.length === 2 ? teams.find(({ id }) => id !== team)?.id : undefined);
}

/**
 * @param {Snapshot} snapshot
 * @param {Entry} attempt
 */
export function payoutOf(snapshot, attempt) {
  const values = { Team: teamName(snapshot, guesserOf(snapshot, attempt)), Count: attempt.paid ?? 0 };
  if (!attempt.paid) {
    return t("say.base.pay.nothing", values);
  }
  return t(attempt.hit ? "say.base.pay.credits" : "say.base.pay.bonus", values);
}

/**
 * The instructions that take the paper cards and credits from one state of the base to another.
 * @param {Snapshot} snapshot
 * @param {Base} before
 * @param {Base} after
 * @returns {{lines: string[], cards: string[]}} with the cards to point out
 */
export function instructionsFor(snapshot, before, after) {
  /** @type {string[]} */
  const lines = [];
  /** @type {string[]} */
  const cards = [];
  for (const [index, old] of before.row.entries()) {
    const position = after.positionOf(old.id);
    const now = after.row[position - 1];
    const values = { Card: index + 1, Colour: colourName(old.colour) };
    const said = lines.length;
    if (!now) {
      lines.push(t("say.base.takeOut", values));
    } else if (now.turned !== old.turned) {
      lines.push(t(now.turned ? "say.base.turn" : "say.base.turnBack", { Card: nth(index + 1) }));
    }
    if (now && (now.number !== old.number || now.colour !== old.colour)) {
      const moved = position !== index + 1;
      lines.push(t(moved ? "say.base.move" : "say.base.stays", { ...values, Place: placeOf(after, old.id) }));
    }
    if (lines.length > said) {
      cards.push(old.id);
    }
  }
  for (const slot of after.row.filter(({ id }) => !before.positionOf(id))) {
    lines.push(t("say.base.putIn", { Colour: colourName(slot.colour), Place: placeOf(after, slot.id) }));
    cards.push(slot.id);
  }
  return { lines: [...lines, ...paymentInstructions(snapshot, before, after)], cards };
}

/**
 * @param {Snapshot} snapshot
 * @param {Base} before
 * @param {Base} after
 */
function paymentInstructions(snapshot, before, after) {
  const lines = [];
  const made = [before, after].map((base) => base.attempts.filter((attempt) => !attempt.penalty));
  for (const by of new Set(made.flat().map((attempt) => guesserOf(snapshot, attempt)))) {
    const [old, now] = made.map((list) => list.filter((attempt) => guesserOf(snapshot, attempt) === by));
    const [paid, due] = [old, now].map((list) =>
      list.reduce((sum, attempt) => sum + Number(attempt.paid), 0),
    );
    const values = { Team: teamName(snapshot, by), Count: Math.abs(due - paid) };
    if (due !== paid) {
      lines.push(t(due > paid ? "say.base.payMore" : "say.base.takeBack", values));
    }
    if (now.length !== old.length) {
      lines.push(t(now.length < old.length ? "say.base.returnToken" : "say.base.takeTokenFrom", values));
    }
  }
  return lines;
}
