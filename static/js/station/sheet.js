// The sheet that covers a station's page to ask one question.

import { copy, find, findAll, write } from "../dom.js";
import { say } from "../messages.js";

/**
 * @template T
 * @typedef {{element: HTMLElement, value: T}} Choice
 */

/**
 * @template T
 * @typedef {object} Question
 * @property {string} layout the class of the list of choices
 * @property {() => string} title asked again when the row shifts under an open question
 * @property {Choice<T>[]} choices
 * @property {string} [hint]
 * @property {HTMLElement[]} [notes] to read above the choices
 */

const sheet = find("#sheet");
/** @type {{title: () => string, answer: (value: any) => void} | undefined} */
let open;
/** @type {Element | null} */
let opener = null;
/** Neither, at first, and under some screen readers. @type {"keys" | "pointer" | undefined} */
let lastInput;

/**
 * @template T
 * @param {Question<T>} question
 * @returns {Promise<T | undefined>} undefined if the leader backs out
 */
export function ask({ layout, title, choices, hint = "", notes = [] }) {
  open?.answer(undefined);
  opener = sheet.contains(document.activeElement) ? opener : document.activeElement;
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
    write(find("#sheet-hint"), hint);
    refreshSheet();
    show(layout);
    (findAll("input", list)[0] ?? sheet).focus();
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
  const element = copy("option", { text });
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
    value ? [option(name, say(prefix + name), value)] : [],
  );
}

export function refreshSheet() {
  write(find("#sheet-title"), open?.title() ?? "");
}

export function sheetIsOpen() {
  return open !== undefined;
}

/** Gives the focus to the page when the control that a key press used has gone or is switched off. */
export function keepFocus() {
  const focused = document.activeElement;
  if (lastInput === "keys" && !open && focused?.matches("body, :disabled, [hidden], [hidden] *")) {
    find(".station").focus({ preventScroll: true });
  }
}

/** @param {string | undefined} layout of the open question, if there is one */
function show(layout) {
  sheet.hidden = !layout;
  if (layout) {
    document.body.dataset.asking = layout;
    return;
  }
  delete document.body.dataset.asking;
  // Focusing costs a layout, which a thumb need not wait for.
  if (lastInput !== "pointer" && opener instanceof HTMLElement) {
    opener.focus({ preventScroll: true });
  }
}

addEventListener("pointerdown", () => (lastInput = "pointer"));
addEventListener("keydown", () => (lastInput = "keys"), true);
find("#sheet-back").addEventListener("click", () => open?.answer(undefined));
addEventListener("keydown", (event) => event.key === "Escape" && open?.answer(undefined));
