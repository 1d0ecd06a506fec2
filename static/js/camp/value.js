// A score's value: how it is written, read and asked for.

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";
import { ask, openSheet } from "../station/dialog.js";

/** @typedef {"number" | "seconds"} Unit */
/** @typedef {{value: number, note?: string}} Value */
/** @typedef {{title: () => string, hint?: string}} Question */

const largest = 1_000_000;
const usualValues = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, -1];

/**
 * Writes "2.5" with the language's decimal mark, or a time as m:ss.
 * @param {number} value
 * @param {Unit} unit
 */
export function formatValue(value, unit) {
  const [whole, decimals] = String(Math.round(Math.abs(value) * 100) / 100).split(".");
  const time = `${Math.floor(Number(whole) / 60)}:${String(Number(whole) % 60).padStart(2, "0")}`;
  const fraction = decimals ? t("format.decimal") + decimals : "";
  return (value < 0 ? "−" : "") + (unit === "seconds" ? time : whole) + fraction;
}

/**
 * A time needs its colon, because "130" and "1.30" could each mean two things.
 * @param {string} text
 * @param {Unit} unit
 * @returns {number | undefined} unless the server would refuse the value
 */
function parseValue(text, unit) {
  const plain = text.replace(/\s/g, "").replace(",", ".").replace("−", "-");
  const pattern = unit === "seconds" ? /^(-?)(\d*):([0-5]\d(?:\.\d\d?)?)$/ : /^(-?)()(\d+|\d*\.\d\d?)$/;
  const [, minus, minutes, rest] = pattern.exec(plain) ?? [];
  const size = Math.round((Number(minutes) * 60 + Number(rest)) * 100) / 100;
  return size <= largest ? (minus ? 0 - size : size) : undefined;
}

/**
 * Offers the usual values, each in one tap. A time has no usual values.
 * @param {Question} question
 * @param {Unit} unit
 * @param {number[]} earlier the leader's values in this activity, the latest last
 * @returns {Promise<Value | undefined>}
 */
export async function askValue(question, unit, earlier) {
  if (unit === "number") {
    const recent = [...new Set([...earlier].reverse())].filter((value) => !usualValues.includes(value));
    const keys = [...recent.slice(0, 4).sort((a, b) => a - b), ...usualValues].map((value) => {
      const element = cloneTemplate("number", { text: formatValue(value, unit) });
      element.dataset.number = String(value);
      element.classList.toggle("recent", recent.includes(value));
      return { element, value: /** @type {Value | null} */ ({ value }) };
    });
    const choices = [...keys, { element: cloneTemplate("other-value"), value: null }];
    const chosen = await ask({ ...question, layout: "usual-values", choices });
    if (chosen !== null) {
      return chosen;
    }
  }
  return typeValue(question, unit);
}

/**
 * Asks for any value and a note. The page has its own keys, because a phone's keypads lack a minus or a colon.
 * @param {Question} question
 * @param {Unit} unit
 * @param {Value} [before]
 * @returns {Promise<Value | undefined>}
 */
export function typeValue(question, unit, before) {
  const form = cloneTemplate("value");
  const [field, note] = /** @type {HTMLInputElement[]} */ (findAll("input", form));
  form.dataset.unit = unit;
  field.placeholder = unit === "seconds" ? t("say.leader.timePattern") : "";
  field.value = before ? formatValue(before.value, unit) : "";
  note.value = before?.note ?? "";
  const complain = (/** @type {string} */ text) => {
    setText(find("#value-problem", form), text);
    field.setAttribute("aria-invalid", String(text !== ""));
  };
  for (const key of findAll("[data-key]", form)) {
    key.addEventListener("click", () => {
      field.value = afterKey(field.value, key.dataset.key ?? "");
      complain("");
    });
  }
  return openSheet({ ...question, layout: "any-value" }, (answer) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const value = parseValue(field.value, unit);
      if (value === undefined) {
        complain(t(`say.leader.bad.${unit}`));
      } else {
        // Only an empty note takes an earlier note away.
        answer({ value, note: note.value.trim() || (before?.note ? "" : undefined) });
      }
    });
    return [form];
  });
}

/**
 * @param {string} text
 * @param {string} key
 */
function afterKey(text, key) {
  if (key === "−") {
    return /^[−-]/.test(text) ? text.slice(1) : key + text;
  }
  return key === "erase" ? text.slice(0, -1) : text + key;
}
