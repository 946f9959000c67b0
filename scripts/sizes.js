// What a reader downloads from a host that uses gzip, for the tests and the benchmark.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesOf, serve } from "./serve.js";
import { root } from "./setup/shell.js";

export const MOST_KILOBYTES = { script: 170, firstVisit: 450 };

const dist = join(root, "dist");

/** @param {string} path In the site. */
const kilobytesOf = (path) =>
  gzipSync(readFileSync(join(dist, path.replace(/\/$/, "/index.html")))).length / 1000;

/** The text of the site's scripts: the engine's, the figure's, main.js and the site's own. */
export const siteTexts = () =>
  readdirSync(dist)
    .filter((name) => /^(main|(engine|figure|site)-\w+)\.js$/.test(name))
    .sort()
    .map((name) => readFileSync(join(dist, name), "utf8"));

export const scriptKilobytes = () => kilobytesOf("bfscope.js");

/**
 * Visits the site until its service worker has stored it, and then takes the server away.
 * @param {import("@playwright/test").Page} page One that has seen no site yet.
 */
export async function firstVisit(page) {
  /** @type {string[]} */
  const paths = [];
  const files = filesOf(dist);
  const server = await serve((request, response) => {
    paths.push(request.url ?? "");
    files(request, response);
  });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.close();
  // This server never answers "not modified", so a file that is asked for twice counts twice.
  const kilobytes = paths.reduce((sum, path) => sum + kilobytesOf(path), 0);
  return { url: server.url, paths, kilobytes };
}
