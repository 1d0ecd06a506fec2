// Asking which card has come to a base.

/** @import { BasePage } from "./base-page.js" */

import { t } from "../messages.js";
import { ask, options } from "../station/dialog.js";
import { askColour, askSecretNumber, colourName } from "./controls.js";

/**
 * Says that a card is in the row already. The other card may be the mistyped card, so the leader decides.
 * @returns {Promise<string | undefined>} "again" or "add", unless the leader backs out
 */
export function askAboutTwin() {
  const choices = options("say.base.twice.", { again: "again", add: "add" });
  return ask({ layout: "options", title: () => t("say.base.twice.title"), choices });
}

/**
 * @param {BasePage} page
 * @param {string} [chosen] the colour, for the next card of a handful
 * @returns {Promise<{colour: string, number: number} | undefined>}
 */
export async function askNewCard(page, chosen) {
  const colour = chosen ?? (await askColour(page.snapshot.settings, () => t("say.base.whichColour")));
  const title = () => t("say.base.whichNumber", { Colour: colourName(colour) });
  const number = colour ? await askSecretNumber(page, title) : undefined;
  if (!colour || number === undefined) {
    return undefined;
  }
  const card = { colour, number };
  const answer = page.base.copiesOf(card) > 0 ? await askAboutTwin() : "add";
  if (answer === "again") {
    return askNewCard(page);
  }
  return answer ? card : undefined;
}
