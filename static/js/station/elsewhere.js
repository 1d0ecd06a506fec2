// What a page knows and does when its key has also been used at another address of the server.

/** @import { OtherAddresses, OtherPage, OwnAddress } from "./hand-over.js" */
/** @import { Station } from "./station.js" */

import { cloneTemplate } from "../dom.js";
import { t } from "../messages.js";
import { randomId } from "../server.js";
import { ask, option } from "./dialog.js";
import { handOver, originOf, requestFor, thisPage, unfetched } from "./hand-over.js";
import { keyNameOf } from "./local-log.js";

export class Elsewhere {
  leaving = false;

  /** @param {Station} station */
  constructor(station) {
    this.station = station;
    this.storage = station.storage;
    this.ownName = `address:${station.credentials.key}`;
    this.othersName = `elsewhere:${station.credentials.key}`;
  }

  /** @returns {OwnAddress} */
  get #own() {
    if (!this.storage.get(this.ownName)) {
      this.storage.set(this.ownName, { secret: randomId() + randomId() + randomId(), handedOver: 0 });
    }
    return this.storage.get(this.ownName);
  }

  /** @returns {OtherAddresses} */
  get #others() {
    return this.storage.get(this.othersName) ?? { listed: [], fetched: {}, dismissed: [], tries: 0 };
  }

  /** @param {Partial<OtherAddresses>} change */
  #update(change) {
    return this.storage.set(this.othersName, { ...this.#others, ...change });
  }

  /** Whether records may wait at another address. */
  get mayHaveRecords() {
    return unfetched(this.#others).length > 0;
  }

  /** Whether the leader has tried to fetch the records, and come back without. */
  get failed() {
    return this.#others.tries > 0;
  }

  /** The organiser, standing in, works at the server's side, and a shared device must keep no trace of their key. */
  report() {
    if (this.station.credentials.as) {
      return {};
    }
    const { secret, handedOver } = this.#own;
    const fetched = Object.values(this.#others.fetched).map((other) => [other.device, other.handedOver]);
    return {
      page: thisPage(),
      secret,
      handedOver,
      fetched: Object.fromEntries(fetched),
      elsewhere: this.mayHaveRecords,
    };
  }

  /** @param {{elsewhere?: OtherPage[], notebook: any}} answer to a join */
  noteJoin({ elsewhere: listed = [], notebook }) {
    if (this.station.credentials.as) {
      return;
    }
    const keyName = keyNameOf(notebook);
    if (this.#own.keyName !== keyName || this.#own.movedTo) {
      this.storage.set(this.ownName, { ...this.#own, keyName, movedTo: undefined });
    }
    if (JSON.stringify(listed) !== JSON.stringify(this.#others.listed)) {
      this.#update({ listed });
    }
  }

  /** An old code or an old tab must not gather records that the new address would never hear of. */
  followIfMoved() {
    const to = this.storage.get(this.ownName)?.movedTo;
    if (to && !this.leaving && ["lost", "replaced"].includes(this.station.sync.state)) {
      this.leaving = true;
      handOver(this.storage, this.ownName, to);
    }
  }

  /**
   * Fetches the records, or asks what to do if fetching has failed.
   * @param {() => void} loadFile
   */
  async fetchOrAsk(loadFile) {
    const open = unfetched(this.#others);
    const reachable = open.filter(({ secret }) => secret);
    if (reachable.length > 0 && !this.failed) {
      await this.#fetch(reachable);
      return;
    }
    const dismissed = [...this.#others.dismissed, ...open.map(({ device }) => device)];
    const action = await ask({
      layout: "options",
      title: () => t("say.station.moved.title", { Address: new URL(open[0].page).host }),
      notes: [cloneTemplate("elsewhere")],
      choices: [
        ...(reachable.length > 0
          ? [option("fetch-again", t("say.station.moved.again"), () => this.#fetch(reachable))]
          : []),
        option("load", t("say.station.file.load"), loadFile),
        option("other-phone", t("say.station.moved.dismiss"), () => this.#update({ dismissed, tries: 0 })),
      ],
    });
    await action?.();
    this.station.changed();
  }

  /**
   * This phone's cache has only its own pages, so each try takes another page. Back returns from a page that does
   * not open.
   * @param {OtherPage[]} devices
   */
  async #fetch(devices) {
    const { tries } = this.#others;
    const alike = devices.filter(({ label }) => navigator.userAgent.includes(label));
    const pages = [...new Set([...alike, ...devices].map(({ page }) => page))];
    const page = pages[tries % pages.length];
    await this.#update({ tries: tries + 1, credentials: this.station.credentials });
    this.station.changed();
    const there = devices.filter((other) => originOf(other) === new URL(page).origin);
    location.assign(requestFor(page, there));
  }
}
