// What a seat's page does with its screen: sheets, notices, and the change from one question to the next.

import { find, findAll, onTap } from "../dom.js";
import { fit } from "./fit.js";
import { settle } from "./settle.js";

const refusalMillis = 4000;
let refusalTimer = 0;
let shownQuestion = "";

export function closeSheets() {
  for (const sheet of findAll("dialog[open]")) {
    /** @type {HTMLDialogElement} */ (sheet).close();
  }
}

/** @param {boolean} refused */
export function showRefusal(refused) {
  clearTimeout(refusalTimer);
  find("#refused").hidden = !refused;
  if (refused) {
    refusalTimer = setTimeout(showRefusal, refusalMillis, false);
  }
}

/** @typedef {"unknown" | "replaced" | "deleted" | "redrawn" | "joined"} NoSeat */

/** @param {NoSeat | undefined} reason why there is no seat to show, if there is none */
export function showNoSeat(reason) {
  find("#own").hidden = reason !== undefined;
  find("#no-seat").hidden = reason === undefined;
  for (const text of findAll("[data-reason]")) {
    text.hidden = text.dataset.reason !== reason;
  }
  if (reason) {
    closeSheets();
  }
}

addEventListener("regions", () => {
  fit();
  const asking = document.querySelector(".mine, .cover");
  const question = `${document.querySelector("[data-step]")?.getAttribute("data-step")} ${asking?.textContent}`;
  if (question !== shownQuestion) {
    shownQuestion = question;
    // A sheet must not hide that the table waits, nor keep a hand in view.
    if (asking || !document.querySelector("#hand")) {
      closeSheets();
    }
    settle();
  }
});

// A notice at the top can leave the cards less room, and so move them.
new ResizeObserver(() => {
  const layout = find("#own").className;
  fit();
  if (find("#own").className !== layout) {
    settle();
  }
}).observe(find("#own"));

onTap("[data-opens]", ({ opens = "" }) => {
  /** @type {HTMLDialogElement} */ (find(`#${opens}`)).showModal();
  settle();
});
onTap("[data-closes]", () => {
  closeSheets();
  settle();
});
