// Marks what is new in a team's picture, such as a card that has just fallen: "arriving" once, and "fresh" for a while.

import { findAll } from "../dom.js";

const freshMillis = 5000;

/** When each part was first seen, by its team and label. @type {Map<string, number>} */
let seen = new Map();

function mark() {
  const before = seen;
  const now = Date.now();
  seen = new Map();
  for (const line of findAll(".place")) {
    const team = line.querySelector(".name")?.textContent ?? "";
    for (const part of findAll(".picture [aria-label]", line)) {
      const key = `${team}\n${part.getAttribute("aria-label")}`;
      // A picture that has only now come into view has nothing new in it.
      const since = before.get(key) ?? (before.has(team) ? now : 0);
      seen.set(team, 0).set(key, since);
      part.classList.toggle("fresh", now - since < freshMillis);
      if (since === now) {
        part.classList.add("arriving");
        setTimeout(mark, freshMillis + 50);
      }
    }
  }
}

export function markFreshPictures() {
  addEventListener("regions", mark);
  mark();
}
