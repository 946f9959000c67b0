// The options of a search, written once. Each is an attribute, a property and a link parameter.

/**
 * Those that the engine and `record` take, each with the kind of its value. A list holds the
 * words that are allowed, with the default first.
 */
export const ENGINE_OPTIONS = /** @type {const} */ ({
  until: ["answer", "empty"],
  max: "number",
  breaks: "number",
  legend: "text",
  variant: "text",
  moves: "text",
  start: "text",
  goal: "text",
  directed: "flag",
  order: ["input", "sorted"],
  format: ["auto", "edges", "adjacency", "matrix"],
});

/** @typedef {keyof typeof ENGINE_OPTIONS | "compare" | "recorded" | "positions"} OptionName */

/**
 * What to run, as attributes, links and callers give it. An empty option is at its default.
 * @typedef {{ problem?: string | null, input?: string | null }
 *   & { [Name in OptionName]?: string | number | null }} Request
 */

/** Only the page uses the last three: a second search, a program's own run, and where to draw a graph's vertices. */
export const SEARCH_OPTIONS = /** @type {OptionName[]} */ ([
  ...Object.keys(ENGINE_OPTIONS),
  "compare",
  "recorded",
  "positions",
]);

/** Everything that tells one search from another. */
export const SEARCH_FIELDS = /** @type {const} */ (["problem", "input", ...SEARCH_OPTIONS]);

/** Every option as text, and nothing else. With no source, the defaults. @param {Request} [source] */
export const optionsOf = (source = {}) =>
  /** @type {Record<OptionName, string>} */ (
    Object.fromEntries(SEARCH_OPTIONS.map((name) => [name, String(source[name] ?? "")]))
  );
