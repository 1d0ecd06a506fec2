// Lets a form outlast a reload and the Back button. Typing is kept for this tab alone, because it may hold
// secret numbers.

const keptPrefix = "typed:";
/** Holds the name of the typing that was last confirmed. */
const confirmedKey = "typed-confirmed";

const form = document.querySelector("form[data-form]");

if (form?.hasAttribute("data-posted")) {
  // The page's place in the history becomes a plain visit to the form, so no browser asks to send the form again.
  history.replaceState(null, "", location.href);
}

try {
  forgetWhatWasSaved();
  if (form instanceof HTMLFormElement && form.dataset.keepAs) {
    keepTyping(form, keptPrefix + form.dataset.keepAs);
  }
} catch {
  // A browser that refuses storage still has a working form.
}

const lines = document.querySelector("textarea[data-line]");
if (lines instanceof HTMLTextAreaElement && !form?.hasAttribute("data-posted")) {
  selectLine(lines, Number(lines.dataset.line));
}

/** Confirmed typing is forgotten only once the form has been left, since the saving may fail. */
function forgetWhatWasSaved() {
  const confirmed = sessionStorage.getItem(confirmedKey);
  if (confirmed && !document.querySelector("form[data-keep-as]")) {
    sessionStorage.removeItem(confirmed);
  }
  sessionStorage.removeItem(confirmedKey);
}

/**
 * @param {HTMLFormElement} kept
 * @param {string} key
 */
function keepTyping(kept, key) {
  const fields = /** @type {HTMLInputElement[]} */ ([
    ...kept.querySelectorAll("textarea, input:not([type=hidden])"),
  ]);
  if (!kept.hasAttribute("data-posted")) {
    const typed = JSON.parse(sessionStorage.getItem(key) ?? "{}");
    for (const field of fields) {
      field.value = typed[field.name] ?? field.value;
    }
  }
  kept.addEventListener("input", () => {
    sessionStorage.setItem(
      key,
      JSON.stringify(Object.fromEntries(fields.map(({ name, value }) => [name, value]))),
    );
  });
  kept.querySelector("#confirm")?.addEventListener("click", () => sessionStorage.setItem(confirmedKey, key));
  kept.querySelector("#cancel")?.addEventListener("click", () => sessionStorage.removeItem(key));
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} number from 1
 */
function selectLine(area, number) {
  const all = area.value.split("\n");
  const end = all.slice(0, number).join("\n").length;
  area.focus();
  area.setSelectionRange(end - (all[number - 1] ?? "").length, end);
  area.scrollTop = (area.scrollHeight * (number - 0.5)) / all.length - area.clientHeight / 2;
}
