// Queries what a leader has just entered.

/** @import { Choice } from "../station/dialog.js" */

import { cloneTemplate } from "../dom.js";
import { ask } from "../station/dialog.js";

/**
 * The doubt stands right above the answers, where the leader's eyes are after typing.
 * @template T
 * @param {() => string} title
 * @param {string} doubt
 * @param {Choice<T>[]} choices
 */
export function query(title, doubt, choices) {
  return ask({ layout: "options", title, notes: [cloneTemplate("query", { doubt })], choices });
}
