// The base leader's page: what it shows, and how a step is stored.

/** @import { End } from "../types.js" */
/** @import { Draft, Entry } from "./records.js" */
/** @import { Station } from "../station/station.js" */
/** @import { LocalLog } from "../station/local-log.js" */

import { cloneTemplate, drawList, fadeIn, find, findAll, setText, showIf } from "../dom.js";
import { nth, t } from "../messages.js";
import { subjectOf } from "../station/corrections.js";
import { option } from "../station/dialog.js";
import { correctEntry, showHistory } from "../station/history.js";
import { fitName } from "../station/keys.js";
import { isRecalled, stampBack } from "./back-stamps.js";
import { baseCorrections } from "./base-corrections.js";
import { completeCorrection, makesTwin } from "./conflicts.js";
import { colourButton, colourName, teamName } from "./controls.js";
import { countAnswer, enterCount, standingCount } from "./count.js";
import { FirewallPage } from "./firewall-page.js";
import { instructionsFor } from "./instructions.js";
import { askAboutTwin } from "./new-card.js";
import { drawRow } from "./row.js";
import { Base } from "./rules.js";

/** @typedef {{label: string, run: () => void, urgent?: boolean}} Step An urgent step is the main button. */

/**
 * @typedef {object} Answer
 * @property {"idle" | "note" | "card" | "hit" | "miss" | "change" | "late" | "closed" | "differs"} kind
 * @property {string} title
 * @property {string[]} lines
 * @property {string} [hint]
 * @property {string[]} [cards] to point out in the row
 * @property {string} [entry] the record that the leader may change from here
 * @property {Step} [action] the next step that the answer offers
 */

/** @param {End[]} some @param {End[]} others */
function sameEnds(some, others) {
  return JSON.stringify(some) === JSON.stringify(others);
}

/** One game at one base. */
export class BasePage extends FirewallPage {
  peeking = false;
  /** @type {Answer | undefined} */
  shown;

  /**
   * @param {Station} station
   * @param {LocalLog} log
   */
  constructor(station, log) {
    super(station, log);
    this.base = this.#currentBase();
  }

  /** Reuses the entries of the base, so that a redraw does not apply the corrections again. */
  entries() {
    return this.#currentBase().entries;
  }

