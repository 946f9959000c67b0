// The problems that a player can show. Each entry point stocks it, as it says where its wasm is:
// most take whole-repertoire.js, but the site's first picture waits for one problem only.

/**
 * @typedef {object} Repertoire
 * @property {Record<string, import("./spaces/types.js").Space>} spaces By kind.
 * @property {Record<"en" | "ko", import("./locales/index.js").Strings>} strings
 * @property {Record<string, Record<string, string[]>>} [listings] By problem and language: the
 *   listing, and then each variant's patch.
 */

export const repertoire = /** @type {Repertoire} */ ({});

/** @param {Repertoire} contents */
export function stock(contents) {
  Object.assign(repertoire, contents);
}
