// Asks about a cell as soon as it has been typed. The server asks the same in views/camp/query.go.

/** @import { Cell, CellData } from "./cells.js" */

import { cloneTemplate, drawList, find } from "../../dom.js";
import { t } from "../../messages.js";
import { isOdd } from "../odd.js";
import { readValue } from "../value-text.js";
import { formatValue } from "../wording.js";
import { allCells, dataOf, isTouched, resetCell, shownIn } from "./cells.js";

/**
 * @typedef {object} Choice Without a field other than its label, it leads back to the cell.
 * @property {string} label
 * @property {string} [write] the text to put in the cell
 * @property {string} [confirm] the doubt that this choice settles
 * @property {boolean} [revert] whether the cell goes back to what the server has
 */
/** @typedef {{text: string, choices: Choice[]}} Query */
/** @typedef {{value?: number, unfinished?: boolean, query?: Query}} Reading */

const list = find("#queries");
/** @type {string[]} */
const unfinishedWords = JSON.parse(list.dataset.unfinishedWords ?? "[]");

/** The doubts that the organiser has settled, each with the cell's name and text. @type {Set<string>} */
const confirmed = new Set();

/** @param {Cell} cell @param {string} doubt */
const keyOf = (cell, doubt) => JSON.stringify([cell.name, cell.value.trim(), doubt]);

/** @param {CellData} data */
const unfinishedText = (data) => t(data.child ? "say.grid.unfinished.child" : "say.grid.unfinished");

/** @param {number} value @param {CellData} data */
const written = (value, data) =>
  (data.kind === "adjust" && value > 0 ? "+" : "") + formatValue(value, data.unit);

/** @param {string} text @param {Choice[]} [choices] @returns {Reading} */
const asking = (text, choices = [{ label: t("say.grid.retype") }]) => ({ query: { text, choices } });

/** @param {string} text @param {CellData} data @returns {Reading} */
function read(text, data) {
  if (text === "") {
    return {};
  }
  if (data.unfinished && unfinishedWords.includes(text.toLowerCase())) {
    return { unfinished: true };
  }
  if (data.kind === "place") {
    return /^[1-9]\d{0,2}\.?$/.test(text)
      ? { value: Number.parseInt(text, 10) }
      : asking(t("say.grid.bad.place"));
  }
  const reading = readValue(text, data.unit);
  if (reading.invalid) {
    return asking(t(`say.leader.bad.${data.unit}`));
  }
  const values = reading.ask ?? [reading.value ?? 0];
  /** @param {number} value */
  const offer = (value) => ({ label: written(value, data), write: written(value, data) });
  if (data.needsSign && values[0] > 0 && !text.startsWith("+")) {
    return asking(t("say.grid.ask.sign"), values.flatMap((value) => [-value, value]).map(offer));
  }
  return values.length > 1 ? asking(t("say.grid.ask.time"), values.map(offer)) : { value: values[0] };
}

/**
 * Lists what is doubtful about a text that could be read.
 * @param {Cell} cell
 * @param {Reading} reading
 * @param {() => number[]} others the round's other results, the smallest first
 * @returns {Query[]} each with a choice that confirms the text
 */
function doubtsAbout(cell, { value, unfinished }, others) {
  const data = dataOf(cell);
  const { holds = "", from } = data;
  const label = unfinished
    ? unfinishedText(data)
    : value === undefined
      ? t("say.grid.blank")
      : written(value, data);
  const doubts = [];
  const overrides = holds !== shownIn(cell) || (from && data.kind === "result" && cell.value.trim() !== "");
  if (holds !== "" && holds !== label && overrides) {
    doubts.push({
      text: t("say.grid.ask.second", { Name: from ?? t("role.organiser"), Value: holds }),
      choices: [
        { label: t("say.grid.replace", { Value: label }), confirm: `second ${holds}` },
        { label: t("say.grid.keep", { Value: holds }), revert: true },
      ],
    });
  }
  if (value === undefined || data.kind === "adjust") {
    return doubts;
  }
  const stands = { label: t("say.leader.itIs", { Value: label }), confirm: "odd" };
  if (value === 0 && data.unit === "seconds" && data.unfinished) {
    const gaveUp = { label: t("say.leader.zero.unfinished"), write: unfinishedText(data) };
    doubts.push({ text: t("say.grid.ask.zero"), choices: [gaveUp, stands] });
  } else if (data.lastPlace ? value > data.lastPlace : isOdd(data, value, others())) {
    doubts.push({ text: t("say.grid.ask.odd"), choices: [{ label: t("say.grid.retype") }, stands] });
  }
  return doubts;
}

