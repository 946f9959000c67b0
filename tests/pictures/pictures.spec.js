// What each view draws, against the pictures in baselines/. docs/developing.md says how to update them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dist, expect, test } from "../browser/fixtures.js";
import { useBlockType } from "./block-type.js";
import { countDifferences } from "./difference.js";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

/** The period of the animation frames under Playwright's clock. */
const FRAME_MS = 16;
const AT_REST_MS = 125 * FRAME_MS;
const PAPERS = { light: "#ffffff", dark: "#151922" };
/** One wrong digit changes more pixels than this. */
const STRAY_PIXELS = 8;

/** An open maze with scattered walls, and a way round along two sides. */
function maze(rows, columns, breaks = "") {
  const isWall = (row, column) =>
    row > 0 &&
    column < columns - 1 &&
    (row * row * 7 + column * column * 3 + row * column) % 11 < 3;
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => Number(isWall(row, column))).join(""),
  );
  return `${rows} ${columns} ${breaks}\n${lines.join("\n")}`;
}

/** Round islands of several sizes, too small to draw cell by cell. */
function archipelago() {
  const isLand = (row, column) =>
    Math.hypot((row % 20) - 10, (column % 24) - 12) <
    4 + ((Math.floor(row / 20) + Math.floor(column / 24)) % 5);
  const line = (_, row) =>
    Array.from({ length: 120 }, (_, column) => ".#"[Number(isLand(row, column))]).join("");
  return Array.from({ length: 60 }, line).join("\n");
}

/** Each vertex is joined to two others, far apart in number. */
function web(vertices) {
  const edges = Array.from(
    { length: 2 * vertices },
    (_, index) => `${(index >> 1) + 1} ${((index * index + 7 * index + 5) % 2999) + 1}`,
  );
  return `${vertices} ${edges.length}\n${edges.join("\n")}`;
}

const END = Number.POSITIVE_INFINITY;
const PHONE = [340, 240];
const HALF = [320, 240];
const TWO_LAYERS = "2 4\n0011\n1010";
const ONE_LAYER = "4 3\n0110\n1101\n0100";
const ONE_WAY = "4 7\n1 2\n2 1\n2 3\n2 3\n3 3\n3 4\n4 1";
const dark = { theme: "dark" };

/**
 * Each picture is of `step`, at rest or `frames` into its animation, on canvases of `size`.
 * Every other key is an attribute of the element.
 */
const PICTURES = {
  line: {
    "second-route": { problem: "12851", input: "5 17", step: 67 },
    "move-in-flight": { problem: "12851", input: "5 17", step: 25, frames: 5, ...dark },
    "rejected-on-phone": { problem: "12851", input: "5 17", step: 23, size: PHONE, lang: "ko" },
    "every-route": { problem: "12851", input: "5 17", step: END, ...dark },
    "route-pushed": { problem: "13913", input: "5 17", step: 98, frames: 5 },
    "route-read-off": { problem: "13913", input: "5 17", step: END, frames: 45, ...dark },
    "camera-gliding": { problem: "13549", input: "5 170", step: 10, frames: 3 },
    raster: { problem: "12851", input: "3 60000", step: 150_000, fit: true },
  },
  stones: {
    "in-flight": { problem: "12886", input: "1 2 9", step: 7, frames: 5 },
    rejected: { problem: "12886", input: "10 15 35", step: 17, ...dark },
    "route-on-phone": { problem: "12886", input: "1 2 9", step: END, size: PHONE },
    raster: { problem: "12886", input: "40 53 60", step: 2500, ...dark },
  },
  grid: {
    "one-layer": { problem: "1261", input: ONE_LAYER, step: 28, size: PHONE },
    "one-layer-route": { problem: "1261", input: ONE_LAYER, step: END, size: PHONE, ...dark },
    "breaking-a-wall": { problem: "2206", input: TWO_LAYERS, step: 30, frames: 7 },
    "two-layers-route": { problem: "2206", input: TWO_LAYERS, step: END, ...dark, lang: "ko" },
    "close-ends": {
      problem: "maze",
      input: `${".".repeat(60)}\n`.repeat(40),
      start: "20,20",
      goal: "20,21",
      step: 0,
      size: PHONE,
    },
    thumbnails: { problem: "14442", input: maze(6, 7, 8), step: 300 },
    raster: { problem: "2206", input: maze(30, 40), step: END, ...dark },
    "raster-wavefront": { problem: "1261", input: maze(160, 160), step: 12_000, size: PHONE },
  },
  "solid-grid": {
    "knight-route": { problem: "7562", step: END, size: PHONE },
    "depth-first": {
      problem: "maze",
      variant: "depth-first",
      step: 30,
      frames: 7,
      size: PHONE,
      ...dark,
    },
    waves: { problem: "spread", step: 70 },
    "islands-scan": { problem: "islands", step: 43, frames: 7 },
    "way-out": { problem: "escape", step: END, ...dark },
    "contours-and-route": { problem: "maze", input: maze(15, 30), step: END, bare: "" },
    "arrows-and-tree": { problem: "maze", step: 60, show: "arrows tree", ...dark },
    "islands-far-out": { problem: "islands", input: archipelago(), step: 5000 },
  },
  graph: {
    "at-rest": { problem: "graph", step: 14 },
    "in-levels": { problem: "graph", step: END, levels: "", goal: "h", ...dark },
    "directed-on-phone": {
      problem: "graph",
      input: ONE_WAY,
      directed: "",
      step: 9,
      frames: 7,
      size: [340, 300],
      lang: "ko",
    },
    "arrows-alone": { problem: "graph", step: 20, show: "arrows" },
    parts: { problem: "components", step: 25 },
    large: { problem: "graph", input: web(3000), step: 6000 },
  },
  comparison: {
    line: { problem: "12851", input: "1 7", compare: "no-recount", step: END, size: HALF },
    grid: {
      problem: "2206",
      input: TWO_LAYERS,
      compare: "visited-2d",
      step: 13,
      frames: 7,
      size: HALF,
      ...dark,
    },
  },
};

