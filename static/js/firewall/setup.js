// Warns, while the setup is typed, that the deck is too small for the teams.

import { find, findAll, write } from "../dom.js";
import { say } from "../messages.js";

const form = /** @type {HTMLFormElement} */ (find("#setup"));

function warn() {
  const values = new FormData(form);
  const number = (/** @type {string} */ name) => Number(values.get(name));
  const filled = (/** @type {unknown[]} */ texts) => texts.filter((text) => String(text).trim()).length;
  const deck = filled(values.getAll("colour")) * (number("maxNumber") + 1);
  const teams = findAll("#roster-teams > li").length || filled(String(values.get("teams")).split("\n"));
  const needed = teams * (number("credits") + number("bonusAttempts"));
  for (const warning of findAll("#deck-warning")) {
    warning.hidden = deck >= needed;
    write(warning, say("say.setup.smallDeck", { Deck: deck, Needed: needed }));
  }
}

form.addEventListener("input", warn);
warn();
