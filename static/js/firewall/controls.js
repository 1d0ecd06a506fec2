// Buttons and dialogs for choosing a colour, a number or a team.

/** @import { Settings, Snapshot } from "./records.js" */

import { cloneTemplate, find } from "../dom.js";
import { hasMessage, t } from "../messages.js";
import { ask } from "../station/dialog.js";

/** The organiser's own colours are shown as typed. */
export function colourName(colour = "") {
  return hasMessage(`colour.${colour}`) ? t(`colour.${colour}`) : colour;
}

/**
 * @param {Snapshot} snapshot
 * @param {number | undefined} team
 */
export function teamName(snapshot, team) {
  return snapshot.teams.find(({ id }) => id === team)?.name ?? t("say.station.guesser");
}

/**
 * Gives an element a colour's shade and symbol.
 * @param {HTMLElement} element
 * @param {Settings} settings
 * @param {string} colour
 */
export function applyColour(element, settings, colour) {
  const index = settings.colours.indexOf(colour);
  const shade = settings.shades[index];
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(shade.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  element.style.setProperty("--shade", shade);
  element.style.setProperty("--on-shade", luminance > 0.18 ? "#000" : "#fff");
  element.dataset.colour = colour;
  find("use", element).setAttribute("href", `#symbol-${index}`);
  return element;
}

/**
 * @param {Settings} settings
 * @param {string} colour
 */
export function colourButton(settings, colour, note = "") {
  return applyColour(cloneTemplate("colour", { name: colourName(colour), note }), settings, colour);
}

/**
 * @param {Settings} settings
 * @param {() => string} title
 */
export function askColour(settings, title) {
  const choices = settings.colours.map((value) => ({ element: colourButton(settings, value), value }));
  return ask({ layout: "colours", title, choices });
}

/**
 * Every key looks alike, whatever is in the row: children watch the keypad.
 * @param {number} highest
 * @param {() => string} title
 */
export function askNumber(highest, title, hint = "") {
  const choices = Array.from({ length: highest + 1 }, (_, value) => {
    const element = cloneTemplate("number", { text: value });
    element.dataset.number = String(value);
    return { element, value };
  });
  return ask({ layout: highest > 11 ? "keypad wide" : "keypad", title, choices, hint });
}

/**
 * Every team but the station's own.
 * @param {Snapshot} snapshot
 */
export function teamChoices(snapshot) {
  return snapshot.teams
    .filter((team) => team.id !== snapshot.team)
    .map((team) => ({ element: teamButton(team), value: team.id }));
}

/** @param {{id: number, name: string}} team */
export function teamButton(team, note = "") {
  const element = cloneTemplate("team", { name: team.name, note });
  element.dataset.team = String(team.id);
  return fitName(element, team.name);
}

/**
 * Gives a long name smaller letters.
 * @param {HTMLElement} element
 * @param {string} name
 */
export function fitName(element, name) {
  element.classList.toggle("long-name", name.length > 20);
  return element;
}
