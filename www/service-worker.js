// Serves one whole release from the cache, so that a poor network costs nothing. A new release
// changes this file, which makes the browser fetch the rest and swap them all at once.
import { onDemand } from "./on-demand.js";
import { spareCopy } from "./spare-copy.js";

/** @typedef {Event & { request: Request, waitUntil(work: Promise<unknown>): void, respondWith(response: Promise<Response>): void }} WorkerEvent */

/** @type {{ registration: ServiceWorkerRegistration, clients: { claim(): Promise<void> }, skipWaiting(): Promise<void>, addEventListener(type: string, listener: (event: WorkerEvent) => void): void }} */
const worker = /** @type {any} */ (self);
const { scope } = worker.registration;
const FILES = Object.keys(RELEASE);
// Several copies of the site may share an origin.
const PREFIX = `bfscope ${scope} `;
const CACHE = PREFIX + FILES.map((name) => RELEASE[name].slice(0, 6)).join("");
const spare = spareCopy(PREFIX.trim(), CACHE);
const EXTRAS = `${PREFIX}on demand`;
const extras = onDemand(scope, EXTRAS);

/** @param {string[]} kept */
async function dropCaches(...kept) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(ours.map((name) => kept.includes(name) || caches.delete(name)));
}

/** Hosts add things to pages, so a page is known by its player and not by a digest. @param {string} name */
async function fetchPage(name) {
  const response = await fetch(name, { cache: "no-cache" });
  const body = await response.text();
  if (!response.ok || !body.includes("<bfscope-player")) throw new Error(`${name} is not ours`);
  // A host may redirect index.html to its folder, and a redirected response cannot serve a page.
  return new Response(body, response);
}

/** The page has just loaded most of these, so the browser's own copy is tried first. @param {string} name */
function fetchAsset(name) {
  const integrity = `sha256-${RELEASE[name]}`;
  return fetch(name, { cache: "force-cache", integrity }).catch(() =>
    fetch(name, { cache: "reload", integrity }),
  );
}

/** Stores every file or none. A release that is half uploaded is tried again at the next visit. */
async function store() {
  const responses = await Promise.all(
    FILES.map((name) => (name.endsWith(".html") ? fetchPage(name) : fetchAsset(name))),
  );
  await spare.keep(FILES, responses);
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((name, index) => cache.put(name, responses[index])));
}

/** @param {string} name */
const cached = (name) => caches.match(scope + name, { cacheName: CACHE });

/** @param {string} name @param {Request} request */
const answer = async (name, request) =>
  (await cached(name)) ?? (await spare.match(name)) ?? fetch(request);

/** Leaves if the site has been taken down, and mends the cache if another app has cleared it. */
async function checkOnVisit() {
  const { status } = await fetch(location.href, { cache: "no-cache", redirect: "manual" });
  if (status === 404 || status === 410) {
    await worker.registration.unregister();
    await spare.drop();
    return dropCaches();
  }
  if (!(await Promise.all(FILES.map(cached))).every(Boolean)) await store();
  await extras.fetchAhead();
}

async function install() {
  await store();
  // Only a later visit brings a new release, and its next visit may have no network.
  if (worker.registration.active) await extras.fetchAhead();
  await worker.skipWaiting();
}

async function activate() {
  await dropCaches(CACHE, EXTRAS);
  await extras.dropOutdated();
  await worker.clients.claim();
}

/** The file of the release that an address names, if any. @param {string} address */
function fileAt(address) {
  const path = address.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  return FILES.find((name) => scope + name === path);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const extra = extras.names.find((name) => scope + name === request.url);
  if (extra) return event.respondWith(extras.answer(extra, (work) => event.waitUntil(work)));
  // The site's own articles get the player from main.js, which spares caching it twice.
  const wantsPlayer = request.url === `${scope}bfscope.js` && fileAt(request.referrer);
  const name = wantsPlayer ? "main.js" : fileAt(request.url);
  if (!name) return;
  event.respondWith(answer(name, request));
  // With no network, or behind a sign-in page, the check fails and changes nothing.
  if (request.mode === "navigate") event.waitUntil(checkOnVisit().catch(() => {}));
});
