// A station's page at work: a tap is stored on the phone and shown at once, and Sync sends it
// when it can.

/** @import { Draft, Entry, Snapshot } from "../types.js" */
/** @import { RecordRules } from "./corrections.js" */
/** @import { Credentials } from "./credentials.js" */

import { CampTime } from "../camp-time.js";
import { randomId } from "../server.js";
import { LocalLog } from "./local-log.js";
import { Storage } from "./storage.js";
import { Sync } from "./sync.js";

export class Station {
  storage = new Storage();
  time = new CampTime(true);
  sync = new Sync(this);
  device = "";
  /** The page has no snapshot until its first contact. @type {LocalLog | undefined} */
  log;
  onChange = () => {};

  /**
   * @param {Credentials} credentials
   * @param {RecordRules} rules
   */
  constructor(credentials, rules) {
    this.rules = rules;
    this.credentials = credentials;
    this.currentGameKey = `pass:${[credentials.key, credentials.game, credentials.as].join(":")}`;
  }

  async start() {
    await this.storage.open();
    this.time.persistIn(this.storage);
    this.storage.onChange = () => this.changed();
    this.device = this.storage.get("device") ?? randomId();
    this.storage.set("device", this.device);

    const last = this.storage.get(this.currentGameKey);
    const log = last && new LocalLog(this, last.game, last.station);
    this.log = log?.snapshot ? log : undefined;
    this.changed();
    this.sync.run();
  }

  changed() {
    this.onChange();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} reconnected
   */
  receive(snapshot, reconnected) {
    if (this.log?.game !== snapshot.game.id) {
      this.log = new LocalLog(this, snapshot.game.id, snapshot.station);
      this.log.prune();
      this.storage.set(this.currentGameKey, { game: snapshot.game.id, station: snapshot.station });
    }
    this.log.mergeSnapshot(snapshot, reconnected);
    this.changed();
  }

  /**
   * Stores the records of one step. They share the start of their ids, so that Undo takes them back
   * together. A draft without a stamp happened now.
   * @param {LocalLog} log of the game in which the step began
   * @param {Draft[]} drafts
   * @returns {Entry[]}
   */
  write(log, drafts, step = randomId()) {
    const sender = this.credentials.as ? "organiser" : log.station;
    const at = this.time.stamp();
    const records = drafts.map((draft, index) => ({
      at,
      ...draft,
      id: `${step}-${index}`,
      sender,
      device: this.device,
    }));
    log.add(records);
    // The record is safe on the phone, so the answer goes on the screen first.
    requestAnimationFrame(() => setTimeout(() => this.sync.send()));
    return records;
  }
}
