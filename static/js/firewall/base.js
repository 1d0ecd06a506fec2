// The base leader's page: which tap starts which step.

import { find, onTap } from "../dom.js";
import { correctEntry } from "../station/history.js";
import { openStation } from "../station/open-station.js";
import { BasePage } from "./base-page.js";
import { enterCount } from "./count.js";
import { enterAttempt, enterCard } from "./entry.js";
import { moveEarlier } from "./forgotten.js";
import { recordRules } from "./records.js";
import { watchRoom, whileHeld } from "./row.js";

const page = openStation(BasePage, recordRules);

watchRoom(() => page()?.drawCards());
onTap("#new-card", () => enterCard(page()));
onTap("#next-colours button", ({ colour }) => enterCard(page(), colour));
onTap("#row button", ({ card = "" }) => enterAttempt(page(), card));
onTap("#overrule", () => correctEntry(page(), page().currentAnswer().entry ?? ""));
onTap("#answer-action", () => page().nextStep()?.run());
onTap("#earlier", () => moveEarlier(page(), page().currentAnswer().entry));
onTap("#undo", () => page().undo());
onTap("#close-base", () => enterCount(page()));
onTap("#banner-late", () => page().showLateEntries());
onTap("#banner-penalty", ({ penalty }) => page().remember(`penalty:${penalty}`, page().station.time.now()));
onTap("#banner-recheck", () => page().remember("rechecked", page().snapshot.recheck));
whileHeld(find("#peek"), (held) => {
  if (page().peeking !== held) {
    page().peeking = held;
    page().drawCards();
  }
});
