// One vocabulary for every view, the queue and the legend. The hues stay apart for colour-blind
// eyes, and each status has a shape of its own as well.

const LIGHT = {
  paper: "#ffffff",
  panel: "#f6f7f9",
  ink: "#1b2230",
  muted: "#566072",
  rule: "#d8dde5",
  edge: "#aab4c3",
  accent: "#1f5fbf",
  unseen: "#eef1f5",
  wall: "#414a5b",
  hatch: "#6a7488",
  wallEdge: "#414a5b",
  water: "#dcedfb",
  ripple: "#a5cbee",
  land: "#d3c6a5",
  flame: "#a82800",
  waiting: "#ffd37a",
  waitingEdge: "#935a00",
  current: "#6436c9",
  shallow: "#d7e8fa",
  deep: "#74abe3",
  route: "#007a52",
  rejected: "#bf3a14",
  /** Text on `current` and `route`. */
  onStrong: "#ffffff",
  onWaiting: "#1b2230",
  onWall: "#d8dde5",
};

/** @type {typeof LIGHT} */
const DARK = {
  paper: "#151922",
  panel: "#1c212c",
  ink: "#e9edf3",
  muted: "#a0abbc",
  rule: "#343c4b",
  edge: "#566278",
  accent: "#86b7ff",
  unseen: "#2a3140",
  wall: "#06080c",
  hatch: "#454e60",
  wallEdge: "#8792a6",
  water: "#11233a",
  ripple: "#27476e",
  land: "#6b6555",
  flame: "#ff7438",
  waiting: "#f2bb55",
  waitingEdge: "#ffe2a8",
  current: "#bba0ff",
  shallow: "#25436a",
  deep: "#2b6bb0",
  route: "#45d39f",
  rejected: "#ff8a63",
  onStrong: "#10131a",
  onWaiting: "#10131a",
  onWall: "#a0abbc",
};

/**
 * For the searches from different sources, which take them in turn. The first is the blue of any
 * visited state, and the second suits a fire. `ink` can be read on each.
 */
const WAVES = {
  light: ["#629cf1", "#fb9e83", "#9ad8ca", "#cbb2fe", "#97a52e", "#c683a9"],
  dark: ["#2e65b4", "#86280b", "#015745", "#5c2477", "#5f6f0d", "#a3477e"],
};

const SHADES = 32;
/** Where the shades begin among the inks. */
export const RAMP = 5;
/** As in `src/wasm/picture.rs`. */
const LEAST_DEPTH = 8;

/** @param {string} colour */
export const channels = (colour) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/** @param {string} from @param {string} to @param {number} share */
export function mix(from, to, share) {
  const [start, end] = [channels(from), channels(to)];
  const mixed = start.map((value, index) => Math.round(value + (end[index] - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** As the engine's raster takes them. @param {string[]} colours */
export const inksOf = (colours) =>
  Uint32Array.from(
    colours.map(channels),
    ([red, green, blue]) => red | (green << 8) | (blue << 16) | (255 << 24),
  );

/** @param {"light" | "dark"} scheme @param {Partial<typeof LIGHT>} [changes] */
export function palette(scheme, changes) {
  const colours = { ...(scheme === "dark" ? DARK : LIGHT), ...changes };
  const { unseen, wall, waiting, current, route, shallow, deep } = colours;
  const ramp = Array.from({ length: SHADES }, (_, at) => mix(shallow, deep, at / (SHADES - 1)));
  /** @param {string} wallInk */
  const inksWith = (wallInk) => inksOf([unseen, wallInk, waiting, current, route, ...ramp]);
  const variables = Object.entries(colours).map(([name, colour]) => `--${name}:${colour};`);
  variables.push(...WAVES[scheme].map((colour, index) => `--wave${index}:${colour};`));
  return {
    ...colours,
    /** For the engine's raster. */
    inks: inksWith(wall),
    /** Walls smaller than a pixel are only texture, and must not drown the search. */
    softInks: inksWith(mix(wall, unseen, 0.6)),
    seaInks: inksOf([colours.land, colours.water, waiting, current, route, ...ramp]),
    waves: WAVES[scheme],
    waveInks: inksOf(WAVES[scheme]),
    /** For a style sheet. */
    declarations: `color-scheme:${scheme};${variables.join("")}`,
    /** The colour of a visited state. @param {number} value @param {number} deepest */
    shade: (value, deepest) =>
      ramp[Math.floor(Math.min(1, value / Math.max(deepest, LEAST_DEPTH)) * (SHADES - 1))],
  };
}

export const PALETTES = { light: palette("light"), dark: palette("dark") };

/** @typedef {typeof PALETTES.light} Palette */

export const FONT =
  'system-ui, -apple-system, "Segoe UI", "Apple SD Gothic Neo", "Malgun Gothic", "Noto Sans KR", "Noto Sans CJK KR", sans-serif';

/** The colours as custom properties of whatever carries `data-theme`, and a class for each wave. */
export function themeSheet() {
  const sheet = new CSSStyleSheet();
  const waves = WAVES.light.map((_, index) => `.wave${index}{background:var(--wave${index})}`);
  const rules = Object.entries(PALETTES).map(
    ([name, { declarations }]) =>
      `[data-theme=${name}]{${declarations}font-family:var(--bfscope-font,${FONT})}`,
  );
  sheet.replaceSync([...rules, ...waves].join(""));
  return sheet;
}