/**
 * What a column would hold after a Save, without what is typed into one cell.
 * @param {Cell} cell
 * @param {Map<Cell, CellData>} cells
 * @param {Map<Cell, Reading>} readings of the touched cells
 */
function otherResults(cell, cells, readings) {
  const results = [];
  for (const [other, data] of cells) {
    if (data.column === cells.get(cell)?.column) {
      const typed = other === cell ? undefined : readings.get(other)?.value;
      const replaced = data.kind === "result" && readings.has(other);
      results.push(...(replaced ? [] : (data.results ?? [])), ...(typed === undefined ? [] : [typed]));
    }
  }
  return results.sort((a, b) => a - b);
}

/** A page that the server sent back has its own choices beside the cell. @param {Cell} cell */
const askedByServer = (cell) =>
  cell.value === cell.defaultValue && cell.form?.elements.namedItem(`answer.${cell.name}`);

/**
 * Finds the open queries, and the cells whose doubts have all been settled.
 * @param {Cell} [unfinished] the cell that is still being typed into
 */
export function checkCells(unfinished) {
  const cells = new Map(allCells().map((cell) => [cell, dataOf(cell)]));
  const touched = [...cells].filter(([cell]) => isTouched(cell) && cell !== unfinished);
  const readings = new Map(touched.map(([cell, data]) => [cell, read(cell.value.trim(), data)]));
  /** @type {Map<Cell, Query>} */
  const open = new Map();
  /** @type {Cell[]} */
  const settled = [];
  for (const [cell, reading] of readings) {
    const others = () => otherResults(cell, cells, readings);
    const doubts = reading.query ? [reading.query] : doubtsAbout(cell, reading, others);
    const doubt = doubts.find(
      ({ choices }) => !choices.some(({ confirm }) => confirm && confirmed.has(keyOf(cell, confirm))),
    );
    if (doubt && !askedByServer(cell)) {
      open.set(cell, doubt);
    } else if (!doubt && doubts.length > 0) {
      settled.push(cell);
    }
  }
  return { open, settled };
}

/**
 * @param {Map<Cell, Query>} open
 * @param {(cell: Cell, retype: boolean) => void} answered
 */
export function drawQueries(open, answered) {
  const items = [...open].map(([cell, query]) => ({ name: cell.name, typed: cell.value, query }));
  const cells = [...open.keys()];
  drawList(list, items, ({ typed, query }, index) => {
    const cell = cells[index];
    const item = cloneTemplate("query", {
      label: cell.getAttribute("aria-label") ?? "",
      typed,
      text: query.text,
    });
    for (const choice of query.choices) {
      const button = cloneTemplate("choice", { text: choice.label });
      button.addEventListener("click", () => {
        choose(cell, choice);
        answered(cell, !choice.write && !choice.confirm && !choice.revert);
      });
      find(".actions", item).append(button);
    }
    return item;
  });
}

/** @param {Cell} cell @param {Choice} choice */
function choose(cell, { write, confirm, revert }) {
  if (write) {
    cell.value = write;
  } else if (confirm) {
    confirmed.add(keyOf(cell, confirm));
  } else if (revert) {
    resetCell(cell, dataOf(cell).holds ?? "");
  }
}

/** After a Save, the same value is asked about again. */
export const forgetAnswers = () => confirmed.clear();
