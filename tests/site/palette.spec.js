import { expect, test } from "@playwright/test";
import { gifPalette, TRANSPARENT } from "../../www/site/share/gif-palette.js";
import { channels, inksOf, PALETTES } from "../../www/views/palette.js";

/** Full sight, and Machado's matrices for the lack of red, green and blue cones. */
const EYES = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
];
const TO_CONES = [0.4122, 0.5363, 0.0514, 0.2119, 0.6807, 0.1074, 0.0883, 0.2817, 0.63];
const TO_OKLAB = [0.2105, 0.7936, -0.0041, 1.978, -2.4286, 0.4506, 0.0259, 0.7828, -0.8087];

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) => matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c);
const linear = (colour) =>
  channels(colour).map((value) =>
    value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
const seenBy = (eye, colour) =>
  times(TO_OKLAB, times(TO_CONES, times(eye, linear(colour))).map(Math.cbrt));
const difference = (eye, one, other) =>
  Math.hypot(...seenBy(eye, one).map((value, axis) => value - seenBy(eye, other)[axis]));

function contrast(...colours) {
  const [dark, light] = colours
    .map(linear)
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)
    .sort();
  return light / dark;
}

for (const [scheme, palette] of Object.entries(PALETTES)) {
  test(`the ${scheme} waves differ to every eye, can be written on, and survive a GIF`, () => {
    const { waves, unseen, waiting, current, route, wall, ink } = palette;
    for (const [index, wave] of waves.entries()) {
      expect(contrast(wave, ink), wave).toBeGreaterThan(4.5);
      for (const other of [...waves.slice(0, index), unseen, waiting, current, route, wall]) {
        const least = Math.min(...EYES.map((eye) => difference(eye, wave, other)));
        expect(least, `${wave} and ${other}`).toBeGreaterThan(0.07);
      }
    }
    const { table, indexOf } = gifPalette(palette);
    expect(table[TRANSPARENT]).toEqual([0, 0, 0]);
    expect([...inksOf(waves)].map((pixel) => table[indexOf(pixel)])).toEqual(waves.map(channels));
  });
}
