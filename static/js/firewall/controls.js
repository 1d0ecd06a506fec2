// Buttons and dialogs for choosing a colour, a number or a team.

/** @import { FirewallPage } from "./firewall-page.js" */
/** @import { Settings, Snapshot } from "./records.js" */

import { cloneTemplate, find } from "../dom.js";
import { hasMessage, t } from "../messages.js";
import { ask } from "../station/dialog.js";
import { askNumber, teamKey } from "../station/keys.js";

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
  // A card that was entered out of range may have a colour that the settings have lost since.
  const shade = settings.shades[index] ?? "#79817f";
  const [red, green, blue] = [1, 3, 5].map(
    (at) => (Number.parseInt(shade.slice(at, at + 2), 16) / 255) ** 2.2,
  );
  const luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  element.style.setProperty("--shade", shade);
  element.style.setProperty("--on-shade", luminance > 0.18 ? "var(--ink)" : "var(--white)");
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
 * Asks for a card's number. Its keys are shuffled, unless the leader has turned that off.
 * @param {FirewallPage} page
 * @param {() => string} title
 */
export function askSecretNumber({ snapshot, station }, title) {
  const shuffled = !station.storage.get("orderedKeypad");
  return askNumber(snapshot.settings.maxNumber, title, { hint: t("say.base.turnAway"), shuffled });
}

/**
 * Every team that is still playing, but the station's own.
 * @param {Snapshot} snapshot
 */
export function teamChoices(snapshot) {
  return snapshot.teams
    .filter((team) => team.id !== snapshot.team && !team.dropped)
    .map((team) => ({ element: teamKey(team), value: team.id }));
}
