// Every problem, and a comparison in each space, is drawn at any size: no endless loop, no error, no nonsense.
import { join } from "node:path";
import { BASE_PROBLEMS, BY_SPACE } from "../problems.js";
import { dist, expect, test } from "./fixtures.js";

const pairs = (widths, heights) => widths.flatMap((width) => heights.map((high) => [width, high]));

/** The layout decides what is left for a canvas, so its own size is swept as well as the element's. */
const SWEEPS = {
  ":host": pairs([0, 130, 390, 700], [0, 220, 300, 380, 460, 540, 620]),
  "canvas[role=img]": pairs([0, 101, 138, 200, 480], [0, 61, 86, 120, 160]),
};

const FIGURES = [
  ...BASE_PROBLEMS.map(({ id }) => ({ problem: id })),
  ...BY_SPACE.map(([, [{ id, variants }]]) => ({ problem: id, compare: variants[0] })),
];

/** A canvas ignores a number that is not finite, and mirrors a negative size, so both are noted. */
function watchCanvases() {
  window.faults = new Set();
  const { prototype } = CanvasRenderingContext2D;
  const SIZE_AT = { rect: 2, roundRect: 2, fillRect: 2, drawImage: 3 };
  for (const name of ["moveTo", "lineTo", "fillText", ...Object.keys(SIZE_AT)]) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      const size = name in SIZE_AT ? values.slice(SIZE_AT[name], SIZE_AT[name] + 2) : [];
      const senseless =
        values.some((value) => typeof value === "number" && !Number.isFinite(value)) ||
        size.some((length) => length < 0);
      if (senseless && this.canvas.role === "img") {
        const { width, height } = this.canvas;
        const problem = this.canvas.getRootNode().host.getAttribute("problem");
        window.faults.add(`${name} in ${problem} at ${width} by ${height}`);
      }
      return original.apply(this, values);
    };
  }
}

/** Whether each figure draws the same before and after the sweep. */
async function sweep([figures, selector, sizes]) {
  const sheet = new CSSStyleSheet();
  const players = figures.map((attributes) => {
    const player = document.createElement("bfscope-player");
    for (const [name, value] of Object.entries(attributes)) player.setAttribute(name, value);
    // Out of sight a player still draws each step, and the browser is spared showing it.
    player.style.cssText =
      "display: block; position: fixed; top: 200vh; width: 700px; height: 600px";
    document.body.append(player);
    player.shadowRoot.adoptedStyleSheets.push(sheet);
    return player;
  });
  const seek = (step) => Promise.all(players.map((player) => player.seek(step)));
  const pictures = async () => {
    for (const step of [0, 4]) await seek(step);
    return players.map(({ shadowRoot }) =>
      shadowRoot.querySelector("canvas[role=img]").toDataURL(),
    );
  };
  await Promise.all(players.map(({ ready }) => ready));
  const before = await pictures();
  for (const [index, [width, height]] of sizes.entries()) {
    const size = `width: ${width}px !important; height: ${height}px !important`;
    sheet.replaceSync(`${selector} { ${size}; min-height: 0 !important }`);
    await seek([4, 9, 19, Number.POSITIVE_INFINITY][index % 4]);
  }
  sheet.replaceSync("");
  return (await pictures()).map((picture, index) => picture === before[index]);
}

for (const [selector, sizes] of Object.entries(SWEEPS)) {
  test(`every figure is drawn at any size of ${selector}`, {
    tag: selector === ":host" ? [] : "@full",
  }, async ({ page }) => {
    await page.evaluate(watchCanvases);
    await page.addScriptTag({ path: join(dist, "bfscope.js") });
    const recovered = await page.evaluate(sweep, [FIGURES, selector, sizes]);
    expect(await page.evaluate(() => [...window.faults])).toEqual([]);
    expect(FIGURES.filter((_, index) => !recovered[index])).toEqual([]);
  });
}
