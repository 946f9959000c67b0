// A reader on a slow phone: the site's first picture, and the article as it scrolls and plays.
import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { serve, TYPES } from "../serve.js";
import { root } from "../setup/shell.js";
import { browser } from "./pages.js";
import { ms, row } from "./rows.js";

/** @import { Page } from "@playwright/test" */
/** @import { BfscopePlayer } from "../../www/bfscope.d.mts" */
/** @import { Figures } from "./rows.js" */

const SLOWDOWN = 4;
/** 1.6 Mbit/s, in bytes a second, and the latency in milliseconds. */
const LINK = {
  offline: false,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
  latency: 150,
};

/** Serves the site as a host does. It is packed beforehand, so that packing is not timed. */
function serveGzipped() {
  const dist = join(root, "dist");
  const names = readdirSync(dist, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.(html|js|css)$/.test(name),
  );
  const packed = new Map(
    names.map((name) => [
      `/${name.replaceAll("\\", "/")}`,
      gzipSync(readFileSync(join(dist, name))),
    ]),
  );
  return serve(({ url = "" }, response) => {
    const headers = { "content-type": TYPES[extname(url)], "content-encoding": "gzip" };
    if (packed.has(url)) response.writeHead(200, headers).end(packed.get(url));
    else response.writeHead(404).end();
  });
}

/** @param {string} url @param {(page: Page) => Promise<Figures>} work */
async function onSlowPhone(url, work) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    serviceWorkers: "block",
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    // The event comes as the picture is drawn, and the next frame shows it.
    const mark = () => requestAnimationFrame(() => performance.mark("picture"));
    addEventListener("bfscope-step", mark, { once: true });
  });
  // The browser is still starting this page's process, and ending the last one's.
  await page.waitForTimeout(1000);
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByName("picture").length);
  const figures = await work(page);
  await page.close();
  return figures;
}

/** In the page: milliseconds from the request to the first picture, and to the whole site. */
function readStart() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return {
    picture: performance.getEntriesByName("picture")[0].startTime,
    whole: visit.loadEventStart,
  };
}

/** In the page: scrolls from top to bottom. @param {"play" | "pause"} order For each figure, as it comes into sight. */
async function scroll(order) {
  const [READING, DURATION] = [2000, 12_000];
  // A reader looks at the opening first, while the page finishes starting.
  await new Promise((resolve) => setTimeout(resolve, READING));
  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      if (isIntersecting) /** @type {BfscopePlayer} */ (target)[order]();
  });
  for (const figure of document.querySelectorAll("bfscope-player")) sight.observe(figure);
  const distance = document.documentElement.scrollHeight - innerHeight;
  const began = await new Promise(requestAnimationFrame);
  let [now, frames, longestFrame] = [began, 0, 0];
  for (; now - began < DURATION; frames++) {
    scrollTo({ top: (distance * (now - began)) / DURATION, behavior: "instant" });
    const last = now;
    now = await new Promise(requestAnimationFrame);
    longestFrame = Math.max(longestFrame, now - last);
  }
  return { rate: (1000 * frames) / (now - began), longestFrame };
}

export async function measure() {
  const { url, close } = await serveGzipped();
  const site = await onSlowPhone(`${url}index.html`, (page) => page.evaluate(readStart));
  /** @param {"play" | "pause"} order */
  const read = (order) =>
    onSlowPhone(`${url}post/from-zero.html`, (page) => page.evaluate(scroll, order));
  const [article, paused] = [await read("play"), await read("pause")];
  close();
  return { site, article, paused };
}

/** @param {Record<string, Figures>} medians */
export const report = async ({ site, article, paused }) => [
  row(
    "first picture: 1.6 Mbit/s, 150 ms, CPU / 4",
    `${ms(site.picture)}; the whole site ${ms(site.whole)}`,
    "2000 ms",
    site.picture <= 2000,
  ),
  row(
    "the article scrolls and plays, CPU / 4",
    `${article.rate.toFixed(1)} frames a second; longest ${ms(article.longestFrame)}; with every figure paused ${paused.rate.toFixed(1)}`,
    "60 a second",
    Math.round(article.rate) >= 60,
  ),
];
