// A new screen takes no tap until the player has had time to see it, so that a second tap on the last
// screen's button cannot press what has taken its place.

import { find } from "../dom.js";

/** A tap that is too early leaves at least this long to wait, so that no tap of a quick run counts. */
const runMillis = 400;

const page = find("main");
let readyAt = 0;
let timer = 0;
let tooEarly = false;

/** Call this when the screen has changed. The wait is the style sheet's, which fades the buttons in over it. */
export function settle() {
  waitUntil(
    performance.now() + 1000 * Number.parseFloat(getComputedStyle(page).getPropertyValue("--settle")),
  );
}

/** @param {number} time */
function waitUntil(time) {
  readyAt = time;
  page.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => page.removeAttribute("aria-disabled"), time - performance.now());
}

addEventListener(
  "pointerdown",
  ({ timeStamp }) => {
    tooEarly = timeStamp < readyAt;
    if (tooEarly) {
      waitUntil(Math.max(readyAt, timeStamp + runMillis));
    }
  },
  true,
);
addEventListener(
  "click",
  (event) => {
    // A key press has no count. It is safe, because the focus never moves to a different button.
    if (tooEarly && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  true,
);
