// Reads a value as people type it. The desk's reader in Go passes the same cases, which are in
// rules/camp/testdata/value_cases.json.

/** @import { Unit } from "./types.js" */

/**
 * @typedef {object} Reading Exactly one field is set.
 * @property {number} [value]
 * @property {number[]} [ask] the two values that the text may mean
 * @property {true} [unfinished] a time of nothing, which probably stands for "did not finish"
 * @property {true} [invalid]
 */

const largest = 1_000_000;
const number = /^(?:\d+|\d{1,3}(?: \d{3})+)(?:\.\d\d?)?$|^\.\d\d?$/;
const time = /^(?:\d+:[0-5]\d|\d*):[0-5]\d(?:\.\d\d?)?$/;
const minutesOrSeconds = /^\d+\.[0-5]\d$/;

/** @param {string} text parts that each count sixty times the next */
const toSeconds = (text) =>
  Math.round(text.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * 100) / 100;

/**
 * @param {string} text
 * @param {Unit} unit
 * @returns {Reading}
 */
export function readValue(text, unit) {
  const plain = text.trim().replace(/\s/g, " ").replace(",", ".");
  const digits = plain.replace(/^[-−+]/, "");
  const isTime = unit === "seconds";
  if (!number.test(digits) && !(isTime && time.test(digits))) {
    return { invalid: true };
  }
  const meanings = isTime && minutesOrSeconds.test(digits) ? [digits.replace(".", ":"), digits] : [digits];
  const values = meanings
    .map((meaning) => toSeconds(meaning.replaceAll(" ", "")))
    .filter((size) => size <= largest)
    .map((size) => (/^[-−]/.test(plain) ? 0 - size : size));
  if (values.length === 0) {
    return { invalid: true };
  }
  if (isTime && values[0] === 0) {
    return { unfinished: true };
  }
  return values.length > 1 ? { ask: values } : { value: values[0] };
}
