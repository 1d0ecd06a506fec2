// While the setup is typed, gives each colour its shade and symbol, and warns if the deck is too small for the teams.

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

/**
 * The same as colourStem in views/firewall/setup_shade.go.
 * @param {string} name
 */
function colourStem(name) {
  const plain = name.trim().replace(/\s+/g, " ").toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return plain.replace(/[aeiyаеиоыя]+$/, "");
}

/** A colour is printed with the symbol of its place among the colours that have a name. */
function drawSymbols() {
  const symbols = JSON.parse(find(".swatches").dataset.symbols ?? "[]");
  for (const { name, symbol } of swatches) {
    symbol.setAttribute("d", name.value.trim() ? symbols.shift() : "");
  }
}

/** @type {Map<string, string>} */
const shadesByStem = new Map(Object.entries(JSON.parse(find(".swatches").dataset.shades ?? "{}")));
const swatches = findAll(".swatches > p").map((swatch) => {
  const [shade, name] = swatch.querySelectorAll("input");
  return { shade, name, symbol: find("path", swatch) };
});

for (const { shade, name } of swatches) {
  // "Grass" begins as "gray" does, and must not stay grey.
  let before = shade.value;
  name.addEventListener("focus", () => {
    before = shade.value;
  });
  name.addEventListener("input", () => {
    shade.value = shadesByStem.get(colourStem(name.value)) ?? before;
    drawSymbols();
  });
}

// Back refills the fields after the page has loaded.
addEventListener("pageshow", drawSymbols);
form.addEventListener("input", warn);
warn();
