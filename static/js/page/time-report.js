// Tells the server the organiser's date and their browser's estimate of camp time, which can confirm a held step.

import { CampTime } from "../camp-time.js";
import { find } from "../dom.js";
import { request } from "../server.js";
import { localTime } from "./day.js";

// A reload must neither lose what was typed nor cancel the way to another page.
let inUse = false;
for (const type of ["pointerdown", "keydown", "beforeunload"]) {
  addEventListener(type, () => (inUse = true));
}

async function report() {
  const time = new CampTime(true);
  const estimate = time.estimate();
  const { status, body } = await request("/server/time", {
    body: { ...estimate, device: time.device, local: localTime() },
  });
  if (status !== 200) {
    return;
  }
  time.measure(body.time, estimate.now);
  const outdated = body.version !== find("[data-time-version]").dataset.timeVersion;
  // A live page renews itself.
  if (outdated && !inUse && !document.body.dataset.live) {
    location.reload();
  }
}

report();
