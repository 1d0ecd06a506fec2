// Shows as much as the screen has room for. The question, its sums and its buttons are always there.

import { find, findAll } from "../dom.js";

/** Starts from the least, and keeps each addition that does not make the page scroll, the most useful first. */
export function fit() {
  const own = find("#own");
  const work = own.querySelector(".work");
  if (!work) {
    return;
  }
  const additions = [
    { element: own, name: "with-details" },
    { element: own, name: "with-card-texts" },
    ...findAll(".extra", own).map((element) => ({ element, name: "shown" })),
  ];
  for (const { element, name } of additions) {
    element.classList.remove(name);
  }
  for (const { element, name } of additions) {
    element.classList.add(name);
    element.classList.toggle(name, work.scrollHeight <= work.clientHeight);
  }
}
