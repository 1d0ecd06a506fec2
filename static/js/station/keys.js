// The keys with which a leader chooses a team or a number.

/** @import { Choice } from "./dialog.js" */

import { cloneTemplate } from "../dom.js";
import { ask } from "./dialog.js";

const longestShortName = 14;

/**
 * Gives a long name smaller letters.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function fitName(element, name) {
  element.classList.toggle("long", name.length > longestShortName);
  return element;
}

/** @param {{id: number, name: string}} team */
export function teamKey({ id, name }, note = "") {
  // A word of one letter stays with the next.
  const element = cloneTemplate("team", { name: name.replace(/(^|\s)(\p{L}) /gu, "$1$2\u00a0"), note });
  element.dataset.team = String(id);
  return fitName(element, name);
}

/**
 * Every key looks alike, because players watch the keypad.
 * @param {number} highest
 * @returns {Choice<number>[]} from 0
 */
export function numberKeys(highest) {
  return Array.from({ length: highest + 1 }, (_, value) => {
    const element = cloneTemplate("number", { text: value });
    element.dataset.number = String(value);
    return { element, value };
  });
}

/**
 * @param {number} highest
 * @param {() => string} title
 * @param {{hint?: string, shuffled?: boolean}} [how] shuffled keys keep the place of the thumb from telling the number
 */
export function askNumber(highest, title, { hint, shuffled } = {}) {
  const keys = numberKeys(highest);
  return ask({ layout: "keypad", title, hint, choices: shuffled ? shuffle(keys) : keys });
}

/**
 * Makes every order equally likely.
 * @template T
 * @param {T[]} items
 */
function shuffle(items) {
  return items
    .map((item) => ({ item, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
