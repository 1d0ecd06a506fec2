// Translations, from the messages that the server embeds in the page.

import { find } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const catalogue = JSON.parse(find("#messages").textContent ?? "{}");
const language = document.documentElement.lang;
const cardinals = new Intl.PluralRules(language);
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });

/**
 * A value named Count chooses the plural form.
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function t(id, values = {}, plurals = cardinals) {
  const forms = catalogue[id];
  const text = forms["Count" in values ? plurals.select(Number(values.Count)) : "other"] ?? forms.other;
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) => isolate(String(values[name])));
}

/** The blocks of Unicode that run from right to left, and the controls that make any text do so. */
const rightToLeft =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Stops a right-to-left name from reordering what stands beside it. `t` does so for its values.
 * @param {string} name
 */
export function isolate(name) {
  return rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
}

/** @param {string} id */
export function hasMessage(id) {
  return id in catalogue;
}

/**
 * "3rd" in English. Czech and Russian decline an ordinal, so their messages add the ending.
 * @param {number} position
 */
export function nth(position) {
  return t("say.station.nth", { Count: position }, ordinals);
}
