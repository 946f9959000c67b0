// The service worker's cache of the files that few visitors need, such as Python. Each is kept once
// it has been used, under its digest, so that it outlives every release that does not change it.

/** Fetched ahead, so that "Why wrong?" works offline for someone who has never opened it. */
const ALWAYS_WANTED = "lazy/doctor";

/** A script's name without the digest in it, which is the same in every release. @param {string} name */
const stemOf = (name) => name.replace(/-\w+\.js(\?.*)?$/, "");

/** @param {string} scope @param {string} cacheName */
export function onDemand(scope, cacheName) {
  const names = Object.keys(ON_DEMAND);
  /** @param {string} name */
  const keyOf = (name) => `${scope}${name}?${encodeURIComponent(ON_DEMAND[name])}`;
  /** @param {string} name */
  const match = (name) => caches.match(keyOf(name), { cacheName });
  const keys = async () =>
    (await caches.has(cacheName)) ? (await caches.open(cacheName)).keys() : [];

  /** Keeps nothing else that a host may send, such as a sign-in page. @param {string} name @param {Response} response */
  async function keep(name, response) {
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if (btoa(String.fromCharCode(...digest)) !== ON_DEMAND[name]) return;
    const headers = { "content-type": response.headers.get("content-type") ?? "" };
    await (await caches.open(cacheName)).put(keyOf(name), new Response(body, { headers }));
  }

  return {
    names,

    /** The page reads the file as it arrives, so it can show progress. @param {string} name @param {(work: Promise<unknown>) => void} inBackground */
    async answer(name, inBackground) {
      const kept = await match(name);
      if (kept) return kept;
      const response = await fetch(name);
      inBackground(keep(name, response.clone()).catch(() => {}));
      return response;
    },

    /** Fetches the doctor, and this release's form of each script that has been used. Never fails. */
    async fetchAhead() {
      const used = (await keys()).map(({ url }) => stemOf(url.slice(scope.length)));
      const wanted = names.filter((name) => [ALWAYS_WANTED, ...used].includes(stemOf(name)));
      await Promise.allSettled(
        wanted.map(async (name) => (await match(name)) ?? keep(name, await fetch(name))),
      );
    },

    async dropOutdated() {
      const current = names.map(keyOf);
      for (const key of await keys())
        if (!current.includes(key.url)) await (await caches.open(cacheName)).delete(key);
    },
  };
}
