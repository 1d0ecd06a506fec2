// Steps through a page's slides. The address has the slide's number, so a reload stays on the slide.

import { findAll } from "../dom.js";

/** A presenter's clicker sends the same keys. @type {Record<string, number | undefined>} */
const turns = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };

/** @param {number} by how many slides; turning stops at the first and the last slide */
function turn(by) {
  const slides = findAll(".slide");
  const number = Math.max(
    1,
    Math.min(slides.length, (Number.parseInt(location.hash.slice(1), 10) || 1) + by),
  );
  for (const [index, slide] of slides.entries()) {
    slide.hidden = index + 1 !== number;
  }
  history.replaceState(null, "", `#${number}`);
}

export function startSlides() {
  addEventListener("keydown", (event) => {
    const by = turns[event.key];
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (by && !pressesButton && !event.repeat && !event.altKey && !event.metaKey) {
      event.preventDefault();
      turn(by);
    }
  });
  addEventListener("click", ({ target, clientX }) => {
    const tapped = target instanceof Element && target.closest("[data-turn], .slide");
    if (tapped instanceof HTMLElement) {
      turn(Number(tapped.dataset.turn ?? (clientX < innerWidth / 4 ? -1 : 1)));
    }
  });
  for (const name of ["regions", "hashchange"]) {
    addEventListener(name, () => turn(0));
  }
  turn(0);
}
