// What every station's page has: its start, the clock, the sync status, and the menu.

/** @import { RecordRules } from "./corrections.js" */
/** @import { LocalLog } from "./local-log.js" */
/** @import { MenuItem, StationPage } from "./station-page.js" */

import { cloneTemplate, find, findAll, onTap, setText, showIf } from "../dom.js";
import { keepAwake } from "../keep-awake.js";
import { t } from "../messages.js";
import { preventPullToRefresh } from "../pull-to-refresh.js";
import { betweenTaps, ignoreDoubleTaps } from "../taps.js";
import { cacheForReload } from "./cache-for-reload.js";
import { chooseLanguage, takeCredentials } from "./credentials.js";
import { ask, dialogIsOpen, inform, keepFocus, option, refreshDialog } from "./dialog.js";
import { Elsewhere } from "./elsewhere.js";
import { drawClock, setWhistle, whistleItems } from "./game-clock.js";
import { takePartInHandOver } from "./hand-over.js";
import { showHistory } from "./history.js";
import { drawLostContact } from "./lost-contact.js";
import { Rehearsal } from "./rehearsal.js";
import "./fit-text.js";
import { loadRecords, saveRecords } from "./records-file.js";
import { loadRunnerScript, runnerItems } from "./runner.js";
import { allowSignals } from "./signal.js";
import { Station } from "./station.js";

/**
 * Starts a station. Each game that it serves gets a new page, once its snapshot has arrived.
 * @template {StationPage} Page
 * @param {new (station: Station, log: LocalLog) => Page} PageClass
 * @param {RecordRules} [rules]
 * @returns {() => Page} the current page, for the handlers of its controls, which are hidden until there is a page
 */
export function openStation(PageClass, rules = {}) {
  /** @type {Page} */
  let page;
  const start = () =>
    startStation((station, log) => {
      page = page?.log === log ? page : new PageClass(station, log);
      return page;
    }, rules);
  const handOver = takePartInHandOver();
  handOver ? handOver.then((stay) => stay && start()) : start();
  return () => page;
}

/**
 * @param {(station: Station, log: LocalLog) => StationPage} pageFor
 * @param {RecordRules} rules
 */
function startStation(pageFor, rules) {
  /** @type {StationPage} */
  let page;
  const credentials = takeCredentials();
  if (!credentials) {
    location.replace("/join");
    return;
  }
  const station = new Station(credentials, rules);
  const elsewhere = new Elsewhere(station);
  const rehearsal = new Rehearsal(station);
  station.onJoin = (answer) => elsewhere.noteJoin(answer);
  station.describePhone = () => ({ ...elsewhere.report(), rehearsed: rehearsal.passed });
  const drawTimed = () => {
    drawClock(page);
    drawLostContact(page, rehearsal.passed);
    keepAwake(page.needsScreen());
  };
  const draw = () => {
    rehearsal.finish();
    if (station.log) {
      page = pageFor(station, station.log);
      drawTimed();
      page.draw();
      refreshDialog();
      loadRunnerScript();
    }
    drawSyncStatus(station, elsewhere);
    keepFocus();
  };
  station.onChange = () => betweenTaps(draw);
  setInterval(() => {
    if (page) {
      drawTimed();
      page.tick();
    }
    if (!dialogIsOpen()) {
      station.destinations.moveIfDue();
      elsewhere.followIfMoved();
    }
  }, 250);
  onTap("#menu", () => showMenu(page, rehearsal));
  onTap("#banner-elsewhere", () => elsewhere.fetchOrAsk(() => loadFile(page)));
  onTap("#banner-station", () => {
    const next = station.destinations.nextStation();
    next && station.destinations.choose(next);
  });
  onTap("#whistle", () => setWhistle(page, station.time.now()));
  onTap("#closing-step", () => page.closingStep()?.run());
  addEventListener("click", () => page?.clock && allowSignals());
  onTap("#banner-misplaced", () => page.askAboutMisplaced());
  onTap("#banner-refused", () => showHistory(page));
  addEventListener("hashchange", () => location.reload());
  ignoreDoubleTaps();
  preventPullToRefresh();
  station.start();
  cacheForReload();
}

/**
 * @param {Station} station
 * @param {Elsewhere} elsewhere
 */
