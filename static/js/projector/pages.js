// Turns the pages of a ranked list that is too long for the screen.

import { findAll } from "../dom.js";

const pageMillis = 8000;

export function turnPages() {
  let turns = 0;
  let timer = 0;
  /** @type {string | null | undefined} */
  let title;

  function show() {
    // A list keeps its page when its figures change, and another list begins at the top.
    const shownTitle = document.querySelector("h1")?.textContent;
    if (shownTitle !== title) {
      title = shownTitle;
      turns = 0;
      clearInterval(timer);
      timer = window.setInterval(turn, pageMillis);
    }
    const pages = findAll(".list-page");
    for (const [i, page] of pages.entries()) {
      page.classList.toggle("turned", i !== turns % pages.length);
    }
  }

  function turn() {
    turns++;
    show();
  }

  addEventListener("regions", show);
  show();
}
