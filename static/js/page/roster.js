// Shows a list of teams afresh as soon as its file, or the way to read it, is chosen.

import { find, findAll } from "../dom.js";

for (const field of findAll("[data-rereads]")) {
  field.addEventListener("change", () => {
    if (field.matches('[name="sheet"]')) {
      // Another sheet has other columns.
      for (const column of findAll('[name="column"], [name="members"]')) {
        /** @type {HTMLSelectElement} */ (column).value = "";
      }
    }
    find("#roster-reread").click();
  });
}
