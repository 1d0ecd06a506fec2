// A change of language loads the page afresh, so it is offered only while nothing has been typed.

import { findAll } from "../dom.js";

function withdrawLanguages() {
  for (const languages of findAll(".languages")) {
    languages.remove();
  }
}

if (document.querySelector("form[data-posted], form #problem")) {
  withdrawLanguages();
}
addEventListener("input", withdrawLanguages);
