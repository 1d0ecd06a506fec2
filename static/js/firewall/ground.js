// Telling the leader what to do with the cards and credits on the ground.

/** @import { Entry, Notebook } from "../types.js" */
/** @import { Base } from "./rules.js" */

import { nth, say } from "../messages.js";
import { colourName, teamName } from "./pieces.js";

/**
 * Where a card goes, counting the row without it.
 * @param {Base} base
 * @param {string} card
 */
export function placeOf(base, card) {
  const position = base.positionOf(card);
  if (base.row.length === 1) {
    return say("say.base.place.only");
  }
  if (position === 1 || position === base.row.length) {
    return say(position === 1 ? "say.base.place.low" : "say.base.place.high");
  }
  return say("say.base.place.between", { Low: nth(position - 1), High: nth(position) });
}

/**
 * A reveal names no guesser, but in a game of two teams there is only one.
 * @param {Notebook} notebook
 * @param {Entry} attempt
 */
function guesserOf({ teams, team }, attempt) {
  return attempt.by ?? (teams.length === 2 ? teams.find(({ id }) => id !== team)?.id : undefined);
}

/**
 * @param {Notebook} notebook
 * @param {Entry} attempt
 */
export function payoutOf(notebook, attempt) {
  const values = { Team: teamName(notebook, guesserOf(notebook, attempt)), Count: attempt.paid ?? 0 };
  if (!attempt.paid) {
    return say("say.base.pay.nothing", values);
  }
  return say(attempt.hit ? "say.base.pay.credits" : "say.base.pay.bonus", values);
}

/**
 * What to put right so that the ground, which is like before, becomes like after.
 * @param {Notebook} notebook
 * @param {Base} before
 * @param {Base} after
 * @returns {{lines: string[], cards: string[]}} with the cards to point out
 */
export function differences(notebook, before, after) {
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
      lines.push(say("say.base.takeOut", values));
    } else if (now.turned !== old.turned) {
      lines.push(say(now.turned ? "say.base.turn" : "say.base.turnBack", values));
    }
    if (now && (now.number !== old.number || now.colour !== old.colour)) {
      const moved = position !== index + 1;
      lines.push(
        say(moved ? "say.base.move" : "say.base.stays", { ...values, Place: placeOf(after, old.id) }),
      );
    }
    if (lines.length > said) {
      cards.push(old.id);
    }
  }
  for (const slot of after.row.filter(({ id }) => !before.positionOf(id))) {
    lines.push(say("say.base.putIn", { Colour: colourName(slot.colour), Place: placeOf(after, slot.id) }));
    cards.push(slot.id);
  }
  return { lines: [...lines, ...exchanges(notebook, before, after)], cards };
}

/**
 * @param {Notebook} notebook
 * @param {Base} before
 * @param {Base} after
 */
function exchanges(notebook, before, after) {
  const lines = [];
  const made = [before, after].map((base) => base.attempts.filter((attempt) => !attempt.penalty));
  for (const by of new Set(made.flat().map((attempt) => guesserOf(notebook, attempt)))) {
    const [old, now] = made.map((list) => list.filter((attempt) => guesserOf(notebook, attempt) === by));
    const [paid, due] = [old, now].map((list) =>
      list.reduce((sum, attempt) => sum + Number(attempt.paid), 0),
    );
    const values = { Team: teamName(notebook, by), Count: Math.abs(due - paid) };
    if (due !== paid) {
      lines.push(say(due > paid ? "say.base.payMore" : "say.base.takeBack", values));
    }
    if (now.length !== old.length) {
      lines.push(say(now.length < old.length ? "say.base.returnToken" : "say.base.takeTokenFrom", values));
    }
  }
  return lines;
}
