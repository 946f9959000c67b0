// The colours that the page around a player gives it, as `--bfscope-` custom properties.
import { h } from "../dom.js";
import { channels, mix, PALETTES, palette } from "../views/palette.js";

const NAMES = /** @type {const} */ ([
  "background",
  "text",
  "accent",
  "unseen",
  "wall",
  "queued",
  "current",
  "visited",
  "route",
]);

/** Each is `#rrggbb`. @typedef {Partial<Record<typeof NAMES[number], string>>} HostColours */

/** What a probe's colour is where the page gives none. */
const UNSET = "rgba(0, 0, 0, 0)";

/** @param {string} colour */
function isDark(colour) {
  const [red, green, blue] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 128;
}

/** Whether the page's colours call for the dark theme, or undefined if they do not say. @param {HostColours} colours */
export const callForDark = ({ background, text }) =>
  background ? isDark(background) : text ? !isDark(text) : undefined;

/** A theme's palette with the page's colours in it, and the tints that go with those. @param {"light" | "dark"} theme @param {HostColours} colours */
export function paletteWith(theme, colours) {
  const usual = PALETTES[theme];
  if (!Object.keys(colours).length) return usual;
  const { background, text, queued, visited, ...sameNames } = colours;
  const [paper, ink] = [background ?? usual.paper, text ?? usual.ink];
  const tint = (/** @type {number} */ share) => mix(paper, ink, share);
  const readableOn = (/** @type {string} */ colour) => (isDark(colour) ? "#ffffff" : "#10131a");
  return palette(theme, {
    ...((background || text) && {
      paper,
      ink,
      panel: tint(0.04),
      unseen: tint(0.08),
      rule: tint(0.16),
      edge: tint(0.36),
      muted: tint(0.74),
    }),
    ...(queued && {
      waiting: queued,
      waitingEdge: mix(queued, ink, 0.6),
      onWaiting: readableOn(queued),
    }),
    ...(visited && { shallow: mix(paper, visited, 0.3), deep: visited }),
    ...(colours.wall && { hatch: mix(colours.wall, tint(0.36), 0.4) }),
    ...(colours.current && { onStrong: readableOn(colours.current) }),
    ...sameNames,
  });
}

/** Any CSS colour as `#rrggbb`. One that can be seen through is laid over another. @param {string} colour @param {string} under */
function opaque(colour, under) {
  const context = /** @type {CanvasRenderingContext2D} */ (
    h("canvas", { width: 1, height: 1 }).getContext("2d", { willReadFrequently: true })
  );
  for (const layer of [under, colour]) {
    context.fillStyle = layer;
    context.fillRect(0, 0, 1, 1);
  }
  // Reading pixels is the last resort, since a browser may scramble them for privacy.
  if (/^#/.test(`${context.fillStyle}`)) return `${context.fillStyle}`;
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;
}

/**
 * Unseen elements that wear the colours. The browser resolves whatever notation the page has used,
 * and their transitions are the only notice that it gives of a change.
 * @param {() => void} onChange
 */
export function colourProbes(onChange) {
  const probes = NAMES.map((name) => {
    const probe = h("i");
    probe.style.color = `var(--bfscope-${name}, ${UNSET})`;
    return probe;
  });
  const element = h("div", { class: "probes" }, ...probes);
  let worn = probes.map(() => UNSET);
  /** @type {HostColours} */
  let colours = {};

  function refresh() {
    const now = probes.map((probe) => getComputedStyle(probe).color || UNSET);
    // Forced colours would give every probe the same one.
    if (`${now}` === `${worn}` || matchMedia("(forced-colors: active)").matches) return;
    worn = now;
    colours = {};
    for (const [index, name] of NAMES.entries()) {
      if (now[index] !== UNSET) colours[name] = opaque(now[index], colours.background ?? "#fff");
    }
    onChange();
  }

  element.addEventListener("transitionend", refresh);
  return { element, refresh, read: () => colours };
}
