// The scoreboard. It has no key, so it gets the public view even in the organiser's browser.

import { CampTime } from "../camp-time.js";
import { keepAwake } from "../keep-awake.js";
import { showControlsOnDemand } from "../projector/controls.js";
import { markFreshPictures } from "../projector/fresh.js";
import { turnPages } from "../projector/pages.js";
import { pause, request } from "../server.js";
import { lastPage } from "../station/last-page.js";
import { Storage } from "../station/storage.js";
import { LivePage } from "./live-page.js";

const livePage = new LivePage(new CampTime(false));
keepAwake();
showControlsOnDemand();
turnPages();
markFreshPictures();

document.querySelector("#key-form")?.addEventListener("submit", (event) => {
  event.preventDefault();
  const key = /** @type {HTMLInputElement} */ (document.querySelector("#key")).value;
  location.assign(`/join#${encodeURIComponent(key.trim())}`);
});

/** Whoever has lost their station's page types the server's address, and ends up here. */
async function offerWayBack() {
  const link = document.querySelector("#my-page");
  if (link instanceof HTMLAnchorElement) {
    const storage = new Storage();
    await storage.open();
    const page = lastPage(storage);
    link.hidden = !page;
    link.href = page ?? "";
  }
}

offerWayBack();

async function followCurrentGame() {
  let { waitsFor } = document.body.dataset;
  for (;;) {
    await pause(2000);
    const { status, body } = await request("/api/current");
    if (waitsFor) {
      if (body?.game === waitsFor) {
        waitsFor = undefined;
        history.replaceState(null, "", "/board");
      }
    } else if (status === 200 && body.game) {
      livePage.switchTo(`/api/games/${body.game}/live?page=board&lang=${document.documentElement.lang}`);
    } else if (status === 200 && livePage.path) {
      location.reload();
    }
  }
}

if ("follows" in document.body.dataset) {
  followCurrentGame();
}
