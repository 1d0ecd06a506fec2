// The dialog that covers a station's page to ask one question.

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";

/**
 * @template T
 * @typedef {{element: HTMLElement, value: T}} Choice
 */

/**
 * @typedef {object} Sheet
 * @property {string} layout the class of the list of choices. Under "quick" the page stays painted, and so is
 *   back sooner.
 * @property {() => string} title asked again after each change, while the question is open
 * @property {string} [hint]
 * @property {(frame: HTMLElement) => void} [picture] draws beside the title, also after each change
 */

const dialog = find("#sheet");
/** @type {(Sheet & {answer: (value: any) => void}) | undefined} */
let open;
/** @type {Element | null} */
let opener = null;
/** Undefined at first, and under some screen readers. @type {"keys" | "pointer" | undefined} */
let lastInput;
/**
 * How many entries the tab's history has for the phone's Back button to take off. An entry outlasts its question,
 * because taking it off by script would race with the next question.
 */
let backsCaught = 0;
/** The screens that a page has opened over its first. */
let screens = { depth: () => 0, back() {} };

/**
 * Lets the phone's Back button go back through a page's own screens before it leaves the page.
 * @param {typeof screens} opened
 */
export function catchBack(opened) {
  screens = opened;
  addToHistory(screens.depth());
}

/** @param {number} entries */
function addToHistory(entries) {
  for (; backsCaught < entries; backsCaught++) {
    history.pushState(history.state, "");
  }
}

/**
 * Asks a question whose controls the caller builds.
 * @template T
 * @param {Sheet} sheet
 * @param {(answer: (value: T) => void) => HTMLElement[]} build
 * @returns {Promise<T | undefined>} undefined if the leader backs out
 */
export function openSheet(sheet, build) {
  closeDialog();
  addToHistory(screens.depth() + 1);
  opener = dialog.contains(document.activeElement) ? opener : document.activeElement;
  return new Promise((resolve) => {
    const list = find("#choices");
    const answer = (/** @type {T | undefined} */ value) => {
      open = undefined;
      // Removing the focused key makes the browser bring styles up to date, so the key is removed before anything
      // else changes.
      list.replaceChildren();
      find("#sheet-picture").replaceChildren();
      show(undefined);
      resolve(value);
    };
    open = { ...sheet, answer };
    list.className = `sheet-body ${sheet.layout}`;
    list.replaceChildren(...build(answer));
    setText(find("#sheet-hint"), sheet.hint ?? "");
    refreshDialog();
    show(sheet.layout);
    (findAll("input", list)[0] ?? dialog).focus();
  });
}

/**
 * Asks a question that one tap answers.
 * @template T
 * @param {Sheet & {choices: Choice<T>[], notes?: HTMLElement[]}} question with notes to read above the choices
 * @returns {Promise<T | undefined>} undefined if the leader backs out
 */
export function ask({ choices, notes = [], ...sheet }) {
  return openSheet(sheet, (answer) => {
    for (const { element, value } of choices) {
      element.addEventListener(element.tagName === "FORM" ? "submit" : "click", (event) => {
        event.preventDefault();
        answer(value);
      });
    }
    return [...notes, ...choices.map((choice) => choice.element)];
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
 * @param {string} name tells the choice from its neighbours in any language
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
  open?.picture?.(find("#sheet-picture"));
}

/** Backs out of the open question, if there is one. */
export function closeDialog() {
  open?.answer(undefined);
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
  hideCoveredPage();
  // An attribute of the body would send the browser through the whole page.
  for (const { dataset } of [dialog, find(".station-head")]) {
    if (layout) {
      dataset.asking = layout;
    } else {
      delete dataset.asking;
    }
  }
  // Focusing forces a layout, so it is skipped for touch and mouse.
  if (!layout && lastInput !== "pointer" && opener instanceof HTMLElement) {
    opener.focus({ preventScroll: true });
  }
}

/** Keys and screen readers could otherwise reach the controls under the sheet. */
function hideCoveredPage() {
  const staysPainted = !open || (open.layout === "quick" && lastInput === "pointer");
  find(".station").classList.toggle("covered", !staysPainted);
}

addEventListener("pointerdown", () => (lastInput = "pointer"));
addEventListener(
  "keydown",
  () => {
    lastInput = "keys";
    hideCoveredPage();
  },
  true,
);
addEventListener("popstate", () => {
  const caught = backsCaught > 0;
  backsCaught -= Number(caught);
  if (open) {
    closeDialog();
  } else if (screens.depth() > 0) {
    screens.back();
  } else if (caught && !location.hash) {
    history.back();
  }
});
find("#sheet-back").addEventListener("click", closeDialog);
addEventListener("keydown", (event) => event.key === "Escape" && closeDialog());
