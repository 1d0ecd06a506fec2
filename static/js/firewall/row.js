// The row as it lies on the ground. A face-down card's number is in the page only while Peek is held.

/** @import { Settings } from "./records.js" */
/** @import { Slot } from "./rules.js" */

import { cloneTemplate, drawList, find } from "../dom.js";
import { t } from "../messages.js";
import { ask } from "../station/dialog.js";
import { applyColour, colourName } from "./controls.js";

/**
 * @param {Settings} settings
 * @param {Slot} slot
 * @param {number} position
 */
export function cardButton(settings, slot, position, peeking = false) {
  const number = slot.turned || peeking ? slot.number : "";
  const element = applyColour(cloneTemplate("card", { position, number }), settings, slot.colour);
  const label = t(slot.turned ? "say.base.cardTurned" : "say.base.card", {
    Card: position,
    Colour: colourName(slot.colour),
    Number: number,
  });
  element.setAttribute("aria-label", slot.late ? `${label}, ${t("say.station.late")}` : label);
  element.classList.toggle("late", slot.late !== undefined);
  element.classList.toggle("turned", slot.turned);
  element.dataset.card = slot.id;
  element.dataset.position = String(position);
  return element;
}

/**
 * @param {Settings} settings
 * @param {Slot[]} row
 * @param {{peeking: boolean, marked: string[], mirrored: boolean}} look
 */
export function drawRow(settings, row, { peeking, marked, mirrored }) {
  const ground = find("#ground");
  ground.classList.toggle("mirrored", Boolean(mirrored));
  ground.classList.toggle("long", row.length > 15);
  document.body.classList.toggle("roomy", row.length <= 10);
  const cards = row.map((slot) => ({ slot, peeking, marked: marked.includes(slot.id) }));
  drawList(find("#row"), cards, (card, index) => {
    const element = cardButton(settings, card.slot, index + 1, peeking);
    element.classList.toggle("marked", card.marked);
    return element;
  });
}

/**
 * Shows the whole row, so that positions are as on the ground.
 * @param {{settings: Settings, row: Slot[]}} base
 * @param {() => string} title
 * @param {(slot: Slot) => boolean} possible which cards can be chosen
 */
export function askCard({ settings, row }, title, possible) {
  const choices = row.map((slot, index) => {
    const element = cardButton(settings, slot, index + 1);
    element.toggleAttribute("disabled", !possible(slot));
    return { element, value: slot.id };
  });
  return ask({ layout: "row", title, choices });
}

/**
 * @param {HTMLElement} button
 * @param {(held: boolean) => void} onChange
 */
export function whileHeld(button, onChange) {
  button.addEventListener("pointerdown", () => onChange(true));
  button.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && onChange(true));
  for (const name of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) {
    button.addEventListener(name, () => onChange(false));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
