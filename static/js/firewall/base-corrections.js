// The corrections that a base leader can make to one entry, straight after the entry or from the history.

/** @import { Entry } from "./records.js" */
/** @import { Correction } from "../station/station-page.js" */
/** @import { Slot } from "./rules.js" */
/** @import { BasePage } from "./base-page.js" */

import { t } from "../messages.js";
import { fix } from "../station/corrections.js";
import { ask, option, options } from "../station/dialog.js";
import { askNumber } from "../station/keys.js";
import { askColour, askSecretNumber, teamChoices } from "./controls.js";
import { canRewrite, moveEarlier } from "./forgotten.js";
import { askCard } from "./row.js";
import { verdict } from "./rules.js";

const highestPayout = 3;

/**
 * @param {BasePage} page
 * @param {Entry} entry
 * @returns {Correction[]}
 */
export function baseCorrections(page, entry) {
  const { settings } = page.snapshot;
  const title = () => page.describe(entry);
  const { base } = page;
  // A guess may have been made at a card that was turned later. A reveal would turn it a second time.
  const possible = (/** @type {Slot} */ { id, turned }) =>
    id !== entry.card && !(entry.type === "reveal" ? turned : base.turnedBefore(id, entry));
  /** @type {Record<string, Correction["value"]>} */
  const changes = {
    earlier: () => moveEarlier(page, entry.id),
    number: async () => fix(entry, { number: await askSecretNumber(page, title) }),
    colour: async () => fix(entry, { colour: await askColour(settings, title) }),
    [entry.hit ? "wasMiss" : "wasHit"]: () => overrule(page, entry),
    paid: async () => fix(entry, { paid: await askNumber(highestPayout, () => t("say.base.fix.paid")) }),
    by: async () =>
      fix(entry, { by: await ask({ layout: "teams", title, choices: teamChoices(page.snapshot) }) }),
    said: async () => rejudge(page, entry, entry.card, await askNumber(settings.maxNumber, title)),
    async card() {
      const card = await askCard(base, title, possible);
      return entry.type === "reveal" ? fix(entry, { card }) : rejudge(page, entry, card, entry.number);
    },
  };
  const canHit = !base.turnedBefore(entry.card, entry);
  /** @type {Record<string, string[]>} */
  const offered = {
    card: ["number", "colour"],
    guess: [...(entry.hit ? ["wasMiss"] : canHit ? ["wasHit"] : []), "paid", "by", "said", "card"],
    reveal: entry.penalty ? ["card"] : ["paid", "card"],
  };
  const earlier = canRewrite(page, entry) ? ["earlier"] : [];
  return [...earlier, ...(offered[entry.type] ?? [])].map((name) =>
    option(name, t(`say.base.fix.${name}`), changes[name]),
  );
}

/**
 * @param {BasePage} page
 * @param {Entry} guess
 * @param {string | undefined} card
 * @param {number | undefined} number
 */
function rejudge(page, guess, card, number) {
  const hit = page.base.entry(card)?.number === number && !page.base.turnedBefore(card, guess);
  return fix(guess, { card, number, ...verdict(guess, hit) });
}

/**
 * Reverses a verdict, and in the same step fixes the typing mistake that caused it.
 * @param {BasePage} page
 * @param {Entry} guess
 */
async function overrule(page, guess) {
  const card = page.base.entry(guess.card) ?? guess;
  const hit = !guess.hit;
  const cause = await ask({
    layout: "options",
    title: () => t("say.base.cause.title"),
    choices: options("say.base.cause.", {
      card: !page.locked(card) && "card",
      guess: "guess",
      neither: "neither",
    }),
  });
  if (cause === undefined || cause === "neither") {
    return cause && fix(guess, verdict(guess, hit));
  }
  // For a hit the two numbers are the same, so the number that was typed rightly gives the other number.
  const right = cause === "card" ? guess.number : card.number;
  const askAgain = () =>
    cause === "card"
      ? askSecretNumber(page, () => t("say.base.fix.number"))
      : askNumber(page.snapshot.settings.maxNumber, () => t("say.base.fix.said"));
  const number = hit ? right : await askAgain();
  if (cause === "guess") {
    return fix(guess, { number, ...verdict(guess, hit) });
  }
  return fix(card, { number })?.concat(fix(guess, verdict(guess, hit)) ?? []);
}
