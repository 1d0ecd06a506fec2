// The keys of a spreadsheet, and pasting a column into it.

/** @import { Cell } from "./cells.js" */

import { allCells, columnOf, dataOf, enterCell, isCell, resetCell } from "./cells.js";

/** @param {Cell} cell @param {number} step */
function below(cell, step) {
  const column = columnOf(cell);
  return column[column.indexOf(cell) + step];
}

/** The arrow keys leave a cell only when the cursor is at that end of its text. @param {Cell} cell @param {number} step */
function beside(cell, step) {
  const atEdge = step < 0 ? cell.selectionStart === 0 : cell.selectionEnd === cell.value.length;
  const row = allCells(cell.closest("tr, li") ?? cell);
  return atEdge ? row[row.indexOf(cell) + step] : undefined;
}

/** @type {Record<string, ((cell: Cell) => Cell | undefined) | undefined>} */
const arrows = {
  ArrowDown: (cell) => below(cell, 1),
  ArrowUp: (cell) => below(cell, -1),
  ArrowRight: (cell) => beside(cell, 1),
  ArrowLeft: (cell) => beside(cell, -1),
};

/**
 * @param {HTMLFormElement} form
 * @param {() => void} changed is called when a key has changed a cell's text
 * @param {() => void} pastTheEnd is called for Enter in the last row
 */
export function addKeys(form, changed, pastTheEnd) {
  form.addEventListener("keydown", (event) => {
    const { target: cell, key, shiftKey } = event;
    if (!isCell(cell) || event.isComposing) {
      return;
    }
    const next =
      key === "Enter" ? below(cell, shiftKey ? -1 : 1) : shiftKey ? undefined : arrows[key]?.(cell);
    if (next || key === "Enter") {
      event.preventDefault();
    }
    if (next) {
      enterCell(next);
    } else if (key === "Enter" && !shiftKey) {
      pastTheEnd();
    } else if (key === "Escape" && !cell.readOnly) {
      resetCell(cell, dataOf(cell).holds ?? "");
      changed();
    }
  });

  form.addEventListener("paste", (event) => {
    const lines = (event.clipboardData?.getData("text") ?? "").trimEnd().split(/\r?\n/);
    if (isCell(event.target) && lines.length > 1) {
      event.preventDefault();
      const column = columnOf(event.target);
      const cells = column.slice(column.indexOf(event.target)).slice(0, lines.length);
      for (const [index, cell] of cells.entries()) {
        cell.value = cell.readOnly ? cell.value : lines[index];
      }
      changed();
    }
  });
}
