// A page of a copy of the site that has Python's interface as the global `python`.
import { cpSync } from "node:fs";
import { buildSync } from "esbuild";
import { filesOf, serve } from "../../scripts/serve.js";
import { dist } from "../browser/fixtures.js";

const ENTRY = `export * from "./python.js"; export * from "./sandbox.js";`;

export const interfaceScript = () =>
  buildSync({
    stdin: { contents: ENTRY, resolveDir: "www/site/python" },
    bundle: true,
    globalName: "python",
    write: false,
  }).outputFiles[0].text;

/** Serves a copy of the site, by way of `host.answer`, which a test may replace. */
export async function hostCopy(info) {
  const folder = info.outputPath("host");
  cpSync(dist, folder, { recursive: true });
  const host = { folder, files: filesOf(folder), paths: [] };
  host.answer = host.files;
  const server = await serve((request, response) => {
    host.paths.push(request.url);
    host.answer(request, response);
  });
  return Object.assign(host, server);
}

export async function open(page, url) {
  await page.goto(url);
  await page.addScriptTag({ content: interfaceScript() });
}

export const run = (page, ...values) =>
  page.evaluate((values) => python.runPython(...values), values);
