// The mazes with walls to break, which make the longest traces.
import { animate, churn, give, paste } from "./in-page.js";
import { maze } from "./inputs.js";
import { onFreshPage, onPeersPage, seekWithPanels } from "./pages.js";
import { pathFinding, plainSearch } from "./peers.js";
import { longest, ms, race, row, tenfold, times } from "./rows.js";

/** @import { Figures } from "./rows.js" */

const [flat, anotherFlat] = [maze(1000, 0), maze(1000, 0, 2)];
const [deep, tenth] = [maze(1000, 10), maze(316, 10)];
const [TO_ANSWER, TO_EMPTY] = ["#problem=14442", "#problem=14442&until=empty"];

/** @returns {Promise<Record<string, Figures>>} */
export const measure = async () => ({
  ours: await onFreshPage("figure/14442", async (page) => ({
    first: await page.evaluate(give, flat),
    second: await page.evaluate(give, anotherFlat),
  })),
  pasted: await onFreshPage(TO_ANSWER, (page) => page.evaluate(paste, flat)),
  peer: await onPeersPage(async (page) => ({
    first: await page.evaluate(pathFinding, flat),
    second: await page.evaluate(pathFinding, anotherFlat),
  })),
  layers: await onFreshPage(TO_EMPTY, async (page) => {
    const figures = { ...(await page.evaluate(paste, deep)), ...(await seekWithPanels(page)) };
    const playing = await page.evaluate(animate, false);
    const scrubbing = await page.evaluate(animate, true);
    const longestFrame = Math.max(playing.longestFrame, scrubbing.longestFrame);
    return { ...figures, playing: playing.rate, scrubbing: scrubbing.rate, longestFrame };
  }),
  plain: { time: await onFreshPage("blank", (page) => page.evaluate(plainSearch, deep)) },
  small: await onFreshPage(TO_EMPTY, (page) => page.evaluate(paste, tenth)),
});

/** Memory after 20 turns, and after 200 more. @param {string} work @param {boolean} players */
const flatness = (work, players) =>
  onFreshPage(TO_ANSWER, async (page) => {
    const inputs = [1, 2, 3, 4, 5].map((seed) => maze(20 * seed, 10, seed));
    const session = await page.context().newCDPSession(page);
    /** @param {number} times */
    const sizesAfter = async (times) => {
      const wasm = await page.evaluate(churn, { inputs, times, players });
      await session.send("HeapProfiler.collectGarbage");
      return { wasm, heap: (await session.send("Runtime.getHeapUsage")).usedSize / 2 ** 20 };
    };
    const [before, after] = [await sizesAfter(20), await sizesAfter(200)];
    return row(
      work,
      `wasm ${before.wasm.toFixed(1)} to ${after.wasm.toFixed(1)} MiB, heap ${before.heap.toFixed(1)} to ${after.heap.toFixed(1)} MiB`,
      "flat, within 2 MiB",
      after.wasm - before.wasm < 2 && after.heap - before.heap < 2,
    );
  });

/** @param {Record<string, Figures>} medians */
export const report = async ({ ours, pasted, peer, layers: m, plain, small }) => [
  race("no breaks: text in, traced, drawn", ours.first, ["PathFinding.js", peer.first], 8),
  race("a second maze on that page", ours.second, ["PathFinding.js", peer.second], 8),
  race("the first, pasted into the whole site", pasted.recorded, ["PathFinding.js", peer.first], 8),
  race(`K=10, ${m.events} events`, m.recorded, ["plain JavaScript", plain.time], 1),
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
    `${longest(m.longestTask)}; ${ms(m.longestFrame)}`,
    "50 ms",
    Math.max(m.longestTask, m.longestFrame) <= 50,
  ),
  row("wasm memory", `${m.mebibytes.toFixed(0)} MiB`, "160 MiB", m.mebibytes <= 160),
  await flatness("200 changes of input", false),
  await flatness("200 players added and removed", true),
  tenfold("ten times the grid", m, small),
];
