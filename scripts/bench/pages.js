// The browser, and the fresh pages on which everything is measured.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { seeded } from "../../www/random.js";
import { filesOf, serve } from "../serve.js";
import { ensureChromium } from "../setup/browser.js";
import { root } from "../setup/shell.js";
import { seek, watchWasmMemory } from "./in-page.js";
import { percentile } from "./rows.js";

/** @import { Page } from "@playwright/test" */

export const browser = await chromium.launch({ executablePath: await ensureChromium() });

/** `/blank` is an empty page, and `/figure/ID` has a player of that problem. @param {string} path */
function pageAt(path) {
  const [, kind, problem] = path.split("/");
  if (kind === "blank") return "<!doctype html>";
  if (kind !== "figure") return null;
  return `<!doctype html><bfscope-player problem="${problem}" style="height:740px"></bfscope-player><script src="/bfscope.js"></script>`;
}

const files = filesOf(join(root, "dist"));
export const server = await serve((request, response) => {
  const page = pageAt(request.url ?? "");
  if (page) response.setHeader("content-type", "text/html").end(page);
  else files(request, response);
});

/** The peers' libraries, as the global `libraries`. */
const libraries = await build({
  stdin: {
    contents: `export * as PathFinding from "pathfinding";
      export { UndirectedGraph } from "graphology";
      export { bfsFromNode } from "graphology-traversal";`,
    resolveDir: root,
  },
  bundle: true,
  globalName: "libraries",
  write: false,
});

/** A fresh page each time, so that every run pays for compiling and for new memory. @template T @param {string} path @param {(page: Page) => Promise<T>} work */
export async function onFreshPage(path, work) {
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

/** With a state selected, so that its history and routes are drawn too. @param {Page} page */
export async function seekWithPanels(page) {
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

/** @template T @param {(page: Page) => Promise<T>} work */
export const onPeersPage = (work) =>
  onFreshPage("blank", async (page) => {
    await page.addScriptTag({ content: libraries.outputFiles[0].text });
    return work(page);
  });
