// How dist/main.js starts. The site, the saved lesson and the saved figure are chunks that they
// share, so a visitor downloads the player once, and an export is put together with no request.
// main.js holds only the chunks of opening.js. Every other chunk is in one later script, which is
// fetched when an entry point first needs it.

/** @typedef {(module: { exports: object }, require: (name: string) => object, scriptOf: (entry: string) => string, loadEntry: (entry: string) => Promise<object>) => void} Chunk */

/**
 * Runs one entry point. Exports carry this function as text, so it may use nothing outside itself.
 * @param {string} notice The licences, as a comment.
 * @param {Record<string, Chunk>} chunks
 * @param {Record<string, string[]>} needs The chunks of each entry point, with its own first.
 * @param {string} [entry]
 * @param {Record<string, string[]>} [addresses] Of the later scripts that each entry point needs.
 */
export function launch(notice, chunks, needs, entry, addresses) {
  // Another figure in the page has started, or the browser has been told that it is too old.
  if (customElements.get("bfscope-player")) return;

  /** @param {string} name */
  function scriptOf(name) {
    const texts = needs[name].map((chunk) => `"${chunk}":${chunks[chunk]}`);
    const itsNeeds = JSON.stringify({ [name]: needs[name] });
    return `${notice}(${launch})("",{${texts}},${itsNeeds},"${name}")`;
  }

  /** @type {Record<string, { exports: object }>} */
  const modules = {};
  /** @param {string} name */
  function load(name) {
    if (!modules[name]) {
      modules[name] = { exports: {} };
      chunks[name](modules[name], load, scriptOf, loadEntry);
    }
    return modules[name].exports;
  }

  const home = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src ?? "";
  /** @type {Map<string, Promise<unknown>>} */
  const fetches = new Map();

  /** After a failure, the next call tries again. @param {string} address */
  function fetchScript(address) {
    const arrival =
      fetches.get(address) ??
      new Promise((resolve, reject) => {
        const script = Object.assign(document.createElement("script"), {
          src: new URL(address, home),
          /** @param {Record<string, Chunk>} others */
          receive: (others) => resolve(Object.assign(chunks, others)),
        });
        // A sign-in page in the script's place loads, and hands nothing over.
        script.onload = script.onerror = () => reject(new Error(`${address} did not arrive`));
        document.head.append(script);
      }).catch((error) => {
        fetches.delete(address);
        throw error;
      });
    fetches.set(address, arrival);
    return arrival;
  }

  /** @param {string} name */
  async function loadEntry(name) {
    await Promise.all(addresses?.[name].map(fetchScript) ?? []);
    return load(needs[name][0]);
  }

  // The service worker hands this script to the site's articles when they ask for bfscope.js.
  if (!entry && home.endsWith("bfscope.js")) loadEntry("figure");
  else load(needs[entry ?? "opening"][0]);
}
