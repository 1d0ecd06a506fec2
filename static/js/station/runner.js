// Shows what waits at a station as codes, which a runner photographs and carries back.

/** @import { MenuItem, StationPage } from "./station-page.js" */

import { cloneTemplate, find, setText } from "../dom.js";
import { t } from "../messages.js";
import { pause } from "../server.js";
import { inform, openSheet, option, refreshDialog } from "./dialog.js";

const loadAfter = 300;
const retryAfter = 2000;

/** @type {typeof import("../runner/codes.js") | undefined} */
let codes;
let loading = false;

/**
 * Loads the script that makes codes, which also leaves the script in the browser's cache. A failed load is tried
 * again.
 */
export async function loadRunnerScript() {
  if (loading) {
    return;
  }
  loading = true;
  // The page is painted, and opens its live connection, before the script takes any of a weak link.
  await pause(loadAfter);
  const { dataset } = find("#runner-template");
  for (let attempt = 0; !codes; attempt++) {
    // A browser remembers a failed import under its address, and its cache ignores the fragment.
    codes = await import(`${dataset.script}#${attempt}`).catch(() => pause(retryAfter));
  }
  dataset.loaded = "";
}

/**
 * The organiser, standing in, has no key that seals.
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
export function runnerItems(page) {
  return page.station.credentials.as
    ? []
    : [option("runner", t("say.station.runner"), () => showCodes(page))];
}

/** @param {StationPage} page */
function showCodes({ station, log }) {
  const { storage, credentials, time, device } = station;
  const key = storage.get(`runner:${credentials.key}`);
  if (station.sync.state === "replaced" || !codes || !key) {
    inform(
      t(station.sync.state === "replaced" ? "say.station.runnerReplaced" : "say.station.runnerNotReady"),
    );
    return;
  }
  const { drawCode, makeLinks } = codes;
  const { links, leftOut } = makeLinks({
    address: `${key.plain ? `http://${location.host}` : location.origin}/r`,
    key,
    game: log.game,
    station: log.station,
    device,
    epoch: time.epoch,
    made: Math.floor(time.stamp()),
    doubtedSince: time.doubtedSince,
    elsewhere: station.describePhone().elsewhere,
    waiting: log.outbox("waiting"),
  });

  const view = cloneTemplate("runner");
  const canvas = /** @type {HTMLCanvasElement} */ (find("canvas", view));
  const [previous, next, note] = ["previous", "next", "note"].map((name) => find(`#runner-${name}`, view));
  note.hidden = leftOut === 0;
  setText(note, t("say.station.runnerLeftOut", { Count: leftOut }));
  let shown = 0;
  const turnTo = (/** @type {number} */ index) => {
    shown = index;
    drawCode(links[shown], canvas);
    fit(canvas);
    Object.assign(canvas.dataset, { part: shown + 1, parts: links.length });
    previous.hidden = links.length === 1;
    previous.toggleAttribute("disabled", shown === 0);
    setText(next, t(shown + 1 < links.length ? "say.station.runnerNext" : "say.station.runnerDone"));
    refreshDialog();
  };
  const resizes = new ResizeObserver(() => fit(canvas));
  resizes.observe(find(".runner-code", view));

  const title = () => t("say.station.runnerPart", { Part: shown + 1, Parts: links.length });
  openSheet({ layout: "codes", title, hint: t("say.station.runnerHint") }, (answer) => {
    previous.onclick = () => turnTo(shown - 1);
    next.onclick = () => (shown + 1 < links.length ? turnTo(shown + 1) : answer(true));
    turnTo(0);
    return [view];
  }).then(() => resizes.disconnect());
}

/**
 * Makes a code as large as its place allows with a whole number of the screen's pixels to a module.
 * @param {HTMLCanvasElement} canvas
 */
function fit(canvas) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (canvas.parentElement);
  const scale = Math.floor((Math.min(clientWidth, clientHeight) * devicePixelRatio) / canvas.width);
  canvas.style.width = `${(Math.max(1, scale) * canvas.width) / devicePixelRatio}px`;
}
