// Asks for a score's value: the usual values in one tap, and any other on the page's own keypad.

/** @import { Round } from "./round.js" */

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";
import { ask, openSheet, option } from "../station/dialog.js";
import { isOdd } from "./odd.js";
import { query } from "./query.js";
import { isAtAnyTime } from "./round.js";
import { readValue } from "./value-text.js";
import { formatValue } from "./wording.js";

/** @typedef {{value?: number, adjustment?: true, unfinished?: true, note?: string}} Given A score's own fields. */
/** @typedef {{text: string, note: string}} Typed */
/** @typedef {"adjustment" | "unfinished"} Extra */

/**
 * @typedef {object} Question
 * @property {() => string} title
 * @property {string} [hint]
 * @property {Round} round
 * @property {Extra[]} extras what is offered besides a result
 * @property {string} [except] the id of the score that is being changed
 */

const usualValues = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, -1];
const recentOffered = 4;

/**
 * The extras that make a difference in an activity.
 * @param {Round} round
 * @param {boolean} hasResult
 * @returns {Extra[]}
 */
export function extrasIn({ activity }, hasResult) {
  if (isAtAnyTime(activity)) {
    return [];
  }
  const canGiveUp = activity.scoring !== "points" && !(activity.results === "best" && hasResult);
  return canGiveUp ? ["adjustment", "unfinished"] : ["adjustment"];
}

/** @param {Extra} extra */
const extraKey = (extra) => ({ element: cloneTemplate(extra), value: extra });

/**
 * @param {Question} question
 * @param {Extra} extra
 * @returns {Promise<Given | undefined>}
 */
export async function askExtra(question, extra) {
  return extra === "unfinished" ? { unfinished: true } : askAdjustment(question);
}

/**
 * A time has no usual values.
 * @param {Question} question
 * @param {number[]} earlier the leader's values in this activity, the latest last
 * @returns {Promise<Given | undefined>}
 */
export async function askValue(question, earlier) {
  if (question.round.activity.unit === "seconds") {
    return typeResult(question);
  }
  const recent = [...new Set([...earlier].reverse())].filter((value) => !usualValues.includes(value));
  const keys = [...recent.slice(0, recentOffered).sort((a, b) => a - b), ...usualValues].map((value) => {
    const element = cloneTemplate("number", { text: formatValue(value, "number") });
    element.dataset.number = String(value);
    element.classList.toggle("recent", recent.includes(value));
    return { element, value: /** @type {number | Extra | "other"} */ (value) };
  });
  keys.push({ element: cloneTemplate("other-value"), value: "other" }, ...question.extras.map(extraKey));
  const chosen = await ask({ ...question, layout: "usual-values", choices: keys });
  if (typeof chosen === "number") {
    const stands = usualValues.includes(chosen) || (await isMeant(question, chosen));
    return stands ? { value: chosen } : askValue(question, earlier);
  }
  return chosen === "other" ? typeResult(question) : chosen && askExtra(question, chosen);
}

/**
 * Backing out of a query leads to the keypad again, with what was typed.
 * @param {Question} question
 * @param {Typed} [typed]
 * @returns {Promise<Given | undefined>}
 */
export async function typeResult(question, typed) {
  const answer = await openKeypad(question, "result", typed);
  if (typeof answer !== "object") {
    return answer && askExtra(question, answer);
  }
  const { round } = question;
  const { unit } = round.activity;
  const note = answer.note ? { note: answer.note } : {};
  const reading = readValue(answer.text, unit);
  if (reading.unfinished && round.activity.scoring !== "points") {
    const meant = await askAboutZero(question);
    return meant ? { ...meant, ...note } : typeResult(question, answer);
  }
  const value = reading.ask ? await askWhichTime(question, answer.text, reading.ask) : (reading.value ?? 0);
  const stands = value !== undefined && (await isMeant(question, value));
  return stands ? { value, ...note } : typeResult(question, answer);
}

/**
 * Asks for an amount, and whether it is a penalty or a bonus, so that nobody has to think about its sign.
 * @param {Question} question
 * @param {Typed} [typed]
 * @returns {Promise<Given | undefined>}
 */
