// The page behind every printed QR code. Phones keep it for good, so it must go on working with
// every later server: it knows only POST /api/join, the page in the answer, and the two storage keys.

const fallBackAfter = 2000;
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

/** @param {string} name */
function stored(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** @param {string} key */
async function ask(key) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  const response = await fetch("/api/join", { method: "POST", headers });
  return { status: response.status, page: (await response.json()).page };
}

async function join() {
  const key = location.hash.length > 1 ? decodeURIComponent(location.hash.slice(1)) : stored("campref:key");
  if (!key) {
    location.replace("/");
    return;
  }
  // Other pages lead here with a question mark to have a key typed.
  if (key === "?") {
    show("asking");
    return;
  }
  const kept = stored(`campref:page:${key.toUpperCase().replace(/[ -]/g, "")}`);
  const giveUp = () => (kept ? location.replace(kept) : show("unreachable"));
  const timer = setTimeout(giveUp, fallBackAfter);
  const answer = await ask(key).catch(() => null);
  clearTimeout(timer);
  if (answer?.page) {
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
chooseLanguage();
join();

export {};
