// Runs each measurement, and prints its median beside its target.
import { cpus } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { seeded } from "../../www/random.js";
import { generateMaze } from "../../www/spaces/grid/generators.js";
import { textOf } from "../../www/spaces/grid/text.js";
import { filesOf, serve } from "../serve.js";
import { ensureChromium } from "../setup/browser.js";
import { root } from "../setup/shell.js";
import { firstVisit, MOST_KILOBYTES, scriptKilobytes } from "../sizes.js";
import { animate, churn, give, paste, seek, watchWasmMemory } from "./in-page.js";
import { pathFinding, plainSearch } from "./peers.js";

const REPEATS = Number(process.argv[2] ?? 7);

/** @param {number} side @param {number} breaks @param {number} [seed] */
const maze = (side, breaks, seed = 1) =>
  textOf(
    generateMaze({ kind: "walls", rows: side, columns: side, density: 10, breaks, seed }, true),
    {},
  );

/** @param {number[]} values @param {number} share */
const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

const browser = await chromium.launch({ executablePath: await ensureChromium() });
/** @type {Record<string, string>} */
const PAGES = {
  "/blank": "<!doctype html>",
  "/figure":
    '<!doctype html><bfscope-player problem="14442" style="height:740px"></bfscope-player><script src="bfscope.js"></script>',
};
const files = filesOf(join(root, "dist"));
const server = await serve((request, response) => {
  const page = PAGES[request.url ?? ""];
  return page
    ? response.setHeader("content-type", "text/html").end(page)
    : files(request, response);
});
const peerScript = await build({
  entryPoints: ["pathfinding"],
  bundle: true,
  globalName: "PF",
  write: false,
});

/** A fresh page each time, so that every run pays for compiling and for new memory. @template T @param {string} path @param {(page: import("@playwright/test").Page) => Promise<T>} work */
async function onFreshPage(path, work) {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 760 },
    serviceWorkers: "block",
  });
  await page.addInitScript(watchWasmMemory);
  await page.goto(server.url + path);
  // The browser is still starting this page's process, and ending the last one's.
  await page.waitForTimeout(1000);
  const result = await work(page);
  await page.close();
  return result;
}

/** With a state selected, so that its history and routes are drawn too. @param {import("@playwright/test").Page} page */
async function seekWithPanels(page) {
  const random = seeded(1);
  const shares = (/** @type {number} */ length, from = 0, span = 1) =>
    Array.from({ length }, () => from + span * random());
  await page.evaluate(seek, [0.5]);
  await page.locator(".stage canvas").press("s");
  await page.getByRole("tab", { name: "Arrays" }).click();
  const all = await page.evaluate(seek, shares(200));
  const [first, last] = [
    await page.evaluate(seek, shares(30, 0, 0.1)),
    await page.evaluate(seek, shares(30, 0.9, 0.1)),
  ];
  return {
    seek95: percentile(all, 0.95),
    firstTenth: percentile(first, 0.5),
    lastTenth: percentile(last, 0.5),
  };
}