  /** @returns {Base} the same object as before, unless the snapshot or a record has changed */
  #currentBase() {
    const records = this.log.records();
    const before = this.base?.records;
    const same = before?.length === records.length && records.every((record, i) => record === before[i]);
    const { ends } = this;
    const { settings } = this.snapshot;
    return same && settings === this.base.settings && sameEnds(ends, this.base.ends)
      ? this.base
      : new Base(settings, records, ends);
  }

  /** @param {Draft[]} drafts @param {string} [step] */
  write(drafts, step) {
    const first = super.write(stampBack(this.#currentBase(), drafts, step ?? ""), step);
    this.base = this.#currentBase();
    return first;
  }

  /** @param {Answer} answer */
  answer(answer) {
    this.shown = answer;
    this.station.changed();
    // These answers come without a sheet.
    if (["note", "change"].includes(answer.kind)) {
      fadeIn(find("#answer"));
    }
  }

  clearAnswer() {
    this.shown = undefined;
    this.station.changed();
  }

  /** A verdict stays until the next guess begins. */
  dismissVerdict() {
    if (this.shown?.kind === "hit" || this.shown?.kind === "miss") {
      this.clearAnswer();
    }
  }

  /**
   * @returns {Answer} the answer that is shown, or the count's answer, or else what to do next, with the latest
   * entry
   */
  currentAnswer() {
    const { clock, final } = this.snapshot;
    // A base that counts after the result was declared still needs to be told what to compare.
    const answer =
      this.shown && final ? { ...this.shown, hint: t("say.base.final") } : (this.shown ?? countAnswer(this));
    if (answer) {
      return answer;
    }
    const last = this.base.play.at(-1);
    const inPlay = this.base.row.length ? "say.base.idle" : "say.base.empty";
    return {
      kind: "idle",
      title: t(clock.state === "ended" ? "say.base.over" : inPlay),
      lines: [],
      hint: last && `${this.timeOf(last)} · ${this.describe(last)}`,
      entry: last?.id,
    };
  }

  /** @param {Draft[]} drafts @param {string} [undoStep] */
  async saveCorrection(drafts, undoStep) {
    const title = t(undoStep ? "say.base.undone" : "say.base.corrected");
    if (undoStep && this.undoable().some(isRecalled)) {
      this.write(drafts, undoStep);
      this.answer({ kind: "change", title, lines: [t("say.base.nothingToDo")] });
      return;
    }
    const twin = !undoStep && makesTwin(this.base, drafts) ? await askAboutTwin() : "add";
    if (twin === "again") {
      correctEntry(this, subjectOf(this.base.entries, /** @type {Entry} */ (drafts[0])).id);
    }
    const all = twin === "add" && (await completeCorrection(this, drafts));
    if (all) {
      const before = this.base;
      this.write(all, undoStep);
      this.answer(this.#changeFrom(before, title));
    }
  }

  /**
   * @param {Base} before
   * @param {string} title
   * @returns {Answer}
   */
  #changeFrom(before, title) {
    const { lines, cards } = instructionsFor(this.snapshot, before, this.base);
    return { kind: "change", title, lines: lines.length ? lines : [t("say.base.nothingToDo")], cards };
  }

  closingStep() {
    return standingCount(this) ? undefined : { label: t("say.base.close"), run: () => enterCount(this) };
  }

  menuItems() {
    const mirrored = this.station.storage.get("mirrored");
    const ordered = this.station.storage.get("orderedKeypad");
    return [
      option("close", t("say.base.close"), () => enterCount(this)),
      option("mirror", t("say.base.mirror"), () => this.remember("mirrored", !mirrored)),
      option("keypad", t(`say.base.keypad.${ordered ? "shuffled" : "ordered"}`), () =>
        this.remember("orderedKeypad", !ordered),
      ),
    ];
  }

  /** @param {string} key @param {unknown} value */
  remember(key, value) {
    this.station.storage.set(key, value);
    this.station.changed();
  }

  showLateEntries() {
    return showHistory(this, (entry) => this.isLate(entry));
  }

  /** @param {Entry} entry */
  corrections(entry) {
    return baseCorrections(this, entry);
  }

  /**
   * Never names the number of a card.
   * @param {Entry} entry
   */
  describe(entry) {
    const card = entry.card ?? entry.id;
    const position = this.base.positionOf(card);
    const kind = entry.penalty ? "penalty" : entry.type === "guess" && entry.hit ? "hit" : entry.type;
    return t(`say.base.${position || kind === "count" ? "entry" : "orphan"}.${kind}`, {
      Card: position,
      Colour: colourName(this.base.entry(card)?.colour ?? entry.colour),
      Team: teamName(this.snapshot, entry.by),
      Number: entry.type === "guess" ? Number(entry.number) : "",
      Count: entry.paid ?? entry.unrevealed ?? 0,
    });
  }

  draw() {
    super.draw();
    this.refreshBase();
    const { snapshot, base } = this;
    const { storage } = this.station;
    const name = teamName(snapshot, snapshot.team);
    setText(fitName(find("#title"), name), name);
    setText(find("#unrevealed"), base.unrevealed);
    // The figure is bold, wherever a language puts it among the words.
    const bonuses = t("say.base.bonusLeft", { Count: base.bonusLeft }).split(/(\d+)/);
    for (const [index, part] of findAll("#bonuses > *").entries()) {
      setText(part, bonuses[index]);
    }
    this.drawCards();

    const [last] = this.undoable();
    find("#undo").toggleAttribute("disabled", !last);
    setText(find("#undo small"), last ? t(`say.base.undo.${last.record ? "fix" : last.type}`) : "");
    showIf("#close-base", snapshot.clock.state === "ended" && !standingCount(this));
    showIf("#banner-recheck", snapshot.recheck && storage.get("rechecked") !== snapshot.recheck);
    this.#drawPenalty();
    this.#drawLate();
    this.#drawCue();
    this.#drawAnswer();
  }

  drawCards() {
    const { kind, cards = [this.unturnedPenalties()[0]?.card ?? ""] } = this.shown ?? countAnswer(this) ?? {};
    drawRow(this.base, {
      peeking: this.peeking,
      marked: cards,
      mark: kind === "hit" ? "struck" : kind === "miss" ? "missed" : "marked",
      mirrored: this.station.storage.get("mirrored"),
    });
  }

  /** Takes in new records. A correction from another device may move paper cards, so the leader is told. */
  refreshBase() {
    const before = this.base;
    this.base = this.#currentBase();
    if (this.base === before) {
      return;
    }
    const known = new Set(before.entries.map((entry) => entry.id));
    const arrived = this.base.entries.filter((entry) => !known.has(entry.id));
    const corrects = (/** @type {Entry} */ entry) =>
      entry.record && !isRecalled(entry) && subjectOf(this.base.entries, entry).type !== "count";
    if (arrived.some(corrects)) {
      const played = arrived.filter((entry) => !corrects(entry)).map((entry) => entry.id);
      const records = this.log
        .records()
        .filter((record) => known.has(record.id) || played.includes(record.id));
      this.shown = this.#changeFrom(
        new Base(this.snapshot.settings, records, this.base.ends),
        t("say.base.correctedElsewhere"),
      );
    } else if (arrived.length > 0 || (this.shown?.action && !sameEnds(before.ends, this.base.ends))) {
      // The answer's positions, or what the answer says of the end, may no longer hold.
      this.shown = undefined;
    }
  }

  /**
   * The penalties whose cards the leader had not turned by some moment. The time of each turning is stored, so it
   * outlasts a reload.
   * @param {number} moment
   */
  unturnedPenalties(moment = Number.POSITIVE_INFINITY) {
    const { base, station } = this;
    return base.attempts.filter(
      ({ penalty, card, id }) =>
        penalty && base.positionOf(card) && !(station.storage.get(`penalty:${id}`) <= moment),
    );
  }

  #drawPenalty() {
    const [penalty] = this.unturnedPenalties();
    const banner = showIf("#banner-penalty", penalty);
    if (penalty) {
      const { card, id } = penalty;
      const values = { Card: this.base.positionOf(card), Colour: colourName(this.base.entry(card)?.colour) };
      setText(banner, t("say.base.penalty", values));
      banner.dataset.penalty = id;
    }
  }

  #drawLate() {
    const { size } = this.base.late;
    const banner = showIf("#banner-late", size > 0 && this.currentAnswer().kind !== "late");
    setText(banner, t("say.base.late.entries", { Count: size }));
  }

  #drawCue() {
    const { cue } = this;
    const banner = showIf("#banner-cue", cue);
    if (cue) {
      const text = t(`say.base.cue.${cue.type}`, {
        Team: teamName(this.snapshot, cue.by),
        Card: nth(this.base.positionOf(cue.card)),
        Colour: colourName(cue.colour),
        Number: cue.number ?? cue.unrevealed ?? 0,
      });
      setText(banner, text);
    }
  }

  /**
   * The step that the answer offers. A count that differs keeps its step under the answer to a correction.
   * @returns {Step | undefined}
   */
  nextStep() {
    const unsettled = countAnswer(this)?.action;
    return this.currentAnswer().action ?? (unsettled?.urgent ? unsettled : undefined);
  }

  #drawAnswer() {
    const { kind, title, lines, hint, entry } = this.currentAnswer();
    const action = this.nextStep();
    find("#answer").dataset.answer = kind;
    find(".station-head").classList.toggle("hit", kind === "hit");
    setText(find("#answer-title"), title);
    setText(find("#answer-hint"), hint ?? "");
    drawList(find("#answer-lines"), lines, (text) => cloneTemplate("line", { text }));
    showIf("#overrule", entry);
    showIf("#earlier", kind === "hit");
    showIf("#next-colours", kind === "card" && !action);
    showIf("#answer-action", action).classList.toggle("primary", action?.urgent === true);
    setText(find("#answer-action"), action?.label ?? "");
    const { settings } = this.snapshot;
    drawList(find("#next-colours"), settings.colours, (colour) => colourButton(settings, colour));
  }
}
