// A seat at the table. The server knows the legal moves and draws the page; this script sends the taps.
// A shared device holds every seat's key, and is only ever connected to one seat.

import { CampTime } from "../camp-time.js";
import { find, onTap } from "../dom.js";
import { keepAwake } from "../keep-awake.js";
import { swapRegions } from "../page/regions.js";
import { LiveConnection, pause, randomId, request } from "../server.js";
import { closeWhenShared, signOrganiserOut } from "../shared-device.js";
import { chooseLanguage, deviceId } from "../station/credentials.js";
import { ignoreDoubleTaps } from "../taps.js";
import { markedDiscards } from "./discards.js";
import { findCredentials, linkTo, remember } from "./remember.js";
import { closeSheets, showNoSeat, showRefusal } from "./screen.js";

/** @import { Credentials } from "../station/credentials.js" */
/** @import { NoSeat } from "./screen.js" */

/**
 * @typedef {object} Snapshot
 * @property {{id: string, next?: string, host?: string}} game
 * @property {number} team
 * @property {number} step
 * @property {number} seats
 * @property {number} player
 * @property {boolean} alone
 * @property {string} own
 * @property {string} cards
 * @property {string} cover
 * @property {string} open
 */

class Seat {
  time = new CampTime(true);
  device = deviceId();
  /** Whose hand may be shown on a shared device, or 0. A player can ask before their seat has answered. */
  uncovered = 0;
  /** The game for which the credentials were stored. */
  remembered = "";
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
      if (answer.status >= 400 && answer.status < 500) {
        showNoSeat(await this.whyRefused(answer.status));
      }
      if (answer.status !== 200) {
        await pause(1500);
        continue;
      }
      const [page] = answer.body.page.split("#");
      if (page !== location.pathname) {
        location.replace(linkTo(page, credentials));
        return;
      }
      this.show(answer.body.notebook);
      if (key === this.key) {
        await this.follow(answer.body.notebook.game.id);
      }
    }
  }

  /**
   * A game's keys are deleted with it, so the server takes them for wrong keys. A table goes without its evening
   * only in a new draw.
   * @param {number} status of the answer that refused the key
   * @returns {Promise<NoSeat>}
   */
  async whyRefused(status) {
    const { lastGame, lastHost } = this.credentials;
    const statusOf = async (/** @type {string | undefined} */ game) =>
      game && (await request(`/api/games/${game}/standings`)).status;
    if (status !== 404 && (await statusOf(lastGame)) !== 404) {
      return "replaced";
    }
    return (await statusOf(lastHost)) === 200 ? "redrawn" : "deleted";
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
    showNoSeat(this.keys && this.keys.length < snapshot.seats ? "joined" : undefined);
    if (snapshot.player !== this.uncovered) {
      this.uncovered = 0;
    }
    this.key = this.keys?.[snapshot.player - 1] ?? this.key;
    const covered = this.keys && !snapshot.alone && this.uncovered !== snapshot.team;
    const { own, cards, cover, open } = snapshot;
    swapRegions(covered ? { own: cover, cards: "", open } : { own, cards, open });
    if (movedOn) {
      document.body.classList.remove("sending");
    }
    if (snapshot.game.id !== this.remembered) {
      this.remembered = snapshot.game.id;
      this.credentials.lastGame = snapshot.game.id;
      this.credentials.lastHost = snapshot.game.host ?? "";
      remember(this.credentials);
      /** @type {HTMLAnchorElement} */ (find("#rules")).search = `game=${snapshot.game.id}`;
    }
  }

  uncover() {
    if (this.snapshot) {
      this.uncovered = this.snapshot.player;
      this.show(this.snapshot);
    }
  }

  /**
   * Sends until the server has stored or refused the moves. The step keeps a late move out of the next phase.
   * @param {object[]} moves
   */
  async send(moves) {
    const { snapshot, key, device } = this;
    if (!snapshot || document.body.classList.contains("sending")) {
      return;
    }
    // A button under a finger is not redrawn, so it may be left over from an earlier step.
    if (!document.querySelector(`[data-step="${snapshot.step}"]`)) {
      return;
    }
    document.body.classList.add("sending");
    const { team, step } = snapshot;
    const body = { records: moves.map((move, i) => ({ ...move, id: randomId(), team, step: step + i })) };
    let answer = await request(`/api/games/${snapshot.game.id}/records`, { key, device, body });
    while (answer.status === 0 || answer.status >= 500) {
      find("#lost").hidden = false;
      await pause(1000);
      answer = await request(`/api/games/${snapshot.game.id}/records`, { key, device, body });
    }
    const refused =
      answer.status !== 200 || answer.body.results.some((/** @type {any} */ { error }) => error);
    find("#lost").hidden = true;
    showRefusal(refused);
    if (refused) {
      document.body.classList.remove("sending");
    }
  }
}

/** The organiser may have signed in again in another tab, or before coming back here. */
function keepOrganiserOut() {
  signOrganiserOut();
  document.addEventListener("visibilitychange", () => document.hidden || signOrganiserOut());
  find("#signed-out").hidden = false;
}

/** @param {Credentials} credentials */
function start(credentials) {
  credentials.shared ? keepOrganiserOut() : closeWhenShared(credentials.since);
  remember(credentials);
  const seat = new Seat(credentials);
  onTap("[data-move]", ({ move = "" }) => {
    closeSheets();
    seat.send([...markedDiscards(), JSON.parse(move)]);
  });
  onTap("#uncover", () => seat.uncover());
  onTap("[data-language]", ({ language = "" }) => {
    chooseLanguage(language);
    seat.live?.close();
  });
  ignoreDoubleTaps();
  keepAwake();
  seat.run();
}

// Back, Forward or a new link may lead to another seat's key, and whoever taps them may not be this page's player.
// The page therefore starts afresh, and the copy that the browser keeps of it is blank.
addEventListener("popstate", () => location.reload());
addEventListener("pagehide", () => {
  document.body.hidden = true;
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
findCredentials().then((credentials) => (credentials ? start(credentials) : showNoSeat("unknown")));
