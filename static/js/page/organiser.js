// What every page of the organiser's has: the choice of language, menus, and forms that outlast a reload.

import "./form.js";
import "./language.js";
import { findAll } from "../dom.js";
import { closeWhenShared } from "../shared-device.js";

// An error page has nothing to hide, and loading it again would swallow a quick second Back.
if (!document.querySelector("#error")) {
  closeWhenShared();
}

const openMenus = () => findAll("details.menu[open]");

addEventListener("click", (event) => {
  const clicked = event.composedPath();
  const chose = event.target instanceof Element && event.target.closest(".menu-items :is(a, button)");
  for (const menu of openMenus()) {
    if (chose || !clicked.includes(menu)) {
      menu.removeAttribute("open");
    }
  }
});

addEventListener("keydown", (event) => {
  for (const menu of event.key === "Escape" ? openMenus() : []) {
    menu.removeAttribute("open");
    menu.querySelector("summary")?.focus();
  }
});
