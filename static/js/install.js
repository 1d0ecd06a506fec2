// What only a secure context offers. Over plain HTTP the pages work without it.

/** Keeps the screen on while the page is in view. */
export function keepAwake() {
  const ask = () => {
    if (document.visibilityState === "visible") {
      navigator.wakeLock?.request("screen").catch(() => {});
    }
  };
  document.addEventListener("visibilitychange", ask);
  ask();
}
