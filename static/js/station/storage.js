// The phone's storage. Each value goes to both of the browser's stores, because each has a gap:
// localStorage reaches the disk seconds late, and IndexedDB may drop a write when the tab closes.
// The higher version of a value wins. With neither store, values last until the page is closed.

import { pause } from "../server.js";

const prefix = "campref:v1:";

/** @typedef {{version: number, value: any}} Item */

export class Storage {
  /** @type {Map<string, Item>} */
  items = new Map();
  /** Keys whose latest value is in neither store. @type {Set<string>} */
  unsaved = new Set();
  /** @type {IDBDatabase | undefined} */
  database;
  onChange = () => {};

  async open() {
    // Some Safari versions never answer.
    await Promise.race([this.#readDatabase().catch(() => {}), pause(1000)]);
    attempt(() => {
      for (const name of Object.keys(localStorage)) {
        attempt(() => this.#take(name, JSON.parse(localStorage[name])));
      }
    });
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
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    const name = prefix + key;
    const item = { version: (this.items.get(name)?.version ?? 0) + 1, value };
    this.items.set(name, item);
    const local = attempt(() => localStorage.setItem(name, JSON.stringify(item)));
    this.change((store) => store.put(item, name)).then((kept) => {
      const before = this.durable;
      kept || local ? this.unsaved.delete(name) : this.unsaved.add(name);
      if (before !== this.durable) {
        this.onChange();
      }
    });
  }

  /** @param {string} key */
  remove(key) {
    const name = prefix + key;
    this.items.delete(name);
    this.unsaved.delete(name);
    attempt(() => localStorage.removeItem(name));
    this.change((store) => store.delete(name));
  }

  /**
   * @param {string} name
   * @param {Item} item
   */
  #take(name, item) {
    if (name.startsWith(prefix) && item.version > (this.items.get(name)?.version ?? 0)) {
      this.items.set(name, item);
    }
  }

  async #readDatabase() {
    const opening = indexedDB.open("campref", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    this.database = await resultOf(opening);
    const store = this.database.transaction("items").objectStore("items");
    const [names, items] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    for (const [index, name] of names.entries()) {
      this.#take(String(name), items[index]);
    }
  }

  /**
   * @param {(store: IDBObjectStore) => void} action
   * @returns {Promise<boolean>} whether it was committed
   */
  change(action) {
    return new Promise((resolve) => {
      const begun = attempt(() => {
        const transaction = /** @type {IDBDatabase} */ (this.database).transaction("items", "readwrite");
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => resolve(false);
        action(transaction.objectStore("items"));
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
export function attempt(action) {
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
