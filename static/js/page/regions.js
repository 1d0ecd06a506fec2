// Live regions: the server renders them, and the page swaps the regions that changed.

import { findAll } from "../dom.js";
import { betweenTaps } from "../taps.js";

/** @type {Record<string, string>} */
const shown = {};
/** @type {Record<string, string>} */
let due = {};

/** @param {Record<string, string>} regions HTML by the id of its element */
export function swapRegions(regions) {
  due = { ...due, ...regions };
  betweenTaps(swapDue);
}

function swapDue() {
  for (const [id, html] of Object.entries(due)) {
    const region = document.getElementById(id);
    if (region && shown[id] !== html) {
      shown[id] = html;
      // A script that holds the region's typing cancels this event, and brings the region up to date by itself.
      if (region.dispatchEvent(new CustomEvent("swap", { detail: html, cancelable: true }))) {
        swap(region, html);
      }
    }
  }
  due = {};
  dispatchEvent(new Event("regions"));
}

/**
 * @param {HTMLElement} region
 * @param {string} html
 */
function swap(region, html) {
  const controls = () => findAll("a, button, summary", region);
  const focused = document.activeElement;
  const hadFocus = focused !== region && region.contains(focused);
  const places = new Map(findAll("[data-moves]", region).map((row) => [row.dataset.moves, placeOf(row)]));
  // Rows change places, so a row's menu is known by its id.
  const opened = new Map(
    findAll("details", region).map((details, i) => [details.id || i, details.hasAttribute("open")]),
  );
  const scrolled = findAll("[data-scrolls]", region).map((box) => [box.scrollLeft, box.scrollTop]);

  region.innerHTML = html;

  for (const [index, box] of findAll("[data-scrolls]", region).entries()) {
    [box.scrollLeft, box.scrollTop] = scrolled[index] ?? [0, 0];
  }
  for (const [index, details] of findAll("details", region).entries()) {
    details.toggleAttribute("open", opened.get(details.id || index) ?? false);
  }
  if (hadFocus) {
    const same = controls().find((control) => control.outerHTML === focused?.outerHTML);
    // A different button in the old place must not take a key press that was meant for the old button.
    (same ?? region).focus({ preventScroll: true });
  }
  for (const row of findAll("[data-moves]", region)) {
    slide(row, places.get(row.dataset.moves));
  }
}

/** @param {HTMLElement} row */
function placeOf(row) {
  const { x, y } = row.getBoundingClientRect();
  return { x, y, value: row.dataset.value };
}

/**
 * Lets a row glide from where it was, and flash if its figure changed.
 * @param {HTMLElement} row
 * @param {ReturnType<typeof placeOf> | undefined} before
 */
function slide(row, before) {
  if (!before || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const after = placeOf(row);
  if (before.x !== after.x || before.y !== after.y) {
    const transform = [`translate(${before.x - after.x}px, ${before.y - after.y}px)`, "none"];
    row.animate({ transform }, { duration: 400, easing: "ease-in-out" });
  }
  if (before.value !== after.value) {
    row.animate({ boxShadow: ["0 0 0 4px #5df2d6", "0 0 0 0 transparent"] }, 1500);
  }
}
