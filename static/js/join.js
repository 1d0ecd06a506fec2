// The page behind every printed QR code. Phones keep it for good, so it must go on working with
// every later server: it knows only POST /api/join, the page in the answer, and the two storage keys.

import { isShared } from "./shared-device.js";

const fallBackAfter = 2000;
const timeoutMillis = 5000;
const pageTimeoutMillis = 30000;
const form = /** @type {HTMLFormElement} */ (document.querySelector("form"));
const input = /** @type {HTMLInputElement} */ (document.querySelector("input"));

function chooseLanguage() {
  const chosen = document.cookie.match(/(?:^|; )lang=(\w+)/)?.[1] ?? "";
  const wishes = [chosen, ...navigator.languages].map((tag) => tag.slice(0, 2).replace("sk", "cs"));
  const language = wishes.find((code) => document.querySelector(`span[lang="${code}"]`)) ?? "en";
  document.documentElement.lang = language;
  for (const text of document.querySelectorAll("span")) {
    text.hidden = text.lang !== language;
  }
}

/** @param {string} state */
function show(state) {
  document.body.dataset.state = state;
}

/**
 * Reads what a station's page has stored. localStorage lacks the value if storage is full, or if the browser was
 * killed before the value reached the disk.
 * @param {string} key
 * @returns {Promise<string | undefined>}
 */
async function stored(key) {
  const name = `campref:v1:${key}`;
  try {
    return JSON.parse(localStorage[name]).value;
  } catch {
    return inDatabase(name).catch(() => undefined);
  }
}

/**
 * @param {string} name
 * @returns {Promise<string | undefined>}
 */
function inDatabase(name) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("campref", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    opening.onerror = reject;
    opening.onsuccess = () => {
      const reading = opening.result.transaction("items").objectStore("items").get(name);
      reading.onerror = reject;
      reading.onsuccess = () => resolve(reading.result?.value);
    };
    // Some Safari versions never answer.
    setTimeout(reject, fallBackAfter);
  });
}

/** @param {string} key */
async function ask(key) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  // A request that the Wi-Fi has dropped would otherwise wait for minutes.
  const abort = new AbortController();
  setTimeout(() => abort.abort(), timeoutMillis);
  const response = await fetch("/api/join", { method: "POST", headers, signal: abort.signal });
  return { status: response.status, page: (await response.json()).page };
}

/**
 * Fetches a station's page into the browser's cache. Nothing would try again if moving to the page failed.
 * @param {string} page
 */
async function load(page) {
  if (!page.startsWith("/s/")) {
    return true;
  }
  const abort = new AbortController();
  const unanswered = setTimeout(() => abort.abort(), timeoutMillis);
  setTimeout(() => abort.abort(), pageTimeoutMillis);
  const response = await fetch(page, { signal: abort.signal });
  clearTimeout(unanswered);
  await response.text();
  return response.ok;
}

function keyInLink() {
  const fragment = location.hash.slice(1);
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** Set once Back has led here on a device that goes round. A stored key may then be an earlier holder's. */
let cameBack = false;

/** On a device that goes round, Back must not finish a scan that an earlier holder left unanswered. */
function dropEarlierScan() {
  const shared = isShared();
  if (shared) {
    cameBack = true;
    history.replaceState(null, "", location.pathname);
  }
  return shared;
}

async function join() {
  const key = keyInLink() || (!cameBack && (await stored("key")));
  if (!key) {
    location.replace("/");
    return;
  }
  // Other pages lead here with a question mark to have a key typed.
  if (key === "?") {
    show("asking");
    return;
  }
  // A first visit creates the database, which takes about as long as the answer.
  const asking = ask(key).catch(() => null);
  const kept = await stored(`page:${key.toUpperCase().replace(/[ -]/g, "")}`);
  const giveUp = () => (kept ? location.replace(kept) : show("unreachable"));
  const timer = setTimeout(giveUp, fallBackAfter);
  const answer = await asking;
  const loaded = answer?.page && (await load(answer.page).catch(() => false));
  clearTimeout(timer);
  if (answer && loaded) {
    location.replace(answer.page);
  } else if (answer?.status === 401 && !kept) {
    input.value = key;
    show("wrong");
  } else {
    giveUp();
    setTimeout(join, fallBackAfter);
  }
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  history.replaceState(null, "", `#${encodeURIComponent(input.value.trim())}`);
  join();
});
addEventListener("hashchange", join);
addEventListener("pageshow", ({ persisted }) => persisted && dropEarlierScan() && join());
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "back_forward") {
  dropEarlierScan();
}
chooseLanguage();
join();
