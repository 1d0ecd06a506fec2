// Carries a key's records from the server's old address to its new address. A browser keeps storage apart by
// address, in frames too, so the tab itself goes to the old station page in its cache and comes back with the
// records in the fragment.
//
// The key never travels, because another device may have the old address by now. Each page makes a secret, which
// the server tells only to the key's holder. The secret's first half asks for the records, and its second half
// signs them.

/** @import { Credentials } from "./credentials.js" */

import { LocalLog } from "./local-log.js";
import { Storage } from "./storage.js";

/**
 * @typedef {object} OwnAddress What a page keeps for each key that is used at its address.
 * @property {string} secret
 * @property {number} handedOver how often
 * @property {string} [keyName]
 * @property {string} [movedTo] the page that has fetched the records, until the server answers here again
 */

/** @typedef {{device: string, label: string, page: string, secret: string, handedOver: number}} OtherPage */

/**
 * @typedef {object} OtherAddresses What a page knows of the key's use at other addresses.
 * @property {OtherPage[]} listed by the server
 * @property {Record<string, OtherPage>} fetched by device
 * @property {string[]} dismissed the devices that are other phones
 * @property {number} tries to fetch, since the last try that worked
 * @property {Credentials} [credentials] of the page that went to fetch
 */

/** @typedef {{signature: string, items: [string, any][], next?: number, handedOver: number}} Parcel */

/** Characters of records in one address. Firefox takes a million. */
const largestParcel = 500000;

/** The names of all that a parcel may bring. */
const carried = /^(time$|rules:|slip:|notebook:|was-device:)/;

const requestIn = (/** @type {string} */ secret) => secret.slice(0, secret.length / 2);
const signatureIn = (/** @type {string} */ secret) => secret.slice(secret.length / 2);
const encode = (/** @type {unknown} */ value) => encodeURIComponent(JSON.stringify(value));

export const originOf = (/** @type {OtherPage} */ { page }) => new URL(page).origin;

export const thisPage = () => location.origin + location.pathname;

/** @param {OtherAddresses} others */
export const unfetched = ({ listed, fetched, dismissed }) =>
  listed.filter(
    ({ device, handedOver }) =>
      !dismissed.includes(device) && handedOver >= (fetched[device]?.handedOver ?? 0),
  );

/**
 * The address that asks a page for its records.
 * @param {string} page
 * @param {OtherPage[]} devices any of which may be this phone
 */
export function requestFor(page, devices, from = 0) {
  const requests = devices.map(({ secret }) => requestIn(secret));
  return `${page}#hand-over=${encode({ requests, to: thisPage(), from })}`;
}

/**
 * Does what the fragment asks, if it is part of a hand-over.
 * @returns {Promise<boolean> | undefined} whether the station is then to start here
 */
export function takePartInHandOver() {
  const [, step, content] = /^#(hand-over|handed)=(.*)/.exec(location.hash) ?? [];
  if (!step) {
    return undefined;
  }
  history.replaceState(null, "", location.pathname);
  const storage = new Storage();
  return storage
    .open()
    .then(() => (step === "handed" ? receive : answer)(storage, JSON.parse(decodeURIComponent(content))))
    .catch(() => true);
}

/**
 * @param {Storage} storage
 * @param {{requests: string[], to: string, from: number}} request
 */
async function answer(storage, { requests, to, from }) {
  const name = storage.keys("address:").find((own) => requests.includes(requestIn(storage.get(own).secret)));
  name && /^https?:/.test(to) ? await handOver(storage, name, to, from) : history.back();
  return false;
}

/**
 * Goes to a page at another address with the key's records. The records also stay here, in case the tab never
 * arrives.
 * @param {Storage} storage
 * @param {string} name under which the OwnAddress is stored
 * @param {string} to
 */
export async function handOver(storage, name, to, from = 0) {
  /** @type {OwnAddress} */
  const own = storage.get(name);
  const games = storage.keys("notebook:").filter((game) => logOf(storage, game).keyName === own.keyName);
  const names = [
    "time",
    ...storage.keys("was-device:").sort(),
    ...[storage.keys("rules:"), storage.keys(`slip:${own.keyName}:`), games].flatMap((some) => some.sort()),
  ];
  /** @type {Parcel} */
  const parcel = { signature: signatureIn(own.secret), items: [], handedOver: own.handedOver + 1 };
  let size = 0;
  for (let index = from; index < names.length && !parcel.next; index++) {
    /** @type {[string, any]} */
    const item = [names[index], storage.get(names[index])];
    const { length } = encode(item);
    // Only a snapshot can be too large by itself, and the server has confirmed all that is in it.
    if (size + length <= largestParcel) {
      size += length;
      parcel.items.push(item);
    } else if (length <= largestParcel) {
      parcel.next = index;
    }
  }
  if (!parcel.next) {
    await storage.set(name, { ...own, handedOver: parcel.handedOver, movedTo: to });
  }
  location.replace(`${to}#handed=${encode(parcel)}`);
}

/**
 * @param {Storage} storage
 * @param {string} name of a stored snapshot
 */
function logOf(storage, name) {
  const { game, station } = storage.get(name);
  return new LocalLog(storage, game.id, station);
}

/**
 * @param {Storage} storage
 * @param {Parcel} parcel
 */
async function receive(storage, { signature, items, next, handedOver }) {
  for (const name of storage.keys("elsewhere:")) {
    /** @type {OtherAddresses} */
    const others = storage.get(name);
    const sender = [...others.listed, ...Object.values(others.fetched)].find(
      ({ secret }) => secret && signatureIn(secret) === signature,
    );
    if (!sender || !others.credentials) {
      continue;
    }
    await storeMissing(storage, items, unfetched(others).includes(sender));
    if (next) {
      location.replace(requestFor(sender.page, [sender], next));
      return false;
    }
    // A browser is one device at each address, so any other device there is another phone.
    const phones = others.listed.filter((other) => other !== sender && originOf(other) === originOf(sender));
    const own = `address:${others.credentials.key}`;
    await Promise.all([
      storage.set(`was-device:${sender.device}`, sender.device),
      storage.set(own, { ...storage.get(own), movedTo: undefined }),
      storage.set(name, {
        ...others,
        fetched: { ...others.fetched, [sender.device]: { ...sender, handedOver } },
        dismissed: [...new Set([...others.dismissed, ...phones.map(({ device }) => device)])],
        tries: 0,
      }),
    ]);
    history.replaceState(others.credentials, "");
    break;
  }
  return true;
}

/**
 * Stores what this address lacks.
 * @param {Storage} storage
 * @param {[string, any][]} items
 * @param {boolean} first whether the sender has been used since it last handed over
 */
async function storeMissing(storage, items, first) {
  const waits = (/** @type {any} */ item) => item?.state === "waiting";
  // The next contact mends the stamps of a clock that has jumped, but only by the estimate that made the stamps.
  const takeTime = first && items.some(([, item]) => waits(item)) && !storage.list("slip:").some(waits);
  const writes = [];
  for (const [name, value] of items.filter(([other]) => carried.test(other))) {
    const present = storage.get(name);
    if (present && name.startsWith("notebook:")) {
      storage.set(name, value);
      logOf(storage, name).mergeSnapshot(present, false);
    } else if (name === "time" ? takeTime : !present) {
      writes.push(storage.set(name, value));
    }
  }
  // The server may have been restored too, so every game is compared with the server again.
  storage.remove("refilled");
  await Promise.all(writes);
}