function drawSyncStatus({ log, sync, storage, credentials, destinations }, elsewhere) {
  const next = destinations.nextStation();
  const waiting = log?.outbox("waiting").length ?? 0;
  const refused = log?.outbox("refused").length ?? 0;
  const status = find("#link");
  status.dataset.state = sync.state;
  status.dataset.waiting = String(waiting);
  status.dataset.refused = String(refused);
  status.toggleAttribute("data-elsewhere", elsewhere.mayHaveRecords);
  if (log) {
    const idle = elsewhere.mayHaveRecords ? "moved.status" : refused ? "refusedCount" : "saved";
    setText(status, t(`say.station.${waiting ? "waiting" : idle}`, { Count: waiting || refused }));
    Object.assign(document.body.dataset, { game: log.game, station: log.station });
  }
  setText(find("#banner-elsewhere"), t(elsewhere.failed ? "say.station.moved.failed" : "say.station.moved"));
  setText(find("#banner-station"), next ? t("say.station.toGame", { Name: next.name }) : "");
  setText(find("#banner-refused"), t("say.station.refused", { Count: refused }));

  const banners = {
    unreachable: sync.state === "lost" && !log,
    // This banner says to carry on, which is safe only if storage works.
    lost: sync.state === "lost" && log && storage.durable,
    replaced: sync.state === "replaced",
    full: sync.serverFull && waiting > 0,
    volatile: !storage.durable,
    refused: refused > 0,
    elsewhere: log && elsewhere.mayHaveRecords,
    "stand-in": credentials.as !== undefined,
    station: next,
    practice: log?.snapshot.game.practice,
  };
  for (const [name, shown] of Object.entries(banners)) {
    showIf(`#banner-${name}`, shown);
  }
  document.body.classList.toggle("joined", log !== undefined);
}

/**
 * @param {StationPage} page
 * @param {Rehearsal} rehearsal
 */
async function showMenu(page, rehearsal) {
  const { station } = page;
  const template = /** @type {HTMLTemplateElement} */ (find("#languages-template"));
  const others = findAll("button", template.content).map((button) => ({
    element: /** @type {HTMLElement} */ (button.cloneNode(true)),
    value: () => {
      chooseLanguage(button.lang);
      station.sync.rejoin();
      if (station.sync.state !== "live") {
        inform(button.dataset.later ?? "");
      }
    },
  }));
  const action = await ask({
    layout: "options",
    title: () => page.snapshot.game.name,
    choices: [
      ...otherPageItems(page),
      option("history", t("say.station.history"), () => showHistory(page)),
      ...page.menuItems(),
      ...whistleItems(page),
      ...runnerItems(page),
      option("job", t("say.station.job"), () =>
        inform(t("say.station.job"), { notes: [cloneTemplate("job")] }),
      ),
      ...(rehearsal.passed || station.credentials.as
        ? []
        : [option("rehearse", t("say.station.rehearsal"), () => rehearsal.begin())]),
      option("offline", t("say.station.offline"), showOfflineHelp),
      ...fileItems(page),
      ...others,
      option("key", t("say.station.otherKey"), () => location.assign("/join#?")),
    ],
  });
  action?.();
}

function showOfflineHelp() {
  const back = t("say.station.wayBack", { Address: `${location.origin}/join` });
  inform(t("say.station.offline"), { notes: [cloneTemplate("offline", { back })] });
}

/**
 * Leads to the camp's page, and to the leader's station in each unfinished game.
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
function otherPageItems({ station: { destinations }, snapshot }) {
  return destinations.others().map((other) => {
    const { game, name } = other;
    const text =
      game === snapshot.game.camp ? t("say.station.toCamp") : t("say.station.toGame", { Name: name });
    const item = option("other-page", text, () => destinations.choose(other));
    item.element.dataset.game = game;
    return item;
  });
}

/**
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
function fileItems(page) {
  return [
    option("save", t("say.station.file.save"), () => saveRecords(page.log)),
    option("load", t("say.station.file.load"), () => loadFile(page)),
  ];
}

/** @param {StationPage} page */
function loadFile({ station, log }) {
  loadRecords(log, (message) => {
    station.sync.send();
    station.changed();
    inform(message);
  });
}
