// A leader's points page: activity, team, value.

/** @import * as shared from "../types.js" */
/** @import { OutboxItem } from "../station/local-log.js" */
/** @import { Unit } from "./value.js" */

import { cloneTemplate, drawList, fadeIn, find, onTap, setText } from "../dom.js";
import { isolate, t } from "../messages.js";
import { fix, subjectOf } from "../station/corrections.js";
import { ask, option } from "../station/dialog.js";
import { fitName, teamKey } from "../station/keys.js";
import { openStation } from "../station/open-station.js";
import { StationPage } from "../station/station-page.js";
import { askValue, formatValue, typeValue } from "./value.js";

/** @typedef {{id: string, name: string, unit: Unit, placed?: boolean}} Activity */
/** @typedef {{team?: number, addedAs?: string}} TeamFields */
/** @typedef {shared.Entry & TeamFields & {activity?: string, name?: string, value?: number, note?: string}} Entry */
/**
 * @typedef {object} CampFields
 * @property {string} leader
 * @property {string} state
 * @property {shared.Team[]} teams
 * @property {shared.Team[]} [added] the teams that joined later, under the names that they came with
 * @property {Activity[]} activities
 */
/** @typedef {shared.Snapshot & CampFields} Snapshot */

/** How many characters of names fit in the line that is shown out of range. */
const roomForNames = 40;

/** @extends {StationPage<Snapshot>} */
class PointsPage extends StationPage {
  /** The activity stays chosen for the next team. */
  chosen = "";
  /** What the last step did. */
  message = "";

  /** The activities that take scores, the newest first. */
  get activities() {
    return this.snapshot.activities.filter((activity) => !activity.placed).reverse();
  }

  get activity() {
    return this.activities.find(({ id }) => id === this.chosen);
  }

  get teams() {
    return this.snapshot.teams.filter((team) => !team.dropped);
  }

  /** An activity that this phone sent again after a restore is not the leader's to undo. */
  entries() {
    return super.entries().filter((entry) => entry.type !== "activity");
  }

  /**
   * The fields by which a score names a team. A restore can take an added team's number away, so its name goes too.
   * @param {number | undefined} team
   */
  teamFields(team) {
    const addedAs = this.snapshot.added?.find(({ id }) => id === team)?.name;
    return addedAs ? { team, addedAs } : { team };
  }

  /**
   * The team that a score counts for, as `TeamOf` in rules/camp decides it.
   * @param {TeamFields} score
   */
  teamOf({ team, addedAs }) {
    const { added = [], teams } = this.snapshot;
    const namesakes = added.concat(teams).filter(({ name }) => name.toLowerCase() === addedAs?.toLowerCase());
    const number = !addedAs || namesakes.some(({ id }) => id === team) ? team : namesakes[0]?.id;
    return teams.find(({ id }) => id === number);
  }

  /** @returns {Entry[]} this leader's scores that are in force */
  scores() {
    return this.entries().filter((entry) => entry.type === "score" && !entry.void);
  }

  /**
   * Each team with the sum of this leader's scores for it, or "" if the team has no score.
   * @param {Activity} activity
   */
  totals({ id, unit }, scores = this.scores()) {
    return this.teams.map((team) => {
      const own = scores.filter((score) => score.activity === id && this.teamOf(score) === team);
      const sum = own.reduce((total, { value = 0 }) => total + value, 0);
      return { team, total: own.length ? formatValue(sum, unit) : "" };
    });
  }

  /** @param {string} activity */
  choose(activity) {
    this.chosen = activity;
    this.showMessage("");
  }

  /** @param {number} team */
  async score(team) {
    const { activity } = this;
    if (!activity) {
      return;
    }
    const total = this.totals(activity).find((other) => other.team.id === team)?.total;
    const hint = total ? t("say.leader.addsTo", { Activity: activity.name, Value: total }) : activity.name;
    const earlier = this.scores().flatMap((score) =>
      score.activity === activity.id ? (score.value ?? []) : [],
    );
    const named = this.teamFields(team);
    const given = await askValue({ title: () => this.teamName(named), hint }, activity.unit, earlier);
    if (given) {
      const score = { type: "score", activity: activity.id, ...named, ...given };
      this.showMessage(this.summary(this.write([score])));
    }
  }

  /** @param {shared.Draft[]} drafts @param {string} [undoStep] */
  saveCorrection(drafts, undoStep) {
    const score = subjectOf(this.entries(), this.write(drafts, undoStep));
    const now = this.entries().find(({ id }) => id === score.id) ?? score;
    this.showMessage(
      t(now.void ? "say.leader.removed" : "say.leader.corrected", { Score: this.summary(now) }),
    );
  }

