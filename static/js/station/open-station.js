// What every station's page has: its start, the clock, the sync status, and the menu.

/** @import { Choice } from "./dialog.js" */

import { formatClock, readClock } from "../camp-time.js";
import { cloneTemplate, find, findAll, setText } from "../dom.js";
import { t } from "../messages.js";
import { cacheForReload, keepAwake } from "../secure-context.js";
import { betweenTaps, ignoreDoubleTaps } from "../taps.js";
import { chooseLanguage, takeCredentials } from "./credentials.js";
import { ask, dialogIsOpen, keepFocus, option, refreshDialog } from "./dialog.js";
import { loadRecords, saveRecords } from "./records-file.js";
import { Station } from "./station.js";

/** @typedef {Choice<() => void>} MenuItem */

/**
 * @param {(station: Station) => {draw: () => void, menu: () => MenuItem[]}} makePage
 *   draw is called after each change, once there is a snapshot
 */
export function openStation(makePage) {
  const credentials = takeCredentials();
  if (!credentials) {
    location.replace("/join");
    return;
  }
  const station = new Station(credentials);
  const page = makePage(station);
  const draw = () => {
    if (station.log) {
      page.draw();
      refreshDialog();
    }
    drawSyncStatus(station);
    drawClock(station);
    keepFocus();
  };
  station.onChange = () => betweenTaps(draw);
  setInterval(() => {
    drawClock(station);
    moveToNewPage(station);
  }, 250);
  find("#menu").addEventListener("click", () => showMenu(station, page.menu()));
  addEventListener("hashchange", () => location.reload());
  ignoreDoubleTaps();
  keepAwake();
  station.start();
  cacheForReload();
}

/** @param {Station} station */
function drawSyncStatus({ log, sync, storage, credentials }) {
  const waiting = log?.outbox("waiting").length ?? 0;
  const refused = log?.outbox("refused").length ?? 0;
  const status = find("#link");
  status.dataset.state = sync.state;
  status.dataset.waiting = String(waiting);
  if (log) {
    setText(status, waiting ? t("say.station.waiting", { Count: waiting }) : t("say.station.saved"));
  }
  setText(find("#banner-refused"), t("say.station.refused", { Count: refused }));

  const banners = {
    // This banner says that nothing is lost, which is true only if storage works.
    lost: sync.state === "lost" && storage.durable,
    replaced: sync.state === "replaced",
    full: sync.serverFull && waiting > 0,
    volatile: !storage.durable,
    refused: refused > 0,
    "stand-in": credentials.as !== undefined,
    practice: log?.snapshot.game.practice,
  };
  for (const [name, shown] of Object.entries(banners)) {
    find(`#banner-${name}`).hidden = !shown;
  }
  document.body.classList.toggle("joined", log !== undefined);
}

/**
 * Out of contact the clock is an estimate. It never shows the end, which the organiser may have put off.
 * @param {Station} station
 */
function drawClock({ log, sync, time }) {
  if (!log) {
    return;
  }
  const { clock } = log.snapshot;
  const estimated = sync.state !== "live" && clock.state !== "ended";
  const reading = formatClock(readClock(clock, time.now()));
  setText(find("#clock"), estimated ? `≈${clock.state === "ready" ? "–:––" : reading}` : reading);
  // A pause or a wait for the start may be long over.
  document.body.dataset.stage = estimated ? "unknown" : clock.state;
}

/** @param {Station} station */
function moveToNewPage({ sync, log, storage }) {
  const safe = storage.durable || log?.outbox("waiting").length === 0;
  if (sync.newPage && safe && !dialogIsOpen()) {
    location.replace(sync.newPage);
    sync.newPage = "";
  }
}

/**
 * @param {Station} station
 * @param {MenuItem[]} items
 */
async function showMenu(station, items) {
  const template = /** @type {HTMLTemplateElement} */ (find("#languages-template"));
  const others = findAll("button", template.content).map((button) => ({
    element: /** @type {HTMLElement} */ (button.cloneNode(true)),
    value: () => {
      chooseLanguage(button.lang);
      station.sync.rejoin();
    },
  }));
  const action = await ask({
    layout: "options",
    title: () => station.log?.snapshot.game.name ?? "",
    choices: [
      ...items,
      option("job", t("say.station.job"), showJob),
      ...fileItems(station),
      ...others,
      option("key", t("say.station.otherKey"), askForKey),
    ],
  });
  action?.();
}

function showJob() {
  ask({
    layout: "options",
    title: () => t("say.station.job"),
    choices: [option("noted", t("say.station.noted"), true)],
    notes: [cloneTemplate("job")],
  });
}

/**
 * @param {Station} station
 * @returns {MenuItem[]}
 */
function fileItems(station) {
  const { log } = station;
  const loaded = (/** @type {string} */ message) => {
    station.sync.send();
    station.changed();
    ask({
      layout: "options",
      title: () => message,
      choices: [option("noted", t("say.station.noted"), true)],
    });
  };
  return log
    ? [
        option("save", t("say.station.file.save"), () => saveRecords(log)),
        option("load", t("say.station.file.load"), () => loadRecords(log, loaded)),
      ]
    : [];
}

function askForKey() {
  location.assign("/join#?");
}
