import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleServiceWorker } from "../../scripts/bundle.js";
import { filesOf, serve } from "../../scripts/serve.js";
import { firstVisit, MOST_KILOBYTES } from "../../scripts/sizes.js";
import { dist, expect, Site, test } from "../browser/fixtures.js";

test.use({ serviceWorkers: "allow" });

/** Hosts a copy of the site in a subfolder, as GitHub Pages does, and visits it once. */
async function visited(page, info) {
  const folder = info.outputPath("host/bfscope");
  cpSync(dist, folder, { recursive: true });
  const host = { answer: filesOf(info.outputPath("host")) };
  const server = await serve((request, response) => host.answer(request, response));
  const url = `${server.url}bfscope/`;
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { folder, server, host, url };
}

/** Saves a figure and a lesson as HTML, and checks that each works alone and names its licences. */
async function expectExports(page, url, info) {
  const site = new Site(page);
  const reader = await page.context().newPage();
  async function openSaved() {
    const saving = page.waitForEvent("download");
    await site.button("Download the HTML file").click();
    const download = await saving;
    const path = info.outputPath(download.suggestedFilename());
    await download.saveAs(path);
    expect(readFileSync(path, "utf8")).toMatch(/wasm-bindgen: Copyright.*Permission is hereby/s);
    await reader.goto(pathToFileURL(path).href);
    await new Site(reader).ready();
    return download.suggestedFilename();
  }
  await page.goto(`${url}#problem=12851&input=5+17`);
  await site.button("Share").click();
  await site.shareAs("HTML file");
  expect(await openSaved()).toBe("bfscope-12851.html");
  expect(await new Site(reader).get("output")).toBe("4\n2\n");

  await page.goto(`${url}?from=chat#lesson=stones`);
  await site.button("Share").click();
  expect(await openSaved()).toBe("What-a-state-is.html");
  await expect(reader.locator("#lesson")).toContainText("What a state is");
}

test("a first visit is under 450 KB gzipped, and then needs no server", async ({
  page,
  context,
}, info) => {
  const origins = new Set();
  context.on("request", (request) => {
    if (request.url().startsWith("http")) origins.add(new URL(request.url()).origin);
  });
  const { url, paths, kilobytes } = await firstVisit(page);
  await expect(page.locator("#message")).toBeHidden();
  expect(paths).toEqual(expect.arrayContaining(["/main.js", "/post/ko.html"]));
  expect(paths.join(" ")).not.toMatch(/lazy|python/);
  expect(kilobytes, paths.join(" ")).toBeLessThan(MOST_KILOBYTES.firstVisit);

  await expectExports(page, `${url}index.html`, info);
  await page.goto(`${url}post/`);
  await new Site(page).ready();
  await expect(page.locator("bfscope-player").first()).toHaveAttribute("input", "5 17");
  expect([...origins]).toEqual([new URL(url).origin]);
});

test("the exports work from a disk", ({ page }, info) =>
  expectExports(page, pathToFileURL(join(dist, "index.html")).href, info));

test(
  "offline use outlives a cleared cache and a sign-in page",
  { tag: "@full" },
  async ({ page }, info) => {
    const { server, host, url } = await visited(page, info);
    const countStored = () =>
      page.evaluate(async () => {
        const name = (await caches.keys()).find((each) => !each.endsWith("on demand"));
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    const whole = await countStored();
    const files = host.answer;
    const noNetwork = (request) => request.destroy();
    const signIn = (_, response) =>
      response.setHeader("content-type", "text/html").end("<p>Sign in</p>");
    const toSignIn = (request, response) =>
      request.url === "/sign-in"
        ? signIn(request, response)
        : response.writeHead(302, { location: "/sign-in" }).end();
    const offer = page.getByRole("button", { name: "perhaps a sign-in" });
    async function expectToOpen(answer) {
      host.answer = answer;
      await page.reload();
      await new Site(page).ready();
      await expect(page.locator("header")).toHaveCSS("display", "flex");
      await expect(offer).toHaveCount([signIn, toSignIn].includes(answer) ? 1 : 0);
    }

    await page.evaluate(async () =>
      Promise.all((await caches.keys()).map((name) => caches.delete(name))),
    );
    for (const answer of [signIn, noNetwork, files]) await expectToOpen(answer);
    await expect.poll(countStored).toBe(whole);
    for (const answer of [signIn, noNetwork, toSignIn]) await expectToOpen(answer);
    expect(await countStored()).toBe(whole);

    await offer.click();
    await expect(page.locator("p")).toHaveText(["Sign in"]);
    host.answer = files;
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    server.close();
    await page.reload();
    await new Site(page).ready();
  },
);

test(
  "a new release replaces the cached one, and another site at the address is not hidden",
  { tag: "@full" },
  async ({ page }, info) => {
    const { folder, server } = await visited(page, info);
    const index = join(folder, "index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<body>", '<body id="second">'));
    const sheet = `${readFileSync(join(folder, "style.css"))}#second{opacity:0.9}`;
    writeFileSync(join(folder, "style.css"), sheet);
    await bundleServiceWorker(folder);
    // While the upload is incomplete, the cached release stays.
    writeFileSync(join(folder, "style.css"), sheet.slice(0, 99));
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
    await expect(page.locator("body#second")).toHaveCSS("opacity", "0.9");
    expect(await page.evaluate(() => caches.keys())).toHaveLength(2);

    rmSync(join(folder, "service-worker.js"));
    writeFileSync(index, "<p>Another site</p>");
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    await page.reload();
    await expect(page.locator("p")).toHaveText("Another site");
    server.close();
  },
);
