// What a base leader enters: a new card, a guess or reveal, and the closing count.

/** @import { BasePage } from "./base-page.js" */

import { copy, find } from "../dom.js";
import { say } from "../messages.js";
import { ask, option } from "../station/sheet.js";
import { payoutOf, placeOf } from "./ground.js";
import { askColour, askNumber, colourName, teamChoices, teamName } from "./pieces.js";

/**
 * @param {BasePage} page
 * @param {string} [chosen] the colour, for the next card of a handful
 * @returns {Promise<void>}
 */
export async function enterCard(page, chosen) {
  const { settings } = page.notebook;
  const colour = chosen ?? (await askColour(settings, () => say("say.base.whichColour")));
  if (colour === undefined) {
    return;
  }
  const title = () => say("say.base.whichNumber", { Colour: colourName(colour) });
  const number = await askNumber(settings.maxNumber, title, say("say.base.turnAway"));
  if (number === undefined) {
    return;
  }
  if (page.base.row.some((slot) => slot.colour === colour && slot.number === number)) {
    const choices = [
      option("again", say("say.base.twice.again"), false),
      option("add", say("say.base.twice.add"), true),
    ];
    const add = await ask({ layout: "options", title: () => say("say.base.twice.title"), choices });
    if (!add) {
      return add === false ? enterCard(page) : undefined;
    }
  }
  const { id } = page.write([{ type: "card", team: page.notebook.team, colour, number }]);
  page.answer({
    kind: "card",
    title: placeOf(page.base, id),
    lines: [say("say.base.becomes", { Card: page.base.positionOf(id), Colour: colourName(colour) })],
    cards: [id],
  });
}

/**
 * The attempt belongs to the card that was tapped, wherever that has moved to by the last tap.
 * @param {BasePage} page
 * @param {string} card
 */
export async function enterAttempt(page, card) {
  const { notebook } = page;
  const position = () => ({ Card: page.base.positionOf(card) });
  if (page.base.row.find((slot) => slot.id === card)?.turned) {
    page.answer({
      kind: "note",
      title: say("say.base.alreadyTurned", position()),
      lines: [say("say.base.keepToken")],
    });
    return;
  }
  const choices = [...teamChoices(notebook), { element: copy("reveal"), value: 0 }];
  const by = await ask({ layout: "teams", title: () => say("say.base.whoGuesses", position()), choices });
  if (by === 0) {
    showVerdict(page, page.write([{ type: "reveal", team: notebook.team, card, ...page.base.judge(card) }]));
    return;
  }
  const title = () => say("say.base.whatSaid", { ...position(), Team: teamName(notebook, by) });
  const number = by && (await askNumber(notebook.settings.maxNumber, title));
  if (number !== undefined) {
    const verdict = page.base.judge(card, number);
    showVerdict(page, page.write([{ type: "guess", team: notebook.team, by, card, number, ...verdict }]));
  }
}

/**
 * @param {BasePage} page
 * @param {import("../types.js").Entry} attempt
 */
function showVerdict(page, attempt) {
  const turn = attempt.hit ? [say("say.base.turn", { Card: page.base.positionOf(attempt.card) })] : [];
  page.answer({
    kind: attempt.hit ? "hit" : "miss",
    title: say(attempt.hit ? "say.base.hit" : "say.base.miss"),
    lines: [...turn, payoutOf(page.notebook, attempt)],
    hint: say("say.base.takeToken"),
    cards: [attempt.card ?? ""],
    attempt: attempt.id,
  });
  navigator.vibrate?.(attempt.hit ? [80, 60, 80] : 40);
}

/**
 * The sheet covers the expected figure, so that the leader really counts.
 * @param {BasePage} page
 */
export async function enterCount(page) {
  const form = copy("count");
  const choices = [{ element: form, value: true }];
  const hint = say("say.base.count.hint");
  if (!(await ask({ layout: "count", title: () => say("say.base.count.title"), choices, hint }))) {
    return;
  }
  const unrevealed = /** @type {HTMLInputElement} */ (find("input", form)).valueAsNumber;
  page.write([{ type: "count", team: page.notebook.team, unrevealed }]);
  if (unrevealed === page.base.unrevealed) {
    page.answer({
      kind: "closed",
      title: say("say.base.count.agrees"),
      lines: [say("say.base.count.walkBack")],
    });
    return;
  }
  page.answer({
    kind: "differs",
    title: say("say.base.count.differs", { Counted: unrevealed, Expected: page.base.unrevealed }),
    lines: [say("say.base.count.compare")],
    hint: say("say.base.count.walkBack"),
  });
}
