// The service worker needs a secure context. Over plain HTTP the pages work without it.

/** Stores this page with all that it loads, for the service worker to answer with. */
export async function cacheForReload() {
  if (!navigator.serviceWorker) {
    return;
  }
  const build = document.body.dataset.build ?? "";
  const assets = [...document.querySelectorAll("link[href^='/'], script[src], [data-script]")].map(
    (element) =>
      element.getAttribute("href") ??
      element.getAttribute("src") ??
      element.getAttribute("data-script") ??
      "",
  );
  try {
    await navigator.serviceWorker.register("/worker.js");
    await (await caches.open(build)).addAll(["/join", location.pathname, ...assets]);
    const older = (await caches.keys()).filter((name) => name !== build);
    await Promise.all(older.map((name) => caches.delete(name)));
  } catch {
    // The browser's own cache still opens the page from its QR code.
  }
}
