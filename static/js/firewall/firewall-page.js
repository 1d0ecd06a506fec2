// What the base's page and the vendor's share.

/** @import { Entry, Snapshot } from "./records.js" */

import { t } from "../messages.js";
import { StationPage } from "../station/station-page.js";
import { countsAt, endBefore, endsOf } from "./clock.js";
import { askAboutMisplaced, drawMisplaced } from "./misplaced.js";
import { isPlay } from "./rules.js";

/** @extends {StationPage<Snapshot>} */
export class FirewallPage extends StationPage {
  get inContact() {
    return this.station.sync.state === "live";
  }

  /**
   * The ends that are sure to stand. Out of contact the last end is not sure: the organiser may have added time.
   */
  get ends() {
    return endsOf(this.snapshot.clock).filter((end) => end.reopenedAt || (this.inContact && !end.expected));
  }

  /**
   * The end that leaves out play at a moment, unless time was added of which the phone has not heard.
   * @param {number} moment
   */
  likelyEndBefore(moment) {
    return endBefore(endsOf(this.snapshot.clock), moment);
  }

  /**
   * A line of a paper log changes only with that log, which the desk has.
   * @param {Entry} subject
   * @param {Entry[]} entries
   */
  lockOn(subject, entries) {
    const onPaper = subject.sender === "organiser" && subject.id.startsWith("paperlog-");
    return onPaper ? "say.station.onPaper" : super.lockOn(subject, entries);
  }

  /** The next step of a practice game. The step is out of date while a record is on its way. */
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
