// A seat at the table. The server knows the legal moves and draws the page; this sends the taps.
// A shared device holds every seat's key, and is only ever connected to one seat.

import { CampTime } from "../camp-time.js";
import { find, onTap } from "../dom.js";
import { swapRegions } from "../page/regions.js";
import { keepAwake } from "../secure-context.js";
import { LiveConnection, pause, randomId, request } from "../server.js";
import { chooseLanguage, deviceId, takeCredentials } from "../station/credentials.js";
import { ignoreDoubleTaps } from "../taps.js";

/** @import { Credentials } from "../station/credentials.js" */

/**
 * @typedef {object} Snapshot
 * @property {{id: string, next?: string}} game
 * @property {number} team
 * @property {number} step
 * @property {number} player
 * @property {string} own
 * @property {string} cover
 * @property {string} open
 */

class Seat {
  time = new CampTime(true);
  device = deviceId();
  /** Whose hand may be shown on a shared device, or 0. They can ask before their seat has answered. */
  uncovered = 0;
  /** @type {Snapshot | undefined} */
  snapshot;
  /** @type {LiveConnection | undefined} */
  live;

  /** @param {Credentials} credentials */
  constructor(credentials) {
    this.credentials = credentials;
    this.key = credentials.key;
    this.keys = credentials.shared?.split(",");
  }

  async run() {
    for (;;) {
      const { key, credentials } = this;
      const body = {
        ...this.time.estimate(),
        standIn: credentials.as && { game: credentials.game, as: credentials.as },
      };
      const answer = await request("/api/join", { key, body });
      find("#lost").hidden = answer.status !== 0 && answer.status < 500;
      find("#replaced").hidden = answer.status < 400 || answer.status >= 500;
      if (answer.status !== 200) {
        await pause(1500);
        continue;
      }
      const [page] = answer.body.page.split("#");
      if (page !== location.pathname) {
        location.replace(`${page}#${new URLSearchParams(Object.entries(credentials))}`);
        return;
      }
      this.show(answer.body.notebook);
      if (key === this.key) {
        await this.follow(answer.body.notebook.game.id);
      }
    }
  }

  /** @param {string} game */
  async follow(game) {
    const { key, credentials, time, device } = this;
    const query = `page=station&lang=${document.documentElement.lang}${credentials.as ? `&as=${credentials.as}` : ""}`;
    this.live = new LiveConnection(`/api/games/${game}/live?${query}`, key, {
      time,
      report: () => ({ device, game, stored: true }),
      onMessage: (snapshot) => {
        this.show(snapshot);
        if (key !== this.key || (snapshot.game.next && !credentials.as)) {
          this.live?.close();
        }
      },
    });
    await this.live.closed;
    await pause(key === this.key ? 500 : 0);
  }

  /** @param {Snapshot} snapshot */
  show(snapshot) {
    const movedOn = snapshot.step !== this.snapshot?.step || snapshot.team !== this.snapshot.team;
    this.snapshot = snapshot;
    if (snapshot.player !== this.uncovered) {
      this.uncovered = 0;
    }
    this.key = this.keys?.[snapshot.player - 1] ?? this.key;
    const covered = this.keys && this.uncovered !== snapshot.team;
    const phase = () => document.querySelector("[data-phase]")?.getAttribute("data-phase");
    const before = phase();
    swapRegions({ own: covered ? snapshot.cover : snapshot.own, open: snapshot.open });
    if (movedOn) {
      document.body.classList.remove("sending");
    }
    if (phase() !== before && document.querySelector(".mine, .cover")) {
      scrollTo(0, 0);
    }
  }

  uncover() {
    if (this.snapshot) {
      this.uncovered = this.snapshot.player;
      this.show(this.snapshot);
    }
  }

  /**
   * Sends until the server has stored or refused the move. The step keeps a late one out of the next phase.
   * @param {object} move
   */
  async send(move) {
    const { snapshot, key, device } = this;
    if (!snapshot || document.body.classList.contains("sending")) {
      return;
    }
    // A button under a finger is not redrawn, so it may be left over from an earlier step.
    if (!document.querySelector(`[data-step="${snapshot.step}"]`)) {
      return;
    }
    document.body.classList.add("sending");
    const body = { records: [{ ...move, id: randomId(), team: snapshot.team, step: snapshot.step }] };
    let answer = await request(`/api/games/${snapshot.game.id}/records`, { key, device, body });
    while (answer.status === 0 || answer.status >= 500) {
      find("#lost").hidden = false;
      await pause(1000);
      answer = await request(`/api/games/${snapshot.game.id}/records`, { key, device, body });
    }
    const refused = answer.status !== 200 || answer.body.results[0].error !== undefined;
    find("#lost").hidden = true;
    find("#refused").hidden = !refused;
    if (refused) {
      document.body.classList.remove("sending");
    }
  }
}

const credentials = takeCredentials();
if (credentials) {
  const seat = new Seat(credentials);
  onTap("[data-move]", ({ move = "" }) => {
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
    seat.send(JSON.parse(move));
  });
  onTap("[data-opens]", ({ opens = "" }) =>
    /** @type {HTMLDialogElement | null} */ (document.getElementById(opens))?.showModal(),
  );
  onTap("#uncover", () => seat.uncover());
  onTap("[data-language]", ({ language = "" }) => {
    chooseLanguage(language);
    seat.live?.close();
  });
  addEventListener("hashchange", () => location.reload());
  ignoreDoubleTaps();
  keepAwake();
  seat.run();
} else {
  location.replace("/join");
}
