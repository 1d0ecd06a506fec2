// Shows a list of teams afresh as soon as its file, or the way to read it, is chosen, and lets its names be moved.

import { find, findAll, onTap, setText } from "../dom.js";
import { tryStorage } from "../station/storage.js";
import { ignoreDoubleTaps } from "../taps.js";

ignoreDoubleTaps();

const form = /** @type {HTMLFormElement} */ (find("#setup"));
const dialog = () => /** @type {HTMLDialogElement} */ (find("#mend"));

/**
 * Another sheet has other columns, and another column of teams leaves others for the members.
 * @type {Record<string, string[] | undefined>}
 */
const dependents = { sheet: ["column", "members"], column: ["members"] };

for (const field of findAll("[data-rereads]")) {
  field.addEventListener("change", () => {
    for (const name of dependents[field.getAttribute("name") ?? ""] ?? []) {
      for (const select of findAll(`select[name="${name}"]`)) {
        /** @type {HTMLSelectElement} */ (select).value = "";
      }
    }
    find("#roster-reread").click();
  });
}

/** The person or team that the dialog is about. */
let chosen = "";
let mending = false;

onTap("#roster [data-who]", ({ who = "", name = "", team = "", in: home = "" }) => {
  if (mending) {
    return;
  }
  chosen = who;
  dialog().dataset.team = team;
  setText(find("#mend-name"), name);
  find("#mend-back").dataset.to = who;
  for (const button of findAll("#mend-teams button")) {
    button.hidden = button.dataset.to === who;
    button.classList.toggle("quiet", button.dataset.to !== home);
  }
  dialog().showModal();
  findAll("#mend-teams button:not(.quiet)")[0]?.focus();
});

onTap("#mend-cancel", () => dialog().close());

onTap("#mend [data-to]", async ({ to }) => {
  if (mending) {
    return;
  }
  mending = true;
  addMend(`${chosen}:${to}`);
  keepMends();
  try {
    await showAgain();
  } catch {
    find("#roster-reread").click(); // the whole page says what is wrong
  }
  mending = false;
});

/** @param {string} value */
function addMend(value) {
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "mend", value }));
}

// Back and a reload lead to a form without the preview. Its mends wait there for the list to be shown again.
const keptMends = `mends:${location.pathname}`;

function keepMends() {
  tryStorage(() => sessionStorage.setItem(keptMends, new FormData(form).getAll("mend").join(" ")));
}

addEventListener("pageshow", ({ persisted }) => {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (!persisted && visit?.type === "navigate") {
    keepMends();
  } else if (!findAll("#roster").length) {
    for (const mend of findAll('[name="mend"]')) {
      mend.remove();
    }
    sessionStorage.getItem(keptMends)?.match(/\S+/g)?.forEach(addMend);
  }
});

/** The server applies the mends. Only the preview is swapped, so that the page keeps its place. */
async function showAgain() {
  const body = new FormData(form);
  body.set("preview", "");
  const answer = await fetch(location.href, { method: "POST", body });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const [preview, consent] = [find("#roster", page), find('[name="consent"]', page)];
  const scrolled = find("#roster-teams").scrollTop;
  // The notes grow and shrink, and must not push the teams from under the thumb.
  const held = findAll(`#roster-teams [data-who="${chosen}"]`).length ? "#roster-teams" : "#roster";
  const top = () => find(held).getBoundingClientRect().top;
  const topBefore = top();
  dialog().close();
  find("#roster").replaceWith(preview);
  find('[name="consent"]').replaceWith(consent);
  document.querySelector("#problem")?.remove();
  consent.after(...findAll("#problem", page));
  find("#roster-teams").scrollTop = scrolled;
  scrollBy(0, top() - topBefore);
  findAll(`[data-who="${chosen}"]`)[0]?.focus({ preventScroll: true });
  form.dispatchEvent(new Event("input", { bubbles: true }));
}
