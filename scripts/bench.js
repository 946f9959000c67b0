// Times the built site in Chromium. See docs/performance.md for the method.
import "./build.js";
import { cpus } from "node:os";
import { join } from "node:path";

const { PROBLEMS } = await import("../www/catalogue.js");

import { example } from "../www/site/cases/examples.js";
import { measure, plainSearch, watchWasmMemory } from "./bench-page.js";
import { filesOf, serve } from "./serve.js";
import { ensureChromium } from "./setup/browser.js";
import { root } from "./setup/shell.js";

const REPEATS = 5;
const maze = example(PROBLEMS[5], "largest").text;
const CASES = [
  { name: "1000x1000, K=10", problem: "wall-break-k", input: maze },
  { name: "498 499 500", problem: "stones", input: "498 499 500" },
  { name: "100000 0", problem: "line-count", input: "100000 0" },
];

/** @param {number[]} values @param {number} share */
const percentile = (values, share) =>
  Number(values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1].toFixed(1));

const { chromium } = await import("@playwright/test");
const browser = await chromium.launch({ executablePath: await ensureChromium() });
const server = await serve(filesOf(join(root, "dist")));

/** A fresh page each time, so that every run pays for compiling and for new memory. */
async function freshPage() {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await page.addInitScript(watchWasmMemory);
  await page.goto(server.url);
  return page;
}

/** @type {Record<string, Record<string, number>>} */
const table = {};
for (const { name, problem, input } of CASES) {
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const runs = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const page = await freshPage();
    await page.selectOption("#problem", problem);
    await page.click("#open-settings");
    await page.selectOption("#until", "empty");
    await page.keyboard.press("Escape");
    runs.push(await page.evaluate(measure, input));
    await page.close();
  }
  const seeks = runs.flatMap((run) => run.seeks);
  table[name] = {
    events: runs[0].events,
    "first picture ms": percentile(
      runs.map((run) => run.firstPicture),
      0.5,
    ),
    "recorded ms": percentile(
      runs.map((run) => run.recorded),
      0.5,
    ),
    "seek p50": percentile(seeks, 0.5),
    "seek p95": percentile(seeks, 0.95),
    // Each step's median over the runs, which leaves out the machine's own pauses.
    "worst step": percentile(
      runs[0].seeks.map((_, step) =>
        percentile(
          runs.map((run) => run.seeks[step]),
          0.5,
        ),
      ),
      1,
    ),
    "seek max": percentile(seeks, 1),
    "wasm MiB": percentile(
      runs.map((run) => run.bytes / 2 ** 20),
      1,
    ),
  };
}

const peer = [];
for (let repeat = 0; repeat < REPEATS; repeat++) {
  const page = await freshPage();
  peer.push(await page.evaluate(plainSearch, maze));
  await page.close();
}
table["peer: untraced JS BFS, same maze"] = { "recorded ms": percentile(peer, 0.5) };

console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, until=empty`);
console.table(table);
console.log("Targets: first picture 200 ms, recorded 1000 ms, seek 16 ms, wasm 192 MiB");
await browser.close();
server.close();
