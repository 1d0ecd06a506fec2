// A device that goes from player to player is no longer the organiser's. A cookie says so to the server, and to
// the pages that this browser still holds. The server removes the cookie when given the organiser's key.

const checkEvery = 500;

/** When this device last went round, or "0". */
export const sharedSince = () => document.cookie.match(/(?:^|; )shared-device=(\d+)/)?.[1] ?? "0";

export const isShared = () => sharedSince() !== "0";

/** @param {string | undefined} since what sharedSince gave earlier */
export const hasGoneRound = (since) => isShared() && sharedSince() !== since;

function sharedSinceAtLoad() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return navigation?.type === "back_forward" ? undefined : sharedSince();
}

/** The cookie takes effect at once. The organiser's cookie can only be removed by the server. */
export function signOrganiserOut() {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context
  document.cookie = `shared-device=${Date.now()}; path=/; max-age=31536000; samesite=lax`;
  fetch("/leave", { method: "POST", redirect: "manual" }).catch(() => {});
}

/**
 * Hides this page and asks for it again, without any key, once the device is shared. The page may be in another
 * tab or window by then, or come back from the browser's history.
 * @param {string | undefined} since what sharedSince gave when the page was first opened
 */
export function closeWhenShared(since = sharedSinceAtLoad()) {
  const check = () => {
    if (hasGoneRound(since) && !document.body.hidden) {
      document.body.hidden = true;
      history.replaceState(null, "", location.pathname + location.search);
      location.replace(location.href);
    }
  };
  check();
  addEventListener("pageshow", check);
  document.addEventListener("visibilitychange", check);
  setInterval(check, checkEvery);
}
