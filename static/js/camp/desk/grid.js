// A form of cells: the desk's live grid, or a round's page. Nothing typed is lost if the server is out of reach.

/** @import { Cell } from "./cells.js" */

import { find } from "../../dom.js";
import { randomId } from "../../server.js";
import { allCells, dataOf, enterCell, isCell, isTouched, resetCell } from "./cells.js";
import { addKeys } from "./keys.js";
import { checkCells, drawQueries, forgetAnswers } from "./queries.js";
import { updateGrid } from "./update.js";

const saveWithin = 10_000;

const form = /** @type {HTMLFormElement} */ (find("#queries").closest("form"));
const token = /** @type {HTMLInputElement} */ (find("[name=once]", form));
const region = form.closest("#grid");

/** The cell that has had a key since it got the cursor. Its text may be half a value. @type {Cell | undefined} */
let editing;
/** The server's latest grid, if it came during the present Save. @type {string | undefined} */
let sinceSave;
let saving = false;
/** Save was pressed for further cells during the present Save, and nothing has been typed since. */
let saveAgain = false;
let leaving = false;

/** @param {Cell} cell */
const hasTyping = (cell) => cell === editing || isTouched(cell);

function draw() {
  const { open } = checkCells(editing);
  for (const cell of allCells()) {
    cell.classList.toggle("touched", isTouched(cell));
    open.has(cell) ? cell.setAttribute("aria-invalid", "true") : cell.removeAttribute("aria-invalid");
  }
  if (region && allCells().some(isTouched)) {
    find("#saved").hidden = true;
  }
  drawQueries(open, (cell, retype) => {
    draw();
    retype ? enterCell(cell) : focusOnward();
  });
}

function finishEditing() {
  if (editing && !isTouched(editing)) {
    resetCell(editing, dataOf(editing).holds ?? ""); // the cell was passed over by any update meanwhile
  }
  editing = undefined;
  draw();
}

/** Goes to the first open query, or else to Save. Not to a query's button, which one Enter too many would press. */
function focusOnward() {
  finishEditing();
  find("#queries li, #save, #save-cells", form).focus();
}

/** @param {URLSearchParams} body @returns {Promise<"saved" | "asked" | "unsaved">} */
async function send(body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), saveWithin);
  try {
    const answer = await fetch(form.action, {
      method: "POST",
      body,
      redirect: "manual",
      signal: abort.signal,
    });
    return answer.type === "opaqueredirect" ? "saved" : answer.status < 500 ? "asked" : "unsaved";
  } catch {
    return "unsaved";
  } finally {
    clearTimeout(timer);
  }
}

/** Tells the server which doubtful values the organiser has confirmed. @param {Cell[]} cells */
function addAnswers(cells) {
  return cells.map(({ name, value }) =>
    form.appendChild(
      Object.assign(document.createElement("input"), { type: "hidden", name: `answer.${name}`, value }),
    ),
  );
}

async function save() {
  const sent = allCells().filter(isTouched);
  const answers = addAnswers(checkCells().settled);
  [saving, saveAgain, sinceSave] = [true, false, undefined];
  for (const cell of sent) {
    cell.readOnly = true;
  }
  const outcome = await send(new URLSearchParams(/** @type {any} */ (new FormData(form))));
  saving = false;
  for (const cell of sent) {
    cell.readOnly = false;
  }
  find("#unsaved").hidden = outcome !== "unsaved";
  leaving = outcome === "asked" || (outcome === "saved" && !region);
  if (outcome === "asked") {
    form.submit(); // the server's question is a page of its own
  } else if (leaving) {
    location.replace(form.action);
  } else if (outcome === "saved") {
    showSaved(sent);
  }
  for (const answer of answers) {
    answer.remove();
  }
  if (saveAgain && outcome === "saved" && !leaving) {
    form.requestSubmit();
  }
}

/** @param {Cell[]} sent */
function showSaved(sent) {
  token.value = randomId();
  forgetAnswers();
  for (const cell of sent) {
    resetCell(cell, cell.value);
  }
  if (sinceSave) {
    updateGrid(form, sinceSave, hasTyping);
  }
  find("#saved").hidden = sent.length === 0;
  draw();
}

token.value = randomId();
addKeys(form, finishEditing, focusOnward);

form.addEventListener("input", ({ target }) => {
  if (isCell(target)) {
    editing = target;
    saveAgain = false;
    draw();
  }
});
form.addEventListener("focusin", ({ target }) => {
  if (isCell(target)) {
    target.select();
    target.scrollIntoView({ block: "nearest", inline: "nearest" }); // from under the names, the totals or Save
  }
});
form.addEventListener("focusout", ({ target }) => target === editing && finishEditing());

form.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) {
    return;
  }
  event.preventDefault();
  finishEditing();
  if (checkCells().open.size > 0) {
    focusOnward();
  } else if (saving) {
    saveAgain = allCells().some((cell) => isTouched(cell) && !cell.readOnly);
  } else {
    save();
  }
});

region?.addEventListener("swap", (event) => {
  event.preventDefault();
  sinceSave = /** @type {CustomEvent<string>} */ (event).detail;
  updateGrid(form, sinceSave, hasTyping);
  draw();
});

addEventListener("beforeunload", (event) => {
  if (!leaving && allCells().some(isTouched)) {
    event.preventDefault();
  }
});

draw();