export async function askAdjustment(question, typed) {
  const hint = t("say.leader.adjustmentHint");
  const answer = await openKeypad({ ...question, hint, extras: [] }, "adjustment", typed);
  if (typeof answer !== "object") {
    return undefined;
  }
  const { unit, scoring } = question.round.activity;
  const reading = readValue(answer.text, unit);
  const amount = reading.ask ? await askWhichTime(question, answer.text, reading.ask) : (reading.value ?? 0);
  if (amount === undefined) {
    return askAdjustment(question, answer);
  }
  const value = answer.isBonus === (scoring === "lowest") ? 0 - Math.abs(amount) : Math.abs(amount);
  return { value, adjustment: true, ...(answer.note && { note: answer.note }) };
}

/**
 * @param {Question} question
 * @returns {Promise<Given | undefined>}
 */
function askAboutZero({ title, round }) {
  /** @type {Given} */
  const zero = { value: 0 };
  const choices = [
    option("unfinished", t("say.leader.zero.unfinished"), /** @type {Given} */ ({ unfinished: true })),
  ];
  if (round.activity.scoring === "highest") {
    choices.push(option("zero", t("say.leader.itIs", { Value: formatValue(0, "seconds") }), zero));
  }
  return query(title, t("say.leader.zero"), [...choices, retype()]);
}

const retype = () => option("retype", t("say.leader.retype"), /** @type {any} */ (undefined));

/**
 * @param {Question} question
 * @param {string} text
 * @param {number[]} values
 */
function askWhichTime({ title }, text, values) {
  const choices = values.map((value) => {
    const size = Math.abs(value);
    const words =
      Number.isInteger(size) && size >= 60
        ? t("say.leader.minutes", { Minutes: Math.trunc(value / 60), Seconds: size % 60 })
        : t("say.leader.seconds", { Seconds: formatValue(value, "number") });
    return option(String(value), words, value);
  });
  return query(title, t("say.leader.whichTime", { Text: text }), choices);
}

/**
 * Queries a value that is odd in its round.
 * @param {Question} question
 * @param {number} value
 */
async function isMeant({ title, round, except }, value) {
  const others = round.values(except);
  if (!isOdd(round.activity, value, others)) {
    return true;
  }
  const [Value, Low, High] = [value, others[0], others[others.length - 1]].map((shown = 0) =>
    formatValue(shown, round.activity.unit),
  );
  const doubt = others.length > 0 ? t("say.leader.odd", { Low, High }) : t("say.leader.odd.alone");
  return query(title, `${Value}? ${doubt}`, [option("odd", t("say.leader.itIs", { Value }), true), retype()]);
}

/**
 * Answers once the text can be read. The page has its own keys, because a phone's keypads lack a minus or a colon.
 * @param {Question} question
 * @param {"result" | "adjustment"} purpose
 * @param {Typed} [before]
 * @returns {Promise<(Typed & {isBonus: boolean}) | Extra | undefined>}
 */
function openKeypad(question, purpose, before) {
  const { unit } = question.round.activity;
  const form = cloneTemplate("value");
  const [field, note] = /** @type {HTMLInputElement[]} */ (findAll("input", form));
  const extras = find(".extras", form);
  Object.assign(form.dataset, { unit, purpose });
  field.placeholder = unit === "seconds" ? t("say.leader.timePattern") : "";
  field.value = before?.text ?? "";
  note.value = before?.note ?? "";
  setText(find("#give", form), t(`say.leader.give.${purpose}`));
  const complain = (text = "") => {
    setText(find("#value-problem", form), text);
    field.setAttribute("aria-invalid", String(text !== ""));
    extras.hidden = text !== "";
  };
  field.addEventListener("input", () => complain());
  for (const key of findAll("[data-key]", form)) {
    key.addEventListener("click", () => {
      field.value = afterKey(field.value, key.dataset.key ?? "");
      complain();
    });
  }
  return openSheet({ ...question, layout: "any-value" }, (answer) => {
    const submit = (/** @type {boolean} */ isBonus) =>
      readValue(field.value, unit).invalid
        ? complain(t(`say.leader.bad.${unit}`))
        : answer({ text: field.value.trim(), note: note.value.trim(), isBonus });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      submit(false);
    });
    find("#give-bonus", form).addEventListener("click", () => submit(true));
    for (const { element, value } of question.extras.map(extraKey)) {
      element.addEventListener("click", () => answer(value));
      extras.append(element);
    }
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
