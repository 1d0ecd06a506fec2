// What every station's page has: its start, the clock, the sync status, and the menu.

/** @import { RecordRules } from "./corrections.js" */
/** @import { LocalLog } from "./local-log.js" */
/** @import { MenuItem, StationPage } from "./station-page.js" */

import { cloneTemplate, find, findAll, onTap, setText } from "../dom.js";
import { t } from "../messages.js";
import { preventPullToRefresh } from "../pull-to-refresh.js";
import { cacheForReload, keepAwake } from "../secure-context.js";
import { betweenTaps, ignoreDoubleTaps } from "../taps.js";
import { chooseLanguage, takeCredentials } from "./credentials.js";
import { ask, dialogIsOpen, inform, keepFocus, option, refreshDialog } from "./dialog.js";
import { drawClock, setWhistle, whistleItems } from "./game-clock.js";
import { showHistory } from "./history.js";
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
 * @returns {() => Page} the current page, for the handlers of its controls, which are hidden until there is one
 */
export function openStation(PageClass, rules = {}) {
  /** @type {Page} */
  let page;
  const credentials = takeCredentials();
  if (!credentials) {
    location.replace("/join");
    return () => page;
  }
  const station = new Station(credentials, rules);
  const draw = () => {
    if (station.log) {
      page = page?.log === station.log ? page : new PageClass(station, station.log);
      drawClock(page);
      page.draw();
      refreshDialog();
      loadRunnerScript();
    }
    drawSyncStatus(station);
    keepFocus();
  };
  station.onChange = () => betweenTaps(draw);
  setInterval(() => {
    if (page) {
      drawClock(page);
    }
    if (!dialogIsOpen()) {
      station.destinations.moveIfDue();
    }
  }, 250);
  onTap("#menu", () => showMenu(page));
  onTap("#whistle", () => setWhistle(page, station.time.now()));
  onTap("#closing-step", () => page.closingStep()?.run());
  addEventListener("click", () => page?.clock && allowSignals());
  onTap("#banner-misplaced", () => page.askAboutMisplaced());
  onTap("#banner-refused", () => showHistory(page));
  addEventListener("hashchange", () => location.reload());
  ignoreDoubleTaps();
  preventPullToRefresh();
  keepAwake();
  station.start();
  cacheForReload();
  return () => page;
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
    unreachable: sync.state === "lost" && !log,
    // This banner says to carry on, which is safe only if storage works.
    lost: sync.state === "lost" && log && storage.durable,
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

/** @param {StationPage} page */
async function showMenu(page) {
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
 * Leads from a leader's station to the camp's page, and back.
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
function otherPageItems({ station, snapshot }) {
  return station.destinations.others().map(({ page, game, name }) => {
    const text =
      game === snapshot.game.camp ? t("say.station.toCamp") : t("say.station.toGame", { Name: name });
    return option("other-page", text, () => location.replace(page));
  });
}

/**
 * @param {StationPage} page
 * @returns {MenuItem[]}
 */
function fileItems({ station, log }) {
  const loaded = (/** @type {string} */ message) => {
    station.sync.send();
    station.changed();
    inform(message);
  };
  return [
    option("save", t("say.station.file.save"), () => saveRecords(log)),
    option("load", t("say.station.file.load"), () => loadRecords(log, loaded)),
  ];
}
