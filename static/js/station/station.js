// A station's page at work: a tap is stored on the phone and shown at once, and Sync sends it
// when it can.

/** @import { Draft, Entry, Snapshot } from "../types.js" */
/** @import { RecordRules } from "./corrections.js" */
/** @import { Credentials } from "./credentials.js" */

import { CampTime } from "../camp-time.js";
import { painted } from "../dom.js";
import { randomId } from "../server.js";
import { Destinations, pageKind, pageRole, roleOf } from "./destinations.js";
import { LocalLog } from "./local-log.js";
import { notePreviousGame } from "./previous-game.js";
import { Storage } from "./storage.js";
import { Sync } from "./sync.js";

export class Station {
  storage = new Storage();
  time = new CampTime(true);
  sync = new Sync(this);
  destinations = new Destinations(this);
  device = "";
  /** The page has no snapshot until its first contact. @type {LocalLog | undefined} */
  log;
  onChange = () => {};
  /** Gets the server's answer to a join, before the page is drawn from it. @type {(answer: any) => void} */
  onJoin = () => {};
  /** What each report says of the phone itself. @type {() => {elsewhere?: boolean}} */
  describePhone = () => ({});

  /**
   * @param {Credentials} credentials
   * @param {RecordRules} rules
   */
  constructor(credentials, rules) {
    this.rules = rules;
    this.credentials = credentials;
  }

  /**
   * The storage key that says which game the page of a role last had.
   * @param {string} role
   */
  #currentGameKey(role) {
    const { key, game = role, as = "" } = this.credentials;
    return `pass:${key}:${game}:${as}`;
  }

  async start() {
    await this.storage.open();
    this.time.persistIn(this.storage);
    this.storage.onChange = () => this.changed();
    this.device = this.storage.get("device") ?? randomId();
    this.storage.set("device", this.device);
    this.storage.set(`rules:${pageKind}`, this.rules);

    // The first release had one page for each key, and stored its game without a role.
    const last =
      this.storage.get(this.#currentGameKey(pageRole)) ?? this.storage.get(this.#currentGameKey(""));
    const log = last && new LocalLog(this.storage, last.game, last.station);
    this.log = log?.snapshot ? log : undefined;
    this.destinations.load();
    this.changed();
    this.sync.run();
  }

  changed() {
    this.onChange();
  }

  /**
   * Takes a snapshot for this page, or stores another page's snapshot ahead.
   * @param {Snapshot} snapshot
   * @param {boolean} reconnected
   */
  receive(snapshot, reconnected) {
    new LocalLog(this.storage, snapshot.game.id, snapshot.station).mergeSnapshot(snapshot, reconnected);
    this.changed();
  }

  /**
   * Turns this page to a station of its role, whose snapshot is stored.
   * @param {{game: string, station: string}} place
   */
  show({ game, station }) {
    if (this.log?.holds({ game, station })) {
      return;
    }
    this.noteWhatWaitsBefore({ game, station });
    this.storage.set(this.#currentGameKey(pageRole), { game, station });
    this.log = new LocalLog(this.storage, game, station);
    this.log.prune(this.destinations.ready);
    this.sync.rejoin();
    this.changed();
  }

  /**
   * What waits for the game that a role's page last had may have been meant for the game that the page goes to
   * next.
   * @param {{game: string, station: string} | undefined} next
   */
  noteWhatWaitsBefore(next) {
    if (next) {
      const last = this.storage.get(this.#currentGameKey(roleOf(next.station)));
      notePreviousGame(new LocalLog(this.storage, next.game, next.station), last);
    }
  }

  /**
   * Stores the records of one step. The records share the start of their ids, so that Undo takes them back
   * together. A draft without a stamp happened now.
   * @param {LocalLog} log of the game in which the step began
   * @param {Draft[]} drafts
   * @returns {Entry[]}
   */
  write(log, drafts, step = randomId()) {
    const sender = this.credentials.as ? "organiser" : log.station;
    // Once the records are safe on the phone, the answer goes on the screen before they are copied or sent.
    const shown = painted();
    const at = this.storage.copyLater(shown, () => this.time.stamp());
    const earliest = this.time.doubtedSince;
    const records = drafts.map((draft, index) => ({
      at,
      ...(earliest && !draft.at && this.rules.spanTypes?.includes(draft.type) ? { earliest } : {}),
      ...draft,
      id: `${step}-${index}`,
      sender,
      device: this.device,
    }));
    this.storage.copyLater(shown, () => log.add(records));
    shown.then(() => this.sync.send());
    return records;
  }
}
