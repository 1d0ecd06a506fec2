// The sheet on which a guess is entered. Team and number are on the sheet together, and may be tapped in either
// order.

/** @import { BasePage } from "./base-page.js" */

import { cloneTemplate, find } from "../dom.js";
import { nth, t } from "../messages.js";
import { openSheet } from "../station/dialog.js";
import { numberKeys } from "../station/keys.js";
import { colourName, teamChoices } from "./controls.js";
import { drawNeighbours } from "./row.js";

/**
 * @param {BasePage} page
 * @param {string} card
 * @returns {Promise<{by?: number, number?: number} | undefined>} with neither, for a hit that is only marked
 */
export function askGuess(page, card) {
  const keys = { by: teamChoices(page.snapshot), number: numberKeys(page.snapshot.settings.maxNumber) };
  const pad = cloneTemplate("guess");
  find(".teams", pad).append(...keys.by.map(({ element }) => element));
  find(".keypad", pad).append(...keys.number.map(({ element }) => element));
  const sheet = {
    layout: "quick",
    title: () => t("say.base.picked", { Card: nth(page.base.positionOf(card)) }),
    hint: colourName(page.base.entry(card)?.colour),
    picture: (/** @type {HTMLElement} */ frame) => drawNeighbours(frame, page.base, card),
  };
  return openSheet(sheet, (answer) => {
    /** @type {{by?: number, number?: number}} */
    const guess = {};
    /** @param {"by" | "number"} part @param {number} chosen */
    const choose = (part, chosen) => {
      guess[part] = chosen;
      if (guess.by !== undefined && guess.number !== undefined) {
        answer(guess);
        return;
      }
      for (const { element, value } of keys[part]) {
        element.setAttribute("aria-pressed", String(value === chosen));
      }
    };
    for (const part of /** @type {const} */ (["by", "number"])) {
      for (const { element, value } of keys[part]) {
        element.addEventListener("click", () => choose(part, value));
      }
    }
    find("#reveal", pad).addEventListener("click", () => answer({}));
    if (keys.by.length === 1) {
      choose("by", keys.by[0].value);
    }
    return [pad];
  });
}
