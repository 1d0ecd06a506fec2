// A station's page at work: a tap is stored on the phone and shown at once, and the link sends it
// when it can.

/** @import { Draft, Notebook } from "../types.js" */
/** @import { Pass } from "./pass.js" */

import { CampTime } from "../camptime.js";
import { randomId } from "../server.js";
import { Journal } from "./journal.js";
import { Link } from "./link.js";
import { Storage } from "./storage.js";

export class Station {
  storage = new Storage();
  time = new CampTime(true);
  link = new Link(this);
  device = "";
  /** The page has no notebook until its first contact. @type {Journal | undefined} */
  journal;
  onChange = () => {};

  /** @param {Pass} pass */
  constructor(pass) {
    this.pass = pass;
    this.passKey = `pass:${[pass.key, pass.game, pass.as].join(":")}`;
  }

  async start() {
    await this.storage.open();
    this.time.keepIn(this.storage);
    this.storage.onChange = () => this.changed();
    this.device = this.storage.get("device") ?? randomId();
    this.storage.set("device", this.device);

    const last = this.storage.get(this.passKey);
    const journal = last && new Journal(this.storage, last.game, last.station);
    this.journal = journal?.notebook ? journal : undefined;
    this.changed();
    this.link.run();
  }

  changed() {
    this.onChange();
  }

  /**
   * @param {Notebook} notebook
   * @param {boolean} afterGap
   */
  receive(notebook, afterGap) {
    if (this.journal?.game !== notebook.game.id) {
      this.journal = new Journal(this.storage, notebook.game.id, notebook.station);
      this.journal.prune();
      this.storage.set(this.passKey, { game: notebook.game.id, station: notebook.station });
    }
    this.journal.absorb(notebook, afterGap);
    this.changed();
  }

  /**
   * Stores the records of one step. They share the start of their ids, so that Undo takes them back
   * together. A draft without a stamp happened now.
   * @param {Journal} journal of the game in which the step began
   * @param {Draft[]} drafts
   */
  write(journal, drafts, step = randomId()) {
    const sender = this.pass.as ? "organiser" : journal.station;
    const at = this.time.stamp();
    const records = drafts.map((draft, index) => ({
      at,
      ...draft,
      id: `${step}-${index}`,
      sender,
      device: this.device,
    }));
    journal.add(records);
    // The record is safe on the phone, so the answer goes on the screen first.
    requestAnimationFrame(() => setTimeout(() => this.link.send()));
    return records;
  }
}
