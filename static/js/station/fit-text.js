// Shrinks the band's texts until they fit. Their boxes have a fixed size, so that no control moves, and no style sheet
// can know how wide a phone's typeface or a team's name is. A box's style multiplies its font size by --fit.

import { findAll } from "../dom.js";

/** In per cent. A text that is still too long then scrolls. */
const smallest = 52;
const step = 4;

/** @param {HTMLElement} box */
function fit(box) {
  for (let size = 100; size >= smallest; size -= step) {
    box.style.setProperty("--fit", String(size / 100));
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) {
      return;
    }
  }
}

for (const box of findAll("#banner-lost, .call[role=status], .call .words")) {
  new ResizeObserver(() => fit(box)).observe(box, { box: "border-box" });
  // A tap changes several texts. Measuring waits for them all, and still comes before they are painted.
  new MutationObserver(() => requestAnimationFrame(() => fit(box))).observe(box, {
    childList: true,
    subtree: true,
  });
}
