// What a presenter's page adds to the organiser's live pages.

import { showControlsOnDemand } from "../projector/controls.js";
import { startSlides } from "../projector/slides.js";
import { closeWhenShared } from "../shared-device.js";

closeWhenShared();
showControlsOnDemand();
if (document.querySelector(".slide")) {
  startSlides();
}
