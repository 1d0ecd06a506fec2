// Wording, from the part of the server's catalogue that the page carries.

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
export function say(id, values = {}, plurals = cardinals) {
  const forms = catalogue[id];
  const text = forms[plurals.select(Number(values.Count))] ?? forms.other;
  return text.replace(/\{\{\.(\w+)\}\}/g, (_, name) => String(values[name]));
}

/** @param {string} id */
export function canSay(id) {
  return id in catalogue;
}

/**
 * "3rd" in English. Czech and Russian decline it, so their messages add the ending.
 * @param {number} position
 */
export function nth(position) {
  return say("say.station.nth", { Count: position }, ordinals);
}
