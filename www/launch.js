// How dist/main.js starts. It holds the site, the saved lesson and the saved figure as chunks that
// they share, so a visitor downloads the player once, and an export is put together with no request.

/** @typedef {(module: { exports: object }, require: (name: string) => object, scriptOf: (entry: string) => string) => void} Chunk */

/**
 * Runs one entry point. Exports carry this function as text, so it may use nothing outside itself.
 * @param {string} notice The licences, as a comment.
 * @param {Record<string, Chunk>} chunks
 * @param {Record<string, string[]>} needs The chunks of each entry point, with its own first.
 * @param {string} [entry]
 */
export function launch(notice, chunks, needs, entry) {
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
      chunks[name](modules[name], load, scriptOf);
    }
    return modules[name].exports;
  }

  // The service worker hands this script to the site's articles when they ask for bfscope.js.
  const standsIn = document.currentScript?.getAttribute("src")?.endsWith("bfscope.js");
  load(needs[entry ?? (standsIn ? "figure" : "site")][0]);
}
