// The dialog that covers a station's page to ask one question.

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";

/**
 * @template T
 * @typedef {{element: HTMLElement, value: T}} Choice
 */

/**
 * @template T
 * @typedef {object} Question
 * @property {string} layout the class of the list of choices
 * @property {() => string} title asked again after each change, while the question is open
 * @property {Choice<T>[]} choices
 * @property {string} [hint]
 * @property {HTMLElement[]} [notes] to read above the choices
 */

const dialog = find("#sheet");
/** @type {{title: () => string, answer: (value: any) => void} | undefined} */
let open;
/** @type {Element | null} */
let opener = null;
/** Undefined at first, and under some screen readers. @type {"keys" | "pointer" | undefined} */
let lastInput;

/**
 * @template T
 * @param {Question<T>} question
 * @returns {Promise<T | undefined>} undefined if the leader backs out
 */
export function ask({ layout, title, choices, hint = "", notes = [] }) {
  open?.answer(undefined);
  opener = dialog.contains(document.activeElement) ? opener : document.activeElement;
  return new Promise((resolve) => {
    const answer = (/** @type {T | undefined} */ value) => {
      open = undefined;
      show(undefined);
      find("#choices").replaceChildren();
      resolve(value);
    };
    open = { title, answer };
    for (const { element, value } of choices) {
      element.addEventListener(element.tagName === "FORM" ? "submit" : "click", (event) => {
        event.preventDefault();
        answer(value);
      });
    }
    const list = find("#choices");
    list.className = layout;
    list.replaceChildren(...notes, ...choices.map((choice) => choice.element));
    setText(find("#sheet-hint"), hint);
    refreshDialog();
    show(layout);
    (findAll("input", list)[0] ?? dialog).focus();
  });
}

/**
 * Shows a message with one button to acknowledge it.
 * @param {string} title
 * @param {{name?: string, notes?: HTMLElement[]}} [details] the name of the button, and what to read above it
 */
export function inform(title, { name = "noted", notes } = {}) {
  return ask({
    layout: "options",
    title: () => title,
    choices: [option(name, t("say.station.noted"), true)],
    notes,
  });
}

/**
 * A choice that is a line of text.
 * @template T
 * @param {string} name tells it from its neighbours in any language
 * @param {string} text
 * @param {T} value
 * @returns {Choice<T>}
 */
export function option(name, text, value) {
  const element = cloneTemplate("option", { text });
  element.dataset.option = name;
  return { element, value };
}

/**
 * An option for each name that has a value. Its text is the message of that name.
 * @template T
 * @param {string} prefix of the messages
 * @param {Record<string, T | false>} values
 * @returns {Choice<T>[]}
 */
export function options(prefix, values) {
  return Object.entries(values).flatMap(([name, value]) =>
    value ? [option(name, t(prefix + name), value)] : [],
  );
}

export function refreshDialog() {
  setText(find("#sheet-title"), open?.title() ?? "");
}

export function dialogIsOpen() {
  return open !== undefined;
}

/** Focuses the page when the control that a key press used has gone or is switched off. */
export function keepFocus() {
  const focused = document.activeElement;
  if (lastInput === "keys" && !open && focused?.matches("body, :disabled, [hidden], [hidden] *")) {
    find(".station").focus({ preventScroll: true });
  }
}

/** @param {string | undefined} layout of the open question, if there is one */
function show(layout) {
  dialog.hidden = !layout;
  if (layout) {
    document.body.dataset.asking = layout;
    return;
  }
  delete document.body.dataset.asking;
  // Focusing forces a layout, so it is skipped for touch and mouse.
  if (lastInput !== "pointer" && opener instanceof HTMLElement) {
    opener.focus({ preventScroll: true });
  }
}

addEventListener("pointerdown", () => (lastInput = "pointer"));
addEventListener("keydown", () => (lastInput = "keys"), true);
find("#sheet-back").addEventListener("click", () => open?.answer(undefined));
addEventListener("keydown", (event) => event.key === "Escape" && open?.answer(undefined));
