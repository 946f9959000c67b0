// Serves one whole release from the cache, so that a poor network costs nothing. A new release
// changes this file, which makes the browser fetch the rest and swap them all at once.

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */

/** @type {{ registration: ServiceWorkerRegistration, clients: { claim(): Promise<void> }, skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
// Several copies of the site may share an origin.
const PREFIX = `bfscope ${scope} `;
const CACHE =
  PREFIX +
  Object.values(RELEASE)
    .map((digest) => digest.slice(0, 6))
    .join("");

/** @param {string} [kept] */
async function dropCaches(kept) {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== kept);
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** If another site has taken this address, as happens on localhost, the cache must not hide it. */
async function leaveIfGone() {
  const response = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
  const isPage = response?.ok && response.headers.get("content-type")?.includes("html");
  if (response?.status !== 404 && !isPage) return;
  await worker.registration.unregister();
  await dropCaches();
}

async function store() {
  const cache = await caches.open(CACHE);
  // A release that is half uploaded fails its digests, and is fetched again at the next visit.
  for (const [name, digest] of Object.entries(RELEASE)) {
    // Hosts add things to pages, so those go unchecked.
    const integrity = name.endsWith(".html") ? "" : `sha256-${digest}`;
    const response = await fetch(name, { cache: "no-cache", integrity });
    if (!response.ok) throw new Error(`${name} is missing`);
    // A host may redirect index.html to its folder, and a redirected response cannot serve a page.
    await cache.put(name, new Response(response.body, response));
  }
  await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) =>
  event.waitUntil(dropCaches(CACHE).then(() => worker.clients.claim())),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (request.method !== "GET" || !Object.keys(RELEASE).some((name) => scope + name === path))
    return;
  event.respondWith(
    caches.match(path, { cacheName: CACHE }).then((found) => found ?? fetch(request)),
  );
  if (request.mode === "navigate") event.waitUntil(leaveIfGone());
});
