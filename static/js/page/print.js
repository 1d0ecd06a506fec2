// The Print button of a sheet or of the manual, and the day of play on a sheet whose game has not stored the day yet.

import { findAll, onTap, setText } from "../dom.js";
import { closeWhenShared } from "../shared-device.js";
import { askDayOfPlay } from "./day.js";

closeWhenShared();
onTap("#print", () => print());

async function fillInDay() {
  const places = findAll("[data-day-of]");
  const game = places[0]?.dataset.dayOf;
  const answer = game && (await askDayOfPlay(game));
  if (answer) {
    for (const place of places) {
      setText(place, answer.day);
    }
  }
}

fillInDay();
