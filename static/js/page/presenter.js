// What a presenter's page adds to the organiser's live pages.

import { showControlsOnDemand } from "../projector/controls.js";
import { turnPages } from "../projector/pages.js";
import { startSlides } from "../projector/slides.js";
import { closeWhenShared } from "../shared-device.js";

closeWhenShared();
showControlsOnDemand();
turnPages();
if (document.querySelector(".slide")) {
  startSlides();
}
