// The game clock in a station's header. Out of contact it goes by the whistle that the leader heard, or else
// by the last snapshot's plan.

/** @import { Clock } from "../types.js" */
/** @import { MenuItem, StationPage } from "./station-page.js" */

import { formatClock, readClock } from "../camp-time.js";
import { find, setText, showIf } from "../dom.js";
import { t } from "../messages.js";
import { option } from "./dialog.js";
import { signal } from "./signal.js";

/** @typedef {Clock["state"] | "unknown" | "countdown" | "last-minute" | "time-up"} Stage */

const minute = 60000;

/** What was last drawn. @type {{page: StationPage, stage: Stage} | undefined} */
let drawn;

/**
 * @param {Clock} clock
 * @param {number} now
 * @param {boolean} live
 * @returns {Stage}
 */
function stageOf(clock, now, live) {
  const { state, startsAt, length } = clock;
  if (state !== "running" && startsAt === undefined) {
    // A pause or a wait for the start may be long over.
    return live || state === "ended" ? state : "unknown";
  }
  if (startsAt !== undefined && now < startsAt) {
    return "countdown";
  }
  const left = length > 0 ? length - readClock(clock, now) : Number.POSITIVE_INFINITY;
  if (left > minute) {
    return "running";
  }
  return left > 0 ? "last-minute" : "time-up";
}

/**
 * @param {Clock} clock
 * @param {number} now
 */
function readingOf(clock, now) {
  const untilStart = (clock.startsAt ?? now) - now;
  return formatClock(untilStart > 0 ? Math.ceil(untilStart / 1000) * 1000 : readClock(clock, now));
}

/**
 * @param {Stage} from
 * @param {Stage} to
 */
function signalChange(from, to) {
  if (to === "time-up" || (to === "ended" && from === "last-minute")) {
    signal("end");
  } else if (from === "countdown" && (to === "running" || to === "last-minute")) {
    signal("start");
  } else if (from === "running" && to === "last-minute") {
    signal("warning");
  }
}

/**
 * The clock runs on past its length, because the organiser may have paused the game or added time.
 * @param {StationPage} page
 */
export function drawClock(page) {
  const { sync, time } = page.station;
  const live = sync.state === "live";
  if (live && page.whistle !== undefined) {
    page.whistle = undefined;
  }
  const { clock } = page;
  if (!clock) {
    return;
  }
  const now = time.now();
  const stage = stageOf(clock, now, live);
  const unstarted = stage === "unknown" && clock.state === "ready";
  const mark = live || stage === "ended" ? "" : "≈";
  setText(find("#clock"), mark + (unstarted ? "–:––" : readingOf(clock, now)));
  document.body.dataset.stage = stage;
  // The organiser may press Start before the planned time.
  showIf("#whistle", (unstarted || stage === "countdown") && !live && sync.state !== "joining");

  const step = stage === "time-up" && !live ? page.closingStep() : undefined;
  setText(showIf("#closing-step", step), step?.label ?? "");

  if (drawn?.page === page && drawn.stage !== stage) {
    signalChange(drawn.stage, stage);
  }
  drawn = { page, stage };
}

/**
 * @param {StationPage} page
 * @param {number | undefined} moment undefined takes the whistle back
 */
export function setWhistle(page, moment) {
  page.whistle = moment;
  page.station.changed();
}

/**
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
export function whistleItems(page) {
  return page.whistle === undefined
    ? []
    : [option("no-whistle", t("say.station.noWhistle"), () => setWhistle(page, undefined))];
}