/** Replaces the page's player. Its canvases get a fixed size, since the text around them varies with the fonts. */
function mount([attributes, [width, height]]) {
  const player = document.createElement("bfscope-player");
  for (const [name, value] of Object.entries(attributes)) player.setAttribute(name, value);
  player.style.cssText = "display: block; width: 900px; height: 600px";
  const style = document.createElement("style");
  style.textContent = `canvas[role=img] { width: ${width}px !important; height: ${height}px !important }`;
  player.shadowRoot.append(style);
  document.body.replaceChildren(player);
  player.ready.then(
    () => player.setAttribute("data-outcome", "ready"),
    (error) => player.setAttribute("data-outcome", error),
  );
}

/** The canvases side by side on the theme's paper, as a PNG in base 64. */
function photograph(canvases, paper) {
  const sheet = document.createElement("canvas");
  const [{ width, height }] = canvases;
  Object.assign(sheet, { width: width * canvases.length, height });
  const context = sheet.getContext("2d");
  context.fillStyle = paper;
  context.fillRect(0, 0, sheet.width, height);
  for (const [index, canvas] of canvases.entries()) context.drawImage(canvas, index * width, 0);
  return sheet.toDataURL().split(",")[1];
}

async function pictureOf(page, { step, frames, fit, size = [560, 280], ...own }) {
  const attributes = { theme: "light", lang: "en", ...own };
  const player = page.locator("bfscope-player");
  const canvases = player.locator("canvas[role=img]");
  await page.evaluate(mount, [attributes, size]);
  while (!(await player.getAttribute("data-outcome"))) await page.clock.runFor(FRAME_MS);
  expect(await player.getAttribute("data-outcome")).toBe("ready");
  if (fit) await canvases.press("0");

  /** Seeks within a frame, so that the animation's age is a whole number of frames. */
  const seek = async (to, wait) => {
    await player.evaluate((player, to) => requestAnimationFrame(() => player.seek(to)), to);
    await page.clock.runFor(FRAME_MS + wait);
  };
  const last = Math.min(step, await player.evaluate(({ length }) => length));
  // Only a move to the very next step is animated.
  if (frames) await seek(last - 1, AT_REST_MS);
  await seek(last, frames ? frames * FRAME_MS : AT_REST_MS);
  return canvases.evaluateAll(photograph, PAPERS[attributes.theme]);
}

async function expectBaseline(page, picture, file) {
  const path = test.info().snapshotPath(file);
  const differences = existsSync(path)
    ? await page.evaluate(countDifferences, [picture, readFileSync(path, "base64")])
    : Number.POSITIVE_INFINITY;
  // Playwright's own comparison is too strict at edges, but it shows a difference and updates a baseline.
  if (differences > STRAY_PIXELS)
    expect.soft(Buffer.from(picture, "base64")).toMatchSnapshot(file, { threshold: 0 });
}

for (const [view, pictures] of Object.entries(PICTURES)) {
  test(`each ${view} picture matches its baseline`, async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.evaluate(useBlockType);
    await page.addScriptTag({ path: join(dist, "bfscope.js") });
    for (const [name, picture] of Object.entries(pictures))
      await expectBaseline(page, await pictureOf(page, picture), `${view}-${name}.png`);
  });
}
