// The row as it lies on the ground. A face-down card's number is in the page only while Peek is held.

/** @import { Settings } from "./records.js" */
/** @import { Base, Slot } from "./rules.js" */

import { cloneTemplate, drawList, find, setText } from "../dom.js";
import { nth, t } from "../messages.js";
import { ask } from "../station/dialog.js";
import { applyColour, colourName } from "./controls.js";
import { fitRow } from "./row-fit.js";

/** @typedef {"struck" | "missed" | "marked"} Mark How a card is pointed out. */

const ground = find("#ground");
let room = { width: 0, height: 0 };

/**
 * Measures the room for the row whenever it changes, so that a tap never has to.
 * @param {() => void} redraw
 */
export function watchRoom(redraw) {
  new ResizeObserver(([{ contentRect }]) => {
    room = contentRect;
    redraw();
  }).observe(ground);
}

/**
 * @param {Settings} settings
 * @param {Slot} slot
 */
function blankCard(settings, { id, colour }) {
  const element = cloneTemplate("card");
  element.dataset.card = id;
  return applyColour(element, settings, colour);
}

/**
 * @param {HTMLElement} element the slot's card, blank or as it was last drawn
 * @param {Slot} slot
 * @param {number} position
 * @param {{peeked?: boolean, classes?: unknown[]}} [look]
 */
function drawCard(element, slot, position, { peeked, classes = [] } = {}) {
  const number = slot.turned || peeked ? slot.number : "";
  const Card = nth(position);
  const label = t(slot.turned ? "say.base.cardTurned" : "say.base.card", {
    Card,
    Colour: colourName(slot.colour),
    Number: number,
  });
  setText(find(".spoken", element), slot.late ? `${label}, ${t("say.station.late")}` : label);
  setText(find("b", element), number);
  setText(find(".at", element), t("say.base.ordinal", { Card }));
  const names = ["slot", slot.late && "late", slot.turned && "turned", peeked && "peeked", ...classes];
  element.className = names.filter(Boolean).join(" ");
  find(".face", element).classList.toggle("bricks", !slot.turned);
  element.dataset.position = String(position);
  return element;
}

/**
 * @param {Base} base
 * @param {{peeking: boolean, marked: string[], mark: Mark, mirrored: boolean}} look
 */
export function drawRow({ settings, row }, { peeking, marked, mark, mirrored }) {
  const { across, slot, line } = fitRow(row.length, room);
  ground.classList.toggle("mirrored", Boolean(mirrored));
  ground.style.setProperty("--across", String(across));
  ground.style.setProperty("--slot", `${slot}px`);
  ground.style.setProperty("--line-height", `${line}px`);
  // The flag is in the first column, so a card's position is also its place in the grid, counted from 0.
  const cards = row.map((card, index) => ({
    card,
    peeked: peeking && !card.turned,
    classes: [
      marked.includes(card.id) && mark,
      (index + 1) % across === 0 && "line-start",
      (index + 2) % across === 0 && index + 1 < row.length && "line-end",
    ],
  }));
  drawList(find("#row"), cards, ({ card, ...look }, index, old) => {
    // A card that stays in its place keeps its element, so a verdict does not lay the row out again.
    const stays = old?.dataset.card === card.id && old.dataset.colour === card.colour;
    const element = drawCard(stays ? old : blankCard(settings, card), card, index + 1, look);
    if (look.classes.includes("marked")) {
      // A row that scrolls shows the card that the answer speaks of.
      requestAnimationFrame(() => element.scrollIntoView({ block: "nearest" }));
    }
    return element;
  });
}

/**
 * Draws a card between its neighbours, as a picture.
 * @param {HTMLElement} frame
 * @param {Base} base
 * @param {string} id
 */
export function drawNeighbours(frame, base, id) {
  const chosen = base.positionOf(id);
  const near = base.row
    .map((card, index) => ({ card, position: index + 1 }))
    .filter(({ position }) => chosen > 0 && Math.abs(position - chosen) <= 1);
  drawList(frame, ground.matches(".mirrored") ? near.reverse() : near, ({ card, position }) => {
    const element = drawCard(blankCard(base.settings, card), card, position);
    element.classList.toggle("chosen", card.id === id);
    element.toggleAttribute("disabled", true);
    element.removeAttribute("data-position");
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
    const element = drawCard(blankCard(settings, slot), slot, index + 1);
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
