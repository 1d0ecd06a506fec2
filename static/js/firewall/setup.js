// While the setup is typed, gives a known colour its shade, and warns if the deck is too small for the teams.

import { find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";

const form = /** @type {HTMLFormElement} */ (find("#setup"));

/** Only the server reads a table, so its teams count once they have been shown. */
function countTeams() {
  const [settled] = findAll("#setup [data-teams]");
  if (settled) {
    return Number(settled.dataset.teams);
  }
  const teamsField = form.querySelector('[name="teams"]');
  if (!(teamsField instanceof HTMLTextAreaElement)) {
    return findAll('[name="team"]:checked').length; // a game in a camp
  }
  const shown = findAll("#roster-teams > li").length;
  if (shown && teamsField.value === teamsField.defaultValue) {
    return shown;
  }
  const lines = teamsField.value.split("\n").filter((line) => line.trim());
  const divided = lines.filter((line) => /[\t;,|]/.test(line));
  return 2 * divided.length > lines.length ? 0 : new Set(lines.map((line) => line.trim())).size;
}

function warn() {
  const values = new FormData(form);
  const number = (/** @type {string} */ name) => Number(values.get(name));
  const filled = (/** @type {unknown[]} */ texts) => texts.filter((text) => String(text).trim()).length;
  const deck = filled(values.getAll("colour")) * (number("maxNumber") + 1);
  const needed = countTeams() * (number("credits") + number("bonusAttempts"));
  for (const warning of findAll("#deck-warning")) {
    warning.hidden = deck >= needed;
    setText(warning, t("say.setup.smallDeck", { Deck: deck, Needed: needed }));
  }
}

for (const swatch of findAll(".swatches > p")) {
  const [shade, name] = /** @type {[HTMLInputElement, HTMLInputElement]} */ ([
    ...swatch.querySelectorAll("input"),
  ]);
  name.addEventListener("input", () => {
    const typed = name.value.trim().toLowerCase();
    const known = findAll("#known-colours option").find((option) => option.getAttribute("value") === typed);
    shade.value = known?.dataset.shade ?? shade.value;
  });
}

form.addEventListener("input", warn);
warn();