/** MiB of wasm and of JavaScript heap, after 20 turns and after 200 more. @param {boolean} players */
const growth = (players) =>
  onFreshPage("#problem=14442", async (page) => {
    const inputs = [1, 2, 3, 4, 5].map((seed) => maze(20 * seed, 10, seed));
    const session = await page.context().newCDPSession(page);
    const sizes = [];
    for (const times of [20, 200]) {
      const wasm = await page.evaluate(churn, { inputs, times, players });
      await session.send("HeapProfiler.collectGarbage");
      sizes.push({ wasm, heap: (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20 });
    }
    return sizes;
  });

const [flat, anotherFlat, deep, tenth] = [
  maze(1000, 0),
  maze(1000, 0, 2),
  maze(1000, 10),
  maze(316, 10),
];
const [TO_ANSWER, TO_EMPTY] = ["#problem=14442", "#problem=14442&until=empty"];
/** @type {Record<string, number>[]} */
const runs = [];
// Each round runs everything once, so that a slow spell of the machine falls on all alike.
for (let round = 0; round < REPEATS; round++) {
  runs.push({
    ...(await onFreshPage("figure", async (page) => {
      return {
        flat: await page.evaluate(give, flat),
        flatAgain: await page.evaluate(give, anotherFlat),
      };
    })),
    flatPasted: (await onFreshPage(TO_ANSWER, (page) => page.evaluate(paste, flat))).recorded,
    ...(await onFreshPage("blank", async (page) => {
      await page.addScriptTag({ content: peerScript.outputFiles[0].text });
      return {
        peer: await page.evaluate(pathFinding, flat),
        peerAgain: await page.evaluate(pathFinding, anotherFlat),
      };
    })),
    ...(await onFreshPage(TO_EMPTY, async (page) => {
      const pasted = await page.evaluate(paste, deep);
      const seeks = await seekWithPanels(page);
      const [playing, scrubbing] = [
        await page.evaluate(animate, false),
        await page.evaluate(animate, true),
      ];
      const longestFrame = Math.max(playing.longestFrame, scrubbing.longestFrame);
      return {
        ...pasted,
        ...seeks,
        playing: playing.rate,
        scrubbing: scrubbing.rate,
        longestFrame,
      };
    })),
    plain: await onFreshPage("blank", (page) => page.evaluate(plainSearch, deep)),
    ...(await onFreshPage(TO_EMPTY, async (page) => {
      const { recorded, mebibytes } = await page.evaluate(paste, tenth);
      return { tenthRecorded: recorded, tenthMebibytes: mebibytes };
    })),
  });
}
const m = Object.fromEntries(
  Object.keys(runs[0]).map((name) => [
    name,
    percentile(
      runs.map((run) => run[name]),
      0.5,
    ),
  ]),
);

/** @param {string} work @param {string} measured @param {string} target @param {boolean} holds */
const row = (work, measured, target, holds) => ({
  work,
  measured,
  target,
  holds: holds ? "yes" : "NO",
});
/** @param {number} value */
const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
/** @param {number} a @param {number} b */
const times = (a, b) => `${(a / b).toFixed(2)}x`;
/** @param {string} work @param {Awaited<ReturnType<typeof growth>>} sizes */
const flatness = (work, [before, after]) =>
  row(
    work,
    `wasm ${before.wasm.toFixed(1)} to ${after.wasm.toFixed(1)} MiB, heap ${before.heap.toFixed(1)} to ${after.heap.toFixed(1)} MiB`,
    "flat, within 2 MiB",
    after.wasm - before.wasm < 2 && after.heap - before.heap < 2,
  );
/** @param {string} work @param {number} ours @param {number} peer */
const race = (work, ours, peer) =>
  row(
    work,
    `${ms(ours)}; PathFinding.js ${ms(peer)}: ${times(peer, ours)}`,
    "8x faster",
    peer >= 8 * ours,
  );
/** @param {string} work @param {number} kilobytes @param {number} most */
const size = (work, kilobytes, most) =>
  row(work, `${kilobytes.toFixed(1)} KB`, `${most} KB`, kilobytes < most);

console.log(
  `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}; medians of ${REPEATS}`,
);
console.table([
  race("no breaks: text in, traced, drawn", m.flat, m.peer),
  race("a second maze on that page", m.flatAgain, m.peerAgain),
  race("the first, pasted into the whole site", m.flatPasted, m.peer),
  row(
    `K=10, ${m.events} events`,
    `${ms(m.recorded)}; plain JavaScript ${ms(m.plain)}: ${times(m.plain, m.recorded)}`,
    "no slower",
    m.recorded <= m.plain,
  ),
  row("its first picture", ms(m.firstPicture), "200 ms", m.firstPicture <= 200),
  row("200 seeks, 95th percentile", ms(m.seek95), "16 ms", m.seek95 <= 16),
  row(
    "last tenth against first",
    `${ms(m.lastTenth)}, ${ms(m.firstTenth)}: ${times(m.lastTenth, m.firstTenth)}`,
    "1.5x",
    m.lastTenth <= 1.5 * m.firstTenth,
  ),
  row(
    "playing; scrubbing",
    `${m.playing.toFixed(0)}; ${m.scrubbing.toFixed(0)} frames a second`,
    "60",
    Math.min(m.playing, m.scrubbing) >= 59,
  ),
  row(
    "longest task; longest frame",
    `${m.longestTask ? ms(m.longestTask) : "none over 50 ms"}; ${ms(m.longestFrame)}`,
    "50 ms",
    Math.max(m.longestTask, m.longestFrame) <= 50,
  ),
  row("wasm memory", `${m.mebibytes.toFixed(0)} MiB`, "160 MiB", m.mebibytes <= 160),
  flatness("200 changes of input", await growth(false)),
  flatness("200 players added and removed", await growth(true)),
  row(
    "ten times the states",
    `time ${times(m.recorded, m.tenthRecorded)}, memory ${times(m.mebibytes, m.tenthMebibytes)}`,
    "12x",
    Math.max(m.recorded / m.tenthRecorded, m.mebibytes / m.tenthMebibytes) <= 12,
  ),
  size("bfscope.js, gzipped", scriptKilobytes(), MOST_KILOBYTES.script),
  size(
    "a first visit, gzipped",
    (await firstVisit(await browser.newPage())).kilobytes,
    MOST_KILOBYTES.firstVisit,
  ),
]);
await browser.close();
server.close();
