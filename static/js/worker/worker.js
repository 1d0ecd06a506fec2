// The service worker, which runs only in a secure context. It answers from what a station's page has
// stored, so that a reload works without the server. All stored files are at addresses that never change.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const kept = /^\/(join$|s\/|static\/)/;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && kept.test(new URL(request.url).pathname)) {
    event.respondWith(caches.match(request).then((stored) => stored ?? fetch(request)));
  }
});
