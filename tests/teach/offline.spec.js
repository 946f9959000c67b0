import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleServiceWorker } from "../../scripts/bundle.js";
import { filesOf, serve } from "../../scripts/serve.js";
import { dist, expect, Site, test } from "../browser/fixtures.js";

/** Hosts a copy of the site in a subfolder, as GitHub Pages does, and visits it once. */
async function visited(page, info) {
  const folder = info.outputPath("host/bfscope");
  cpSync(dist, folder, { recursive: true });
  const server = await serve(filesOf(info.outputPath("host")));
  await page.goto(`${server.url}bfscope/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server };
}

test("once visited, the site works with its server gone, and asks nobody else", async ({
  page,
  context,
}, info) => {
  const origins = new Set();
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  const { server } = await visited(page, info);
  await expect(page.locator("#message")).toBeHidden();
  server.close();
  await page.goto(`${server.url}bfscope/index.html?from=chat#lesson=stones`);
  const site = new Site(page);
  await expect(page.locator("#lesson")).toContainText("What a state is");
  await site.button("Share").click();
  const download = page.waitForEvent("download");
  await site.button("Download the HTML file").click();
  expect((await download).suggestedFilename()).toBe("What-a-state-is.html");
  await page.goto(`${server.url}bfscope/post/`);
  await site.ready();
  expect([...origins]).toEqual([new URL(server.url).origin]);
});

test("a new release replaces the cached one, and another site at the address is not hidden", async ({
  page,
}, info) => {
  const { folder, server } = await visited(page, info);
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("<body>", '<body id="second">'));
  await bundleServiceWorker(folder);
  // While the upload is incomplete, the cached release stays.
  const sheet = readFileSync(join(folder, "style.css"));
  writeFileSync(join(folder, "style.css"), sheet.subarray(0, 99));
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) =>
      installing.addEventListener("statechange", () => resolve(installing.state)),
    );
  });
  expect(fate).toBe("redundant");
  writeFileSync(join(folder, "style.css"), sheet);
  await page.reload();
  await page.getByRole("button", { name: "A new version" }).click();
  await expect(page.locator("body#second")).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  rmSync(join(folder, "service-worker.js"));
  writeFileSync(index, "<p>Another site</p>");
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  await page.reload();
  await expect(page.locator("p")).toHaveText("Another site");
  server.close();
});
