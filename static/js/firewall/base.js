// The base leader's page: which tap starts which step.

/** @import { LocalLog } from "../station/local-log.js" */

import { find, onTap } from "../dom.js";
import { t } from "../messages.js";
import { option } from "../station/dialog.js";
import { openStation } from "../station/open-station.js";
import { BasePage } from "./base-page.js";
import { enterCount } from "./count.js";
import { enterAttempt, enterCard } from "./entry.js";
import { correctEntry, showHistory } from "./history.js";
import { whileHeld } from "./row.js";

openStation((station) => {
  /** @type {BasePage} */
  let page;
  const remember = (/** @type {string} */ key, /** @type {unknown} */ value) => {
    station.storage.set(key, value);
    station.changed();
  };

  onTap("#new-card", () => enterCard(page));
  onTap("#next-colours button", ({ colour }) => enterCard(page, colour));
  onTap("#row button", ({ card = "" }) => enterAttempt(page, card));
  onTap("#overrule", () => correctEntry(page, page.shown?.attempt ?? ""));
  onTap("#answer-action", () => page.shown?.action?.run());
  onTap("#undo", () => page.undo());
  onTap("#close-base", () => enterCount(page));
  onTap("#banner-refused", () => showHistory(page));
  onTap("#banner-late", () => showHistory(page, true));
  onTap("#banner-penalty", ({ penalty }) => remember(`penalty:${penalty}`, true));
  onTap("#banner-recheck", () => remember("rechecked", page.snapshot.recheck));
  whileHeld(find("#peek"), (held) => {
    if (page.peeking !== held) {
      page.peeking = held;
      page.draw();
    }
  });

  return {
    draw() {
      if (page?.log !== station.log) {
        page = new BasePage(station, /** @type {LocalLog} */ (station.log));
      }
      page.draw();
    },
    menu: () => [
      option("history", t("say.station.history"), () => showHistory(page)),
      option("close", t("say.base.close"), () => enterCount(page)),
      option("mirror", t("say.base.mirror"), () => remember("mirrored", !station.storage.get("mirrored"))),
    ],
  };
});