  /** @param {Entry} score */
  corrections(score) {
    const title = () => this.describe(score);
    const { value = 0, note } = score;
    const unit = this.activityOf(score)?.unit ?? "number";
    const teams = this.teams.map((team) => ({ element: teamKey(team), value: team.id }));
    const activities = this.activities
      .filter((activity) => activity.unit === unit)
      .map(({ id, name }) => option(id, name, id));
    return [
      option("value", t("say.leader.fix.value"), async () => {
        const given = await typeValue({ title }, unit, { value, note });
        return given && [{ ...given, type: "fix", record: score.id }];
      }),
      option("team", t("say.leader.fix.team"), async () =>
        fix(score, {
          ...(score.addedAs && { addedAs: "" }),
          ...this.teamFields(await ask({ layout: "teams", title, choices: teams })),
        }),
      ),
      option("activity", t("say.leader.fix.activity"), async () =>
        fix(score, { activity: await ask({ layout: "options", title, choices: activities }) }),
      ),
    ];
  }

  /** @param {Entry} score */
  activityOf(score) {
    return this.snapshot.activities.find(({ id }) => id === score.activity);
  }

  /** @param {TeamFields} score */
  teamName(score) {
    return this.teamOf(score)?.name ?? score.addedAs ?? "?";
  }

  /** @param {Entry} score */
  summary(score) {
    const value = formatValue(score.value ?? 0, this.activityOf(score)?.unit ?? "number");
    return `${isolate(this.teamName(score))}: ${value}`;
  }

  /** @param {Entry} score */
  describe(score) {
    if (score.type === "activity") {
      return score.name ?? "";
    }
    return `${this.summary(score)} · ${isolate(this.activityOf(score)?.name ?? t("say.leader.activityGone"))}`;
  }

  /** @param {Entry} score */
  noteOn(score) {
    return score.note ?? "";
  }

  /**
   * @param {number} since
   * @param {OutboxItem[]} waiting
   */
  lostLine(since, waiting) {
    if (waiting.length === 0) {
      return t("say.leader.outOfRange", { Time: this.formatTime(since) });
    }
    const entries = super.entries();
    const names = [...new Set(waiting.map((item) => this.madeFor(item, entries)))].filter(Boolean);
    const listed = [...names.map(isolate).join(", ")];
    return t("say.leader.waitingSince", {
      Time: this.formatTime(waiting.reduce((first, { record }) => Math.min(first, record.at), Infinity)),
      Names: listed.slice(0, roomForNames).join("") + (listed.length > roomForNames ? "…" : ""),
    });
  }

  /**
   * Names the activity, or the game, that a waiting record was made for.
   * @param {OutboxItem} item
   * @param {shared.Entry[]} entries
   * @returns {string}
   */
  madeFor({ game, record }, entries) {
    if (game !== this.log.game) {
      return this.station.storage.list(`notebook:${game}:`)[0]?.game.name ?? "";
    }
    /** @type {Entry} */
    const subject = subjectOf(entries, record);
    return subject.name ?? this.activityOf(subject)?.name ?? t("say.leader.activityGone");
  }

  /** @param {string} message */
  showMessage(message) {
    this.message = message;
    this.station.changed();
    fadeIn(find("#given"));
  }

  draw() {
    const { activity, activities, snapshot } = this;
    const scores = this.scores();
    const title = activity?.name ?? snapshot.game.name;
    setText(fitName(find("#title"), title), title);
    setText(find("#leader"), snapshot.leader);
    find("#activities").hidden = activity !== undefined;
    find("#teams").hidden = find("#all-activities").hidden = !activity;
    find("#undo").toggleAttribute("disabled", this.undoable().length === 0);

    const totals = activity ? this.totals(activity, scores) : [];
    const left = totals.filter(({ total }) => !total).length;
    const step = activity ? "chooseTeam" : activities.length ? "chooseActivity" : "noActivities";
    const progress = left ? t("say.leader.left", { Count: left }) : t("say.leader.allScored");
    setText(find("#given"), this.message || t(`say.leader.${step}`));
    setText(find("#progress"), snapshot.state === "ended" ? t("say.leader.ended") : activity ? progress : "");

    drawList(find("#teams"), totals, ({ team, total }) => {
      const element = teamKey(team, total ? `✓ ${total}` : "");
      element.classList.toggle("scored", total !== "");
      return element;
    });
    const lines = (activity ? [] : activities).map((listed) => {
      const done = this.totals(listed, scores).filter(({ total }) => total).length;
      return { ...listed, note: done ? t("say.leader.done", { Done: done, All: this.teams.length }) : "" };
    });
    drawList(find("#activities"), lines, ({ id, name, note }) => {
      const element = cloneTemplate("activity", { name, note });
      element.dataset.activity = id;
      return element;
    });
  }
}

const page = openStation(PointsPage, { standInFields: { score: "leader" } });

onTap("#activities button", ({ activity = "" }) => page().choose(activity));
onTap("#all-activities", () => page().choose(""));
onTap("#teams button", ({ team }) => page().score(Number(team)));
onTap("#undo", () => page().undo());
