// The corrections that a base leader can make to one entry, straight after it or from the history.

/** @import { Correction } from "./history.js" */
/** @import { Corrected } from "./rules.js" */
/** @import { BasePage } from "./base-page.js" */

import { say } from "../messages.js";
import { ask, option } from "../station/sheet.js";
import { fix } from "./history.js";
import { askColour, askNumber, teamChoices } from "./pieces.js";
import { cardButton } from "./row.js";
import { verdict } from "./rules.js";

const highestPayout = 3;

/**
 * @param {BasePage} page
 * @param {Corrected} entry
 * @returns {Correction[]}
 */
export function baseCorrections(page, entry) {
  const { settings } = page.notebook;
  const title = () => page.describe(entry);
  const number = () => askNumber(settings.maxNumber, title);
  /** @type {Record<string, Correction["value"]>} */
  const changes = {
    number: async () => fix(entry, { number: await number() }),
    colour: async () => fix(entry, { colour: await askColour(settings, title) }),
    [entry.hit ? "wasMiss" : "wasHit"]: () => overrule(page, entry),
    paid: async () => fix(entry, { paid: await askNumber(highestPayout, () => say("say.base.fix.paid")) }),
    by: async () =>
      fix(entry, { by: await ask({ layout: "teams", title, choices: teamChoices(page.notebook) }) }),
    said: async () => rejudge(page, entry, entry.card, await number()),
    card: async () => rejudge(page, entry, await askCard(page, title), entry.number),
  };
  /** @type {Record<string, string[]>} */
  const offered = {
    card: ["number", "colour"],
    guess: [entry.hit ? "wasMiss" : "wasHit", "paid", "by", "said", "card"],
    reveal: ["paid"],
  };
  return (offered[entry.type] ?? []).map((name) => option(name, say(`say.base.fix.${name}`), changes[name]));
}

/**
 * @param {BasePage} page
 * @param {Corrected} guess
 * @param {string | undefined} card
 * @param {number | undefined} number
 */
function rejudge(page, guess, card, number) {
  return fix(guess, { card, number, ...verdict(guess, page.base.entry(card)?.number === number) });
}

/**
 * Turns a verdict round, and in the same step mends the slip that caused it.
 * @param {BasePage} page
 * @param {Corrected} guess
 */
async function overrule(page, guess) {
  const card = page.base.entry(guess.card) ?? guess;
  const hit = !guess.hit;
  const cause = await ask({
    layout: "options",
    title: () => say("say.base.cause.title"),
    choices: ["card", "guess", "neither"].map((name) => option(name, say(`say.base.cause.${name}`), name)),
  });
  if (cause === undefined || cause === "neither") {
    return cause && fix(guess, verdict(guess, hit));
  }
  // For a hit the two numbers are the same, so the one that was typed rightly gives the other.
  const right = cause === "card" ? guess.number : card.number;
  const title = () => say(cause === "card" ? "say.base.fix.number" : "say.base.fix.said");
  const number = hit ? right : await askNumber(page.notebook.settings.maxNumber, title);
  if (cause === "guess") {
    return fix(guess, { number, ...verdict(guess, hit) });
  }
  return fix(card, { number })?.concat(fix(guess, verdict(guess, hit)) ?? []);
}

/**
 * @param {BasePage} page
 * @param {() => string} title
 */
function askCard({ base, notebook }, title) {
  const choices = base.row.map((slot, index) => ({
    element: cardButton(notebook.settings, slot, index + 1),
    value: slot.id,
  }));
  return ask({ layout: "row", title, choices });
}
