// Switches the language without emptying the page's form.

import { find, findAll } from "../dom.js";

const form = document.querySelector("form[data-draft]");
let edited = false;
addEventListener("input", () => (edited = true));

for (const link of findAll(".languages a")) {
  link.addEventListener("click", (event) => {
    const chosenFiles = findAll("input[type=file]").filter(
      (input) => /** @type {HTMLInputElement} */ (input).value,
    );
    if (form instanceof HTMLFormElement && (edited || form.dataset.draft !== "blank")) {
      event.preventDefault();
      redraw(form, link.lang);
    } else if (chosenFiles.length > 0) {
      event.preventDefault();
      translateAround(chosenFiles, link.lang);
    }
  });
}

/**
 * Has the server show the form again as it stands. Nothing is saved.
 * @param {HTMLFormElement} draft
 * @param {string} language
 */
function redraw(draft, language) {
  const action = draft.getAttribute("action") ?? "";
  const address = new URL(action, location.href);
  address.searchParams.set("redraw", language);
  address.searchParams.set("shown", draft.dataset.draft ?? "");
  draft.setAttribute("action", address.href);
  draft.submit();
  draft.setAttribute("action", action);
}

/**
 * A chosen file cannot be handed to another page, so this one takes the other's text.
 * @param {HTMLElement[]} inputs
 * @param {string} language
 */
async function translateAround(inputs, language) {
  const answer = await fetch(`/language/${language}`);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const input of /** @type {HTMLInputElement[]} */ (inputs)) {
    const translated = /** @type {HTMLInputElement} */ (find(`#${input.form?.id} input[type=file]`, page));
    translated.files = input.files;
  }
  find("main").replaceWith(find("main", page));
  document.title = page.title;
  document.documentElement.lang = language;
  for (const link of findAll(".languages a")) {
    link.lang === language ? link.setAttribute("aria-current", "true") : link.removeAttribute("aria-current");
  }
}
