// What the base's page and the vendor's share.

/** @import { Entry, Snapshot } from "./records.js" */

import { t } from "../messages.js";
import { StationPage } from "../station/station-page.js";
import { countsAt, endsOf } from "./clock.js";
import { askAboutMisplaced, drawMisplaced } from "./misplaced.js";
import { isPlay } from "./rules.js";

/** @extends {StationPage<Snapshot>} */
export class FirewallPage extends StationPage {
  get ends() {
    return endsOf(this.snapshot.clock);
  }

  /** The next step of a practice game. It is out of date while a record is on its way. */
  get cue() {
    return this.log.pending().length === 0 ? this.snapshot.cue : undefined;
  }

  /**
   * Whether an entry is play after the end, which does not count.
   * @param {Entry} entry
   */
  isLate(entry) {
    return isPlay(entry) && countsAt(this.ends, entry) === undefined;
  }

  draw() {
    drawMisplaced(this);
  }

  askAboutMisplaced() {
    askAboutMisplaced(this);
  }

  /** @param {Entry} entry */
  noteOn(entry) {
    const { at, earliest = at } = entry;
    const span =
      earliest < at && t("say.station.span", { From: this.formatTime(earliest), To: this.formatTime(at) });
    return [span, this.isLate(entry) && t("say.station.late")].filter(Boolean).join(", ");
  }
}
