// A contest that a leader starts on the phone.

/** @import { Entry } from "./types.js" */

import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";
import { openSheet } from "../station/dialog.js";

/** The activity's fields for each button of the form. */
const kinds = {
  order: { typed: true },
  race: { scoring: "lowest", unit: "seconds", results: "single" },
};
/** The server refuses a name that has no such character, and then every record of that activity. */
const visible = /[^\p{Z}\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/**
 * Starts the ids of a leader's own contests. After a restore a phone also sends other people's activities, which the
 * server then takes for that leader's, but which are not theirs to undo.
 * @param {string} station
 */
export const contestPrefix = (station) => `${station.replace("-", "")}_`;

/** Asks for the name and the kind of a new contest, and returns its activity's fields. */
export async function askForContest() {
  const answer = await askForName(cloneTemplate("contest"), t("say.leader.contest"));
  return answer && { name: answer.name, ...kinds[answer.kind === "race" ? "race" : "order"] };
}

/** @param {Entry} contest */
export async function askForNewName({ name }) {
  return (await askForName(cloneTemplate("rename"), t("say.leader.fix.name"), name))?.name;
}

/**
 * @param {HTMLElement} form
 * @param {string} title
 * @returns {Promise<{name: string, kind?: string} | undefined>}
 */
function askForName(form, title, before = "") {
  const field = /** @type {HTMLInputElement} */ (find("input", form));
  field.value = before;
  return openSheet({ layout: "naming", title: () => title }, (answer) => {
    // Enter in the field clicks the first button.
    for (const button of findAll("button", form)) {
      button.addEventListener("click", (event) => {
        event.preventDefault();
        const name = field.value.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim();
        if (visible.test(name)) {
          answer({ name, kind: button.dataset.kind });
        } else {
          setText(find("#name-problem", form), t("say.leader.contest.blank"));
          field.focus();
        }
      });
    }
    return [form];
  });
}
