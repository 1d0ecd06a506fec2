// The line that a page shows out of range. Being out of range is the normal state at a camp, so the line is quiet,
// and gives advice only while it can help.

/** @import { Entry } from "../types.js" */
/** @import { Station } from "./station.js" */
/** @import { StationPage } from "./station-page.js" */

import { find, setText } from "../dom.js";
import { t } from "../messages.js";

const minute = 60000;

/**
 * @param {StationPage} page
 * @param {boolean} rehearsed whether the browser is known to keep its records
 */
export function drawLostContact(page, rehearsed) {
  const { sync, storage, time } = page.station;
  const now = time.now();
  if (sync.state === "live" && Math.abs(now - (storage.get("contact") ?? 0)) > minute) {
    storage.set("contact", now);
  }
  if (sync.state !== "lost") {
    return;
  }
  const waiting = page.log.outbox("waiting");
  const advice = waiting.length > 0 && adviceFor(page.station, waiting[0].record, rehearsed);
  const line = find("#banner-lost");
  setText(line, advice ? t(advice) : page.lostLine(storage.get("contact") ?? now, waiting));
  line.classList.toggle("warn", Boolean(advice));
}

/**
 * @param {Station} station
 * @param {Entry} oldest of the records that wait
 * @param {boolean} rehearsed
 */
function adviceFor({ storage, time }, oldest, rehearsed) {
  // Only Android says which kind of network it is on.
  const onWiFi = /** @type {any} */ (navigator).connection?.type === "wifi";
  if (onWiFi || ["time-up", "ended"].includes(document.body.dataset.stage ?? "")) {
    return "say.station.lost.reconnect";
  }
  // Once is enough. A private tab forgets that it was advised, and so is told each time.
  if (!storage.get("first-wait")) {
    storage.set("first-wait", oldest.id);
  }
  const first = storage.get("first-wait") === oldest.id && time.now() - oldest.at < minute;
  return first && !rehearsed && "say.station.lost.privateTab";
}
