// A seat at the table. The server knows the legal moves and draws the page; this sends the taps.
// A shared device holds every seat's key, and is only ever connected to one seat.

import { CampTime } from "../camptime.js";
import { find, onTap } from "../dom.js";
import { keepAwake } from "../install.js";
import { swapRegions } from "../page/regions.js";
import { Live, pause, randomId, request } from "../server.js";
import { chooseLanguage, deviceId, takePass } from "../station/pass.js";
import { ignoreDoubleTaps } from "../taps.js";

/** @import { Pass } from "../station/pass.js" */

/**
 * @typedef {object} Notebook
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
  /** @type {Notebook | undefined} */
  notebook;
  /** @type {Live | undefined} */
  live;

  /** @param {Pass} pass */
  constructor(pass) {
    this.pass = pass;
    this.key = pass.key;
    this.keys = pass.shared?.split(",");
  }

  async run() {
    for (;;) {
      const { key, pass } = this;
      const body = { ...this.time.reckoning(), standIn: pass.as && { game: pass.game, as: pass.as } };
      const answer = await request("/api/join", { key, body });
      find("#lost").hidden = answer.status !== 0 && answer.status < 500;
      find("#replaced").hidden = answer.status < 400 || answer.status >= 500;
      if (answer.status !== 200) {
        await pause(1500);
        continue;
      }
      const [page] = answer.body.page.split("#");
      if (page !== location.pathname) {
        location.replace(`${page}#${new URLSearchParams(Object.entries(pass))}`);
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
    const { key, pass, time, device } = this;
    const query = `page=station&lang=${document.documentElement.lang}${pass.as ? `&as=${pass.as}` : ""}`;
    this.live = new Live(`/api/games/${game}/live?${query}`, key, {
      time,
      report: () => ({ device, game, stored: true }),
      onMessage: (notebook) => {
        this.show(notebook);
        if (key !== this.key || (notebook.game.next && !pass.as)) {
          this.live?.close();
        }
      },
    });
    await this.live.closed;
    await pause(key === this.key ? 500 : 0);
  }

  /** @param {Notebook} notebook */
  show(notebook) {
    const movedOn = notebook.step !== this.notebook?.step || notebook.team !== this.notebook.team;
    this.notebook = notebook;
    if (notebook.player !== this.uncovered) {
      this.uncovered = 0;
    }
    this.key = this.keys?.[notebook.player - 1] ?? this.key;
    const covered = this.keys && this.uncovered !== notebook.team;
    const phase = () => document.querySelector("[data-phase]")?.getAttribute("data-phase");
    const before = phase();
    swapRegions({ own: covered ? notebook.cover : notebook.own, open: notebook.open });
    if (movedOn) {
      document.body.classList.remove("sending");
    }
    if (phase() !== before && document.querySelector(".mine, .cover")) {
      scrollTo(0, 0);
    }
  }

  uncover() {
    if (this.notebook) {
      this.uncovered = this.notebook.player;
      this.show(this.notebook);
    }
  }

  /**
   * Sends until the server has judged the move. The step keeps a late one out of the next phase.
   * @param {object} move
   */
  async send(move) {
    const { notebook, key, device } = this;
    if (!notebook || document.body.classList.contains("sending")) {
      return;
    }
    // A button under a finger is not redrawn, so it may be left over from an earlier step.
    if (!document.querySelector(`[data-step="${notebook.step}"]`)) {
      return;
    }
    document.body.classList.add("sending");
    const body = { records: [{ ...move, id: randomId(), team: notebook.team, step: notebook.step }] };
    let answer = await request(`/api/games/${notebook.game.id}/records`, { key, device, body });
    while (answer.status === 0 || answer.status >= 500) {
      find("#lost").hidden = false;
      await pause(1000);
      answer = await request(`/api/games/${notebook.game.id}/records`, { key, device, body });
    }
    const refused = answer.status !== 200 || answer.body.results[0].error !== undefined;
    find("#lost").hidden = true;
    find("#refused").hidden = !refused;
    if (refused) {
      document.body.classList.remove("sending");
    }
  }
}

const pass = takePass();
if (pass) {
  const seat = new Seat(pass);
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
