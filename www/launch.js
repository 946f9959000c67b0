// How dist/main.js starts. The site, the saved lesson and the saved figure are chunks that they
// share, so a visitor downloads the player once, and an export is put together with no request.
// main.js holds only the chunks that the first picture needs, and a second script brings the rest.
// The doctor and its program box have a script each, which is fetched when it is first wanted.

/** @typedef {(module: { exports: object }, require: (name: string) => object, scriptOf: (entry: string) => string, loadEntry: (entry: string) => Promise<object>) => void} Chunk */

/**
 * Runs one entry point. Exports carry this function as text, so it may use nothing outside itself.
 * @param {string} notice The licences, as a comment.
 * @param {Record<string, Chunk>} chunks
 * @param {Record<string, string[]>} needs The chunks of each entry point, with its own first.
 * @param {string} [entry]
 * @param {Record<string, string>} [addresses] Of the later scripts, by entry point.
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

  /** Fetches an entry point's script. @param {string} name @param {() => void} arrived @param {() => void} [failed] */
  function fetchScript(name, arrived, failed) {
    const script = Object.assign(document.createElement("script"), {
      src: addresses?.[name],
      // A sign-in page in the script's place loads, and hands nothing over.
      onload: failed,
      onerror: failed,
      /** @param {Record<string, Chunk>} others */
      receive(others) {
        Object.assign(chunks, others);
        arrived();
      },
    });
    document.head.append(script);
  }

  /** @param {string} name */
  async function loadEntry(name) {
    const [own] = needs[name];
    if (!chunks[own])
      await new Promise((resolve, reject) => fetchScript(name, () => resolve(null), reject));
    return load(own);
  }

  // The service worker hands this script to the site's articles when they ask for bfscope.js.
  const standsIn = document.currentScript?.getAttribute("src")?.endsWith("bfscope.js");
  if (!addresses || standsIn) return void load(needs[entry ?? "figure"][0]);

  // A tag in the page would be fetched beside main.js, and take half of a slow link from it.
  fetchScript("site", () => load(needs.site[0]));
  load(needs.opening[0]);
}
