// Makes and draws a runner's codes. With its two libraries this module is a bundle of its own, which a station's
// page loads once the page is usable.

/** @import { Entry } from "../types.js" */
/** @import { RunnerKey } from "./seal.js" */

import { generate } from "lean-qr/nano";
import { pack } from "./pack.js";
import { seal, sealedLength } from "./seal.js";

const longestLink = 1000;
/** Stands for a code's number and the count of codes until they are known, and takes no less room. */
const manyParts = 4095;

/** @typedef {ReturnType<typeof toSend>} Sent */

/**
 * @typedef {object} CodeSet
 * @property {string} address of the delivery page
 * @property {RunnerKey} key
 * @property {string} game that the phone shows
 * @property {string} station that the phone shows
 * @property {string} device
 * @property {string} epoch
 * @property {number} made
 * @property {number} [doubtedSince] given if the phone's stamps since then are early by an unknown amount
 * @property {boolean} [elsewhere] more records may wait at an old address of the server
 * @property {{game: string, record: Entry}[]} waiting
 */

/**
 * Shares the waiting records among links. The last link is always of the game that the phone shows, even with no
 * record in it.
 * @param {CodeSet} codeSet
 * @returns {{links: string[], leftOut: number}} with the number of records that are too long for any code
 */
export function makeLinks({ address, key, waiting, doubtedSince, elsewhere, ...heading }) {
  const games = new Set(waiting.map((item) => item.game).filter((game) => game !== heading.game));
  let leftOut = 0;
  const codes = [...games, heading.game].flatMap((game) => {
    const records = waiting
      .filter((item) => item.game === game)
      .map(({ record }) => toSend(record, doubtedSince));
    const shared = groupRecords(records, (some) => {
      const { length } = pack({ ...heading, game, part: manyParts, parts: manyParts }, some);
      return `${address}#`.length + sealedLength(length) <= longestLink;
    });
    leftOut += shared.leftOut;
    return shared.groups.map((group) => ({ game, group }));
  });
  const parts = leftOut > 0 || elsewhere || doubtedSince !== undefined ? 0 : codes.length;
  const links = codes.map(
    ({ game, group }, part) => `${address}#${seal(key, pack({ ...heading, game, part, parts }, group))}`,
  );
  return { links, leftOut };
}

/**
 * A span that begins with the doubt goes without its stamp, so that the server ends the span when the record
 * arrives.
 * @param {Entry} record
 * @param {number | undefined} doubtedSince
 */
function toSend(record, doubtedSince) {
  const endUnknown = doubtedSince !== undefined && record.earliest === doubtedSince;
  return { ...record, at: endUnknown ? undefined : record.at, sender: undefined, device: undefined };
}

/**
 * Fills groups in order. In each group, a record follows all the records that it names, directly or not.
 * @param {Sent[]} records
 * @param {(records: Sent[]) => boolean} fits
 */
function groupRecords(records, fits) {
  /** @type {Map<unknown, Sent>} */
  const byId = new Map(records.map((record) => [record.id, record]));
  /** @type {(record: Sent, seen: Set<Sent>) => Sent[]} */
  const withNamed = (record, seen) => {
    if (seen.has(record)) {
      return [];
    }
    seen.add(record);
    const named = Object.values(record).flatMap((value) => byId.get(value) ?? []);
    return [...named.flatMap((other) => withNamed(other, seen)), record];
  };

  /** @type {Sent[][]} */
  const groups = [[]];
  let leftOut = 0;
  for (const record of records) {
    const last = groups[groups.length - 1];
    const added = withNamed(record, new Set(last));
    const alone = withNamed(record, new Set());
    if (fits([...last, ...added])) {
      last.push(...added);
    } else if (fits(alone)) {
      groups.push(alone);
    } else {
      leftOut++;
    }
  }
  return { groups, leftOut };
}

/**
 * Draws a link at one pixel to a module, with the quiet zone.
 * @param {string} link
 * @param {HTMLCanvasElement} canvas
 */
export function drawCode(link, canvas) {
  generate(link).toCanvas(canvas, { on: [0, 0, 0], off: [255, 255, 255], pad: 4 });
}
