// Brings the grid up to date around what is being typed.

/** @import { Cell } from "./cells.js" */

import { find, findAll } from "../../dom.js";
import { allCells, enterCell, isCell } from "./cells.js";

/** @param {Element} parent @param {"row" | "column"} key */
const childrenBy = (parent, key) =>
  new Map(findAll(`:scope > [data-${key}]`, parent).map((child) => [child.dataset[key], child]));

/**
 * Rows keep their order while a cell is in use, so that Enter leads to the team that was in sight below.
 * @param {HTMLFormElement} form
 * @param {string} html the server's new grid
 * @param {(cell: Cell) => boolean} hasTyping
 */
export function updateGrid(form, html, hasTyping) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const fresh = find("form", template.content);
  const typed = new Set(allCells(form).filter(hasTyping));
  const typedColumns = new Set([...typed].map((cell) => cell.closest("td")?.dataset.column));
  const reorder = typed.size === 0 && !isCell(document.activeElement);

  for (const section of ["thead", "tbody"]) {
    const parent = find(section, form);
    const [rows, freshRows] = [childrenBy(parent, "row"), childrenBy(find(section, fresh), "row")];
    for (const [key, row] of rows) {
      if (!freshRows.has(key) && !allCells(row).some(hasTyping)) {
        row.remove();
      }
    }
    for (const [index, [key, freshRow]] of [...freshRows].entries()) {
      const row = rows.get(key) ?? parent.appendChild(freshRow);
      if (row !== freshRow) {
        updateRow(row, freshRow, typed, typedColumns);
      }
      if (reorder && parent.children[index] !== row) {
        parent.insertBefore(row, parent.children[index]);
      }
    }
  }
  form.action = fresh.getAttribute("action") ?? "";
  for (const id of ["#save-line", "#no-activities"]) {
    find(id, form).hidden = find(id, fresh).hidden;
  }
}

/**
 * A column that the server has dropped stays for as long as something is typed in it.
 * @param {HTMLElement} row
 * @param {HTMLElement} freshRow
 * @param {Set<Cell>} typed
 * @param {Set<string | undefined>} typedColumns
 */
function updateRow(row, freshRow, typed, typedColumns) {
  const [boxes, freshBoxes] = [childrenBy(row, "column"), childrenBy(freshRow, "column")];
  for (const [column, box] of boxes) {
    if (!freshBoxes.has(column) && !typedColumns.has(column)) {
      box.remove();
    }
  }
  /** @type {Element | undefined} */
  let previous;
  for (const [column, freshBox] of freshBoxes) {
    const box = boxes.get(column);
    if (!box) {
      previous ? previous.after(freshBox) : row.prepend(freshBox);
    }
    previous = box ? updateBox(box, freshBox, typed) : freshBox;
  }
}

/**
 * A cell that has typing in it only learns what the server now holds, so that a clash can be queried.
 * @param {HTMLElement} box a `td` or a `th`
 * @param {HTMLElement} freshBox
 * @param {Set<Cell>} typed
 * @returns {HTMLElement} whichever of the two is in the page
 */
function updateBox(box, freshBox, typed) {
  const [[cell], [freshCell]] = [allCells(box), allCells(freshBox)];
  if (typed.has(cell)) {
    if (cell.name === freshCell?.name) {
      cell.dataset.cell = freshCell.dataset.cell;
      find(".beside", box).replaceWith(find(".beside", freshBox));
    }
    return box;
  }
  if (box.isEqualNode(freshBox)) {
    return box;
  }
  const hadCursor = cell === document.activeElement;
  box.replaceWith(freshBox);
  if (hadCursor && freshCell) {
    enterCell(freshCell);
  }
  return freshBox;
}
