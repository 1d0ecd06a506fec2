// The phone's storage. Each value goes to both of the browser's stores, because each has a gap:
// localStorage reaches the disk seconds late, and IndexedDB may drop a write when the tab closes.
// The higher version of a value wins. With neither store, values last until the page is closed.

import { pause } from "../server.js";

const prefix = "campref:v1:";
/** In some Safari versions IndexedDB never answers. */
const answerWithin = 1000;
/** With nothing in localStorage, a page that gave up would start afresh over what a slow IndexedDB holds. */
const soleAnswerWithin = 5000;

/** @typedef {{version: number, value: any}} Item */

export class Storage {
  /** @type {Map<string, Item>} */
  items = new Map();
  /** Keys whose latest value is in neither store. @type {Set<string>} */
  unsaved = new Set();
  /** @type {IDBDatabase | undefined} */
  database;
  /** @type {Promise<unknown> | undefined} */
  reopening;
  /** @type {Promise<unknown> | undefined} */
  copyAt;
  onChange = () => {};

  async open() {
    await this.#read();
    // A page that Back brings out of the browser's memory has missed what other pages stored.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#read().then(() => this.onChange()));
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(prefix)) {
        newValue ? this.items.set(key, JSON.parse(newValue)) : this.items.delete(key);
        this.onChange();
      }
    });
  }

  /** Whether everything would still be here after the browser is closed. */
  get durable() {
    return this.unsaved.size === 0;
  }

  /** @param {string} key */
  get(key) {
    return this.items.get(prefix + key)?.value;
  }

  /**
   * @param {string} start
   * @returns {any[]} the values whose key begins so
   */
  list(start) {
    return [...this.items].filter(([name]) => name.startsWith(prefix + start)).map(([, item]) => item.value);
  }

  /** @param {string} start */
  keys(start) {
    return [...this.items.keys()]
      .map((name) => name.slice(prefix.length))
      .filter((key) => key.startsWith(start));
  }

  /**
   * The value can be read at once. The promise is for a page that is about to be left.
   * @param {string} key
   * @param {unknown} value
   */
  async set(key, value) {
    const name = prefix + key;
    const item = { version: (this.items.get(name)?.version ?? 0) + 1, value };
    this.items.set(name, item);
    const local = tryStorage(() => localStorage.setItem(name, JSON.stringify(item)));
    const copy = () => this.#copyToDatabase(name);
    const noted = ((local && this.copyAt?.then(copy)) || copy()).then((kept) => {
      const before = this.durable;
      kept || local ? this.unsaved.delete(name) : this.unsaved.add(name);
      if (before !== this.durable) {
        this.onChange();
      }
    });
    await (local || Promise.race([noted, pause(answerWithin)]));
  }

  /**
   * Runs `write`, and puts off the second copy of each value that localStorage takes from it.
   * @template T
   * @param {Promise<unknown>} moment
   * @param {() => T} write
   */
  copyLater(moment, write) {
    this.copyAt = moment;
    try {
      return write();
    } finally {
      this.copyAt = undefined;
    }
  }

  /** @param {string} key */
  remove(key) {
    const name = prefix + key;
    this.items.delete(name);
    this.unsaved.delete(name);
    tryStorage(() => localStorage.removeItem(name));
    this.#copyToDatabase(name);
  }

  /**
   * @param {string} name
   * @param {Item} item
   */
  #keepIfNewer(name, item) {
    if (name.startsWith(prefix) && item.version > (this.items.get(name)?.version ?? 0)) {
      this.items.set(name, item);
    }
  }

  async #read() {
    const reading = this.#readDatabase().catch(() => {});
    await Promise.race([reading, pause(answerWithin)]);
    tryStorage(() => {
      for (const name of Object.keys(localStorage)) {
        tryStorage(() => this.#keepIfNewer(name, JSON.parse(localStorage[name])));
      }
    });
    if (this.items.size === 0) {
      await Promise.race([reading, pause(soleAnswerWithin)]);
    }
  }

  async #openDatabase() {
    const opening = indexedDB.open("campref", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    this.database = await resultOf(opening);
    return this.database;
  }

  async #readDatabase() {
    const store = (await this.#openDatabase()).transaction("items").objectStore("items");
    const [names, items] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    for (const [index, name] of names.entries()) {
      this.#keepIfNewer(String(name), items[index]);
    }
  }

  /**
   * Safari drops the connection of a page in the background, so a write that fails gets a new connection.
   * @param {string} name
   * @returns {Promise<boolean>} whether the write was committed
   */
  async #copyToDatabase(name) {
    if (await this.#write(name)) {
      return true;
    }
    this.reopening ??= Promise.race([this.#openDatabase().catch(() => {}), pause(answerWithin)]).then(() => {
      this.reopening = undefined;
    });
    await this.reopening;
    return this.#write(name);
  }

  /**
   * @param {string} name
   * @returns {Promise<boolean>}
   */
  #write(name) {
    return new Promise((resolve) => {
      const begun = tryStorage(() => {
        const transaction = /** @type {IDBDatabase} */ (this.database).transaction("items", "readwrite");
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
        const [store, item] = [transaction.objectStore("items"), this.items.get(name)];
        item ? store.put(item, name) : store.delete(name);
      });
      if (!begun) {
        resolve(false);
      }
    });
  }
}

/**
 * Storage throws when it is full or forbidden.
 * @param {() => void} action
 */
export function tryStorage(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
