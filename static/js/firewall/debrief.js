// The debrief's keys: each link names its own key.

import { findAll } from "../dom.js";
import { showControlsOnDemand } from "../projector/controls.js";
import { closeWhenShared } from "../shared-device.js";
import { startReplay } from "./replay.js";

closeWhenShared();
showControlsOnDemand();

addEventListener("keydown", (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey) {
    findAll("[aria-keyshortcuts]")
      .find((link) => link.getAttribute("aria-keyshortcuts") === event.key)
      ?.click();
  }
});

if (document.querySelector(".replay")) {
  startReplay();
}
