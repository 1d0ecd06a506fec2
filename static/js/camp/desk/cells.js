// The cells of the desk's grid and of a round's page. A cell is an input that views/camp/cells.templ wrote.

/** @import { Unit } from "../types.js" */

/** @typedef {HTMLInputElement} Cell */

/**
 * @typedef {object} CellData As `cellData` in views/camp.
 * @property {string} column
 * @property {"place" | "result" | "add" | "adjust"} kind
 * @property {string} scoring
 * @property {Unit} unit
 * @property {boolean} [unfinished] whether the cell takes "did not finish"
 * @property {boolean} [child]
 * @property {boolean} [needsSign]
 * @property {number} [lastPlace]
 * @property {number[]} [results]
 * @property {string} [holds] what the server has in the cell now
 * @property {string} [from] the leader who gave that
 */

/** @param {ParentNode} [root] */
export const allCells = (root = document) =>
  /** @type {Cell[]} */ ([...root.querySelectorAll("[data-cell]")]);

/** @param {EventTarget | null} target @returns {target is Cell} */
export const isCell = (target) => target instanceof HTMLInputElement && "cell" in target.dataset;

/** @param {Cell} cell @returns {CellData} */
export const dataOf = (cell) => JSON.parse(cell.dataset.cell ?? "");

/** The cells of the same column, from the top. @param {Cell} cell */
export const columnOf = (cell) => allCells().filter((other) => dataOf(other).column === dataOf(cell).column);

/** A cell whose typing adds a score has no such field. @param {Cell} cell */
function shownField(cell) {
  const next = cell.nextElementSibling;
  return next instanceof HTMLInputElement && next.name === `shown.${cell.name}` ? next : undefined;
}

/** What the cell showed before anything was typed into it. @param {Cell} cell */
export const shownIn = (cell) => shownField(cell)?.value ?? "";

/** @param {Cell} cell */
export const isTouched = (cell) => cell.value.trim() !== shownIn(cell);

/**
 * Leaves a cell untouched, with a text in it if it is the kind of cell that holds one.
 * @param {Cell} cell
 * @param {string} text
 */
export function resetCell(cell, text) {
  const shown = shownField(cell);
  cell.value = cell.defaultValue = shown ? text.trim() : "";
  if (shown) {
    shown.value = cell.value;
  }
}

/** Puts the cursor in a cell, so that typing replaces its text. @param {Cell} cell */
export function enterCell(cell) {
  cell.focus();
  cell.select();
}
