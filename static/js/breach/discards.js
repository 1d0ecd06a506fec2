// Cards to discard are only marked at first, so that a slip of the finger loses none.

import { find, findAll, onTap, setText } from "../dom.js";

/** @returns {object[]} the moves that discard the marked cards */
export const markedDiscards = () =>
  findAll("[data-discards][aria-pressed=true]").map(({ dataset }) => ({
    type: "discard",
    card: dataset.card,
  }));

onTap("[data-discards]", ({ card }) => {
  const tile = find(`[data-discards][data-card="${card}"]`);
  tile.setAttribute("aria-pressed", String(tile.getAttribute("aria-pressed") !== "true"));

  const button = /** @type {HTMLButtonElement} */ (find("#end-turn"));
  const needed = Number(button.dataset.needed);
  const marked = markedDiscards().length;
  button.disabled = marked < needed;
  find("#keeping").hidden = marked + needed > 0;
  find("#discarding").hidden = marked + needed === 0;
  if (needed > 0) {
    setText(find("#chosen"), marked);
  }
});
