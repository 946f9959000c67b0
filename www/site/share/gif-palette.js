// A GIF's 255 colours, chosen from the theme's: its own, and the blends at the edges of its text.
import { channels, mix } from "../../views/palette.js";

export const TRANSPARENT = 255;

/** @param {import("../../views/palette.js").Palette} theme */
function coloursOf(theme) {
  const {
    paper,
    ink,
    muted,
    route,
    rejected,
    current,
    waiting,
    waitingEdge,
    accent,
    wall,
    shallow,
    deep,
    unseen,
  } = theme;
  const own = Object.values(theme).filter(
    (value) => typeof value === "string" && value.startsWith("#"),
  );
  const pairs = [
    ...[ink, muted, route, rejected, current, waiting, waitingEdge, accent, wall, deep].map(
      (colour) => [paper, colour],
    ),
    ...[shallow, deep, unseen, waiting].flatMap((colour) => [
      [colour, wall],
      [colour, colour === waiting ? theme.onWaiting : ink],
    ]),
    [shallow, route],
    [deep, route],
  ];
  const blends = pairs.flatMap(([from, to]) =>
    [1, 2, 3, 4, 5, 6, 7].map((eighths) => mix(from, to, eighths / 8)),
  );
  const shades = Array.from({ length: 32 }, (_, level) => theme.shade(level, 31));
  const waves = theme.waves.flatMap((wave) => [
    wave,
    mix(wave, paper, 0.5),
    mix(wave, ink, 0.33),
    mix(wave, ink, 0.67),
  ]);
  return [...new Set([...own.map(String), ...shades, ...waves, ...blends])].map(channels);
}

/** @param {import("../../views/palette.js").Palette} theme */
export function gifPalette(theme) {
  const colours = coloursOf(theme);
  const known = new Uint8Array(1 << 24).fill(TRANSPARENT);
  /** @param {number} pixel */
  function nearest(pixel) {
    let [best, least] = [0, Number.POSITIVE_INFINITY];
    for (const [index, [red, green, blue]] of colours.entries()) {
      const distance =
        3 * (red - (pixel & 255)) ** 2 +
        5 * (green - ((pixel >> 8) & 255)) ** 2 +
        2 * (blue - (pixel >> 16)) ** 2;
      if (distance < least) [best, least] = [index, distance];
    }
    return best;
  }
  return {
    table: Array.from({ length: 256 }, (_, index) => colours[index] ?? [0, 0, 0]),
    /** @param {number} rgba */
    indexOf(rgba) {
      const pixel = rgba & 0xffffff;
      if (known[pixel] === TRANSPARENT) known[pixel] = nearest(pixel);
      return known[pixel];
    },
  };
}
