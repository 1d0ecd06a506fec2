// What every station's page has: its start, the clock, the state of the link in words, and the menu.

/** @import { Choice } from "./sheet.js" */

import { formatClock, readClock } from "../camptime.js";
import { copy, find, findAll, write } from "../dom.js";
import { keepAwake, storeForReload } from "../install.js";
import { say } from "../messages.js";
import { betweenTaps, ignoreDoubleTaps } from "../taps.js";
import { chooseLanguage, takePass } from "./pass.js";
import { ask, keepFocus, option, refreshSheet, sheetIsOpen } from "./sheet.js";
import { Station } from "./station.js";
import { loadRecords, saveRecords } from "./transfer.js";

/** @typedef {Choice<() => void>} MenuItem */

/**
 * @param {(station: Station) => {draw: () => void, menu: () => MenuItem[]}} makePage
 *   draw is called after each change, once there is a notebook
 */
export function openStation(makePage) {
  const pass = takePass();
  if (!pass) {
    location.replace("/join");
    return;
  }
  const station = new Station(pass);
  const page = makePage(station);
  const draw = () => {
    if (station.journal) {
      page.draw();
      refreshSheet();
    }
    drawLink(station);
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
  storeForReload();
}

/** @param {Station} station */
function drawLink({ journal, link, storage, pass }) {
  const waiting = journal?.slips("waiting").length ?? 0;
  const refused = journal?.slips("refused").length ?? 0;
  const status = find("#link");
  status.dataset.state = link.state;
  status.dataset.waiting = String(waiting);
  if (journal) {
    write(status, waiting ? say("say.station.waiting", { Count: waiting }) : say("say.station.saved"));
  }
  write(find("#banner-refused"), say("say.station.refused", { Count: refused }));

  const banners = {
    // Its promise that nothing is lost holds only if the records are kept.
    lost: link.state === "lost" && storage.durable,
    replaced: link.state === "replaced",
    full: link.serverFull && waiting > 0,
    volatile: !storage.durable,
    refused: refused > 0,
    "stand-in": pass.as !== undefined,
    practice: journal?.notebook.game.practice,
  };
  for (const [name, shown] of Object.entries(banners)) {
    find(`#banner-${name}`).hidden = !shown;
  }
  document.body.classList.toggle("joined", journal !== undefined);
}

/**
 * Out of contact the clock is an estimate. It never announces the end: the whistle does.
 * @param {Station} station
 */
function drawClock({ journal, link, time }) {
  if (!journal) {
    return;
  }
  const { clock } = journal.notebook;
  const estimate = link.state !== "live" && clock.state !== "ended";
  const reading = formatClock(readClock(clock, time.now()));
  write(find("#clock"), estimate ? `≈${clock.state === "ready" ? "–:––" : reading}` : reading);
  // A pause or a wait for the start may be long over.
  document.body.dataset.stage = estimate ? "unknown" : clock.state;
}

/** @param {Station} station */
function moveToNewPage({ link, journal, storage }) {
  const safe = storage.durable || journal?.slips("waiting").length === 0;
  if (link.newPage && safe && !sheetIsOpen()) {
    location.replace(link.newPage);
    link.newPage = "";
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
      station.link.rejoin();
    },
  }));
  const action = await ask({
    layout: "options",
    title: () => station.journal?.notebook.game.name ?? "",
    choices: [
      ...items,
      option("job", say("say.station.job"), showJob),
      ...fileItems(station),
      ...others,
      option("key", say("say.station.otherKey"), askForKey),
    ],
  });
  action?.();
}

function showJob() {
  ask({
    layout: "options",
    title: () => say("say.station.job"),
    choices: [option("noted", say("say.station.noted"), true)],
    notes: [copy("job")],
  });
}

/**
 * @param {Station} station
 * @returns {MenuItem[]}
 */
function fileItems(station) {
  const { journal } = station;
  const loaded = (/** @type {string} */ message) => {
    station.link.send();
    station.changed();
    ask({
      layout: "options",
      title: () => message,
      choices: [option("noted", say("say.station.noted"), true)],
    });
  };
  return journal
    ? [
        option("save", say("say.station.file.save"), () => saveRecords(journal)),
        option("load", say("say.station.file.load"), () => loadRecords(journal, loaded)),
      ]
    : [];
}

function askForKey() {
  location.assign("/join#?");
}
