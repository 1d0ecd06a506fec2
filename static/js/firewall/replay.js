// The debrief's replay: the rows as they were at the time on the slider.

import { formatClock } from "../camp-time.js";
import { find, findAll, setText } from "../dom.js";

const TICK = 100; // milliseconds
const MOST_TICKS = 600; // so that any game plays in a minute or less

/** @param {number} seconds */
function showRows(seconds) {
  const time = seconds * 1000;
  for (const team of findAll(".replay li")) {
    let unrevealed = 0;
    for (const card of findAll("[data-arrived]", team)) {
      const arrived = Number(card.dataset.arrived) <= time;
      const turned = Number(card.dataset.turned ?? Infinity) <= time;
      card.hidden = !arrived;
      card.classList.toggle("turned", turned);
      unrevealed += Number(arrived && !turned);
    }
    setText(find(".count", team), unrevealed);
  }
}

export function startReplay() {
  const slider = /** @type {HTMLInputElement} */ (find("#time"));
  const button = find("#play");
  const length = Number(slider.max);
  let timer = 0;

  /** @param {number} seconds */
  function show(seconds) {
    slider.valueAsNumber = seconds;
    const time = slider.valueAsNumber;
    const reading = formatClock(time * 1000);
    setText(find("#reading"), reading);
    slider.setAttribute("aria-valuetext", reading);
    showRows(time);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    setText(button, button.dataset.play ?? "");
  }

  function play() {
    show(slider.valueAsNumber === length ? 0 : slider.valueAsNumber);
    setText(button, button.dataset.pause ?? "");
    timer = window.setInterval(() => {
      show(slider.valueAsNumber + Math.ceil(length / MOST_TICKS));
      if (slider.valueAsNumber === length) {
        pause();
      }
    }, TICK);
  }

  button.addEventListener("click", () => (timer ? pause() : play()));
  slider.addEventListener("input", () => {
    pause();
    show(slider.valueAsNumber);
  });
  slider.addEventListener("keydown", (event) => {
    if (event.key === " ") {
      event.preventDefault();
      button.click();
    }
  });
  show(slider.valueAsNumber);
  slider.focus();
}
