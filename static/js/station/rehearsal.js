// A phone proves that it can leave the Wi-Fi: its page is closed, and opens again without the server.

/** @import { Station } from "./station.js" */

import { cloneTemplate } from "../dom.js";
import { t } from "../messages.js";
import { inform } from "./dialog.js";

/** A rehearsal that was left unfinished for longer must not interrupt play. */
const abandonedAfter = 10 * 60000;

export class Rehearsal {
  /** Whether this page has had its first answer from the server, or found that none comes. */
  judged = false;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
  }

  get passed() {
    return this.station.storage.get("rehearsed") === true;
  }

  begin() {
    this.judged = true;
    this.station.storage.set("rehearsal", Date.now());
    inform(t("say.station.rehearsal.title"), { notes: [cloneTemplate("rehearsal")] });
  }

  /** Finishes a rehearsal that an earlier page began. */
  finish() {
    const { storage, sync, log } = this.station;
    if (this.judged || sync.state === "joining") {
      return;
    }
    this.judged = true;
    const begun = storage.get("rehearsal");
    if (!begun || !log || Date.now() - begun > abandonedAfter) {
      return;
    }
    if (sync.state === "live") {
      inform(t("say.station.rehearsal.inRange"), { notes: [cloneTemplate("rehearsal")] });
    } else if (sync.state === "lost" && storage.durable) {
      storage.remove("rehearsal");
      storage.set("rehearsed", true);
      inform(t("say.station.rehearsal.passed"), { name: "rehearsed", notes: [cloneTemplate("rehearsed")] });
    }
  }
}
