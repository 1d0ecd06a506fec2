// Opens a leader's points page, and connects its controls.

/** @import { Round } from "./round.js" */

import { onTap } from "../dom.js";
import { openStation } from "../station/open-station.js";
import { LeaderPage } from "./leader-page.js";
import { askForEarlierDay, showTable } from "./list.js";
import { enterByHand, start } from "./race.js";
import { search } from "./screen.js";

const types = ["activity", "score", "placing", "depart", "arrive"];
const page = openStation(LeaderPage, {
  standInFields: Object.fromEntries(types.map((type) => [type, "leader"])),
});

/** @param {(page: LeaderPage, round: Round) => unknown} action */
const inRound = (action) => () => {
  const { round } = page();
  round && action(page(), round);
};

onTap("#activities button", ({ activity }) => page().show(page().day, activity));
onTap("#all-activities, #today", () => page().back());
onTap("#earlier", async () => {
  const day = await askForEarlierDay(page().camp);
  day && page().show(day);
});
onTap("#table", () => showTable(page()));
onTap("#new-contest", () => page().newContest());
onTap("#teams button", ({ team, child }) => page().tap({ team: Number(team), child: Number(child) }));
onTap("#start", inRound(start));
onTap("#by-hand", inRound(enterByHand));
onTap("#undo", () => page().undo());
search.addEventListener("input", () => page().station.changed());
