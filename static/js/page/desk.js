// The organiser's live pages. A button with data-records writes those records, stamped at the tap.

import { CampTime } from "../camp-time.js";
import { find } from "../dom.js";
import { pause, randomId, request } from "../server.js";
import { ignoreDoubleTaps } from "../taps.js";
import { askDayOfPlay } from "./day.js";
import { LivePage } from "./live-page.js";

const { key, game } = document.body.dataset;
const time = new CampTime(true);
new LivePage(time, key);
ignoreDoubleTaps();

let unsent = 0;
let queue = Promise.resolve();
let dayStored = false;

addEventListener("regions", async () => {
  if (!dayStored && game) {
    dayStored = (await askDayOfPlay(game))?.stored ?? false;
  }
});

addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.records) {
    /** @type {{type: string}[]} */
    const drafts = JSON.parse(button.dataset.records);
    if (askAboutHeldStep(drafts)) {
      return;
    }
    const records = drafts.map((draft) => ({
      id: randomId(),
      at: time.measured ? time.stamp() : null,
      ...draft,
    }));
    unsent++;
    queue = queue.then(() => send(records));
  }
  if (button?.id === "secrets") {
    button.setAttribute("aria-pressed", String(document.body.classList.toggle("shows-secrets")));
  }
});

/**
 * Play is not started, stopped or frozen while it is in doubt what time it is.
 * @param {{type: string}[]} drafts
 * @returns {boolean} whether the organiser has to answer first
 */
function askAboutHeldStep(drafts) {
  const question = document.querySelector('[data-alert="step"]');
  if (!(question instanceof HTMLElement)) {
    return false;
  }
  const clockRecords = JSON.parse(question.dataset.before ?? "[]");
  const asks = drafts.some(({ type }) => clockRecords.includes(type));
  if (asks) {
    document.body.classList.add("awaits-answer");
    question.focus();
  }
  return asks;
}

const onward = 'button[data-action="next"], button[data-action="finish"]';
const back = 'button[data-action="previous"]';

/** A presenter's clicker sends the same keys. @type {Record<string, string | undefined>} */
const steps = { ArrowRight: onward, PageDown: onward, " ": onward, ArrowLeft: back, PageUp: back };

addEventListener("keydown", (event) => {
  const step = steps[event.key];
  const button = step && document.querySelector(step);
  const pressesItself = event.key === " " && event.target instanceof HTMLButtonElement;
  if (button instanceof HTMLElement && !pressesItself && !event.repeat) {
    event.preventDefault();
    button.click();
  }
});

addEventListener("beforeunload", (event) => {
  if (unsent > 0) {
    event.preventDefault();
  }
});

/**
 * Sends until the server has stored or refused the records. Their ids make repeating harmless.
 * @param {object[]} records
 */
async function send(records) {
  const batchSize = 500;
  const batch = records.slice(0, batchSize);
  for (;;) {
    const { status, body } = await request(`/api/games/${game}/records`, { key, body: { records: batch } });
    if (status !== 0 && status < 500) {
      const error = body.error ?? body.results.find((/** @type {any} */ result) => result.error)?.error;
      find("#refused").hidden = !error;
      break;
    }
    find("#unsent").hidden = false;
    await pause(1000);
  }
  if (records.length > batchSize) {
    await send(records.slice(batchSize));
  } else if (--unsent === 0) {
    find("#unsent").hidden = true;
  }
}
