// How dist/main.js starts. The site, the saved lesson and the saved figure are chunks that they
// share, so a visitor downloads the player once, and an export is put together with no request.
// main.js holds only the chunks that the first picture needs, and a second script brings the rest.

/** @typedef {(module: { exports: object }, require: (name: string) => object, scriptOf: (entry: string) => string) => void} Chunk */

/**
 * Runs one entry point. Exports carry this function as text, so it may use nothing outside itself.
 * @param {string} notice The licences, as a comment.
 * @param {Record<string, Chunk>} chunks
 * @param {Record<string, string[]>} needs The chunks of each entry point, with its own first.
 * @param {string} [entry]
 * @param {string} [rest] The address of the second script.
 */
export function launch(notice, chunks, needs, entry, rest) {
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
  if (!rest || standsIn) return void load(needs[entry ?? "figure"][0]);

  // A tag in the page would be fetched beside main.js, and take half of a slow link from it.
  const script = Object.assign(document.createElement("script"), {
    src: rest,
    /** @param {Record<string, Chunk>} others */
    receive(others) {
      Object.assign(chunks, others);
      load(needs.site[0]);
    },
  });
  document.head.append(script);
  load(needs.opening[0]);
}
