import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleServiceWorker } from "../../scripts/bundle.js";
import { dist, expect, test } from "../browser/fixtures.js";
import { hostCopy, open, run } from "./page.js";

test.use({ serviceWorkers: "allow" });

const noNetwork = (request) => request.destroy();
const signIn = (_, response) => response.setHeader("content-type", "text/html").end("<p>Sign in");

const reason = (page) => page.evaluate(() => python.startPython().catch(({ reason }) => reason));
const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** The names of the files that are kept on demand, without their digests. */
const kept = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => each.endsWith("on demand"));
    const keys = name ? await (await caches.open(name)).keys() : [];
    return keys.map(({ url }) => /([^/]+?)(-\w+\.js)?\?/.exec(url)[1]).sort();
  });

test("each reason why Python cannot load is told apart", async ({ page }, info) => {
  const host = await hostCopy(info);
  await open(page, host.url);
  await controlled(page);
  for (const [answer, expected] of [
    [noNetwork, "offline"],
    [signIn, "missing"],
  ]) {
    host.answer = answer;
    expect(await reason(page)).toBe(expected);
  }
  host.answer = host.files;
  const python = join(host.folder, "python");
  const version = readFileSync(join(python, "version.txt"), "utf8").trim();
  renameSync(join(python, version), join(python, "999.0"));
  writeFileSync(join(python, "version.txt"), "999.0\n");
  expect(await reason(page)).toBe("outdated");
  rmSync(python, { recursive: true });
  expect(await reason(page)).toBe("missing");
  expect(await kept(page)).toEqual([]);
  host.close();

  await open(page, pathToFileURL(join(dist, "index.html")).href);
  expect(await reason(page)).toBe("file");
});

test(
  "a host's policy that forbids the sandbox is a reason too",
  { tag: "@full" },
  async ({ page }, info) => {
    const host = await hostCopy(info);
    host.answer = (request, response) =>
      host.files(request, response.setHeader("content-security-policy", "worker-src 'self'"));
    await open(page, host.url);
    expect(await reason(page)).toBe("blocked");
    host.close();
  },
);

test(
  "what has been used works offline, and outlives a release that does not change it",
  { tag: "@full" },
  async ({ page }, info) => {
    const PYODIDE = ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs", "python_stdlib.zip"];
    const host = await hostCopy(info);
    const editor = () =>
      readdirSync(join(host.folder, "lazy")).find((name) => /^editor/.test(name));
    async function release(change) {
      change();
      await bundleServiceWorker(host.folder);
      host.paths.length = 0;
      await page.evaluate(async () => {
        const { serviceWorker } = navigator;
        const swapped = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
        await (await serviceWorker.ready).update();
        await swapped;
      });
    }

    await open(page, host.url);
    await controlled(page);
    expect(await kept(page)).toEqual([]);
    await open(page, `${host.url}?later`);
    await expect.poll(() => kept(page)).toEqual(["doctor"]);
    await page.evaluate((name) => fetch(`lazy/${name}`), editor());
    await page.evaluate(() => python.startPython());
    await expect.poll(() => kept(page)).toEqual(["doctor", "editor", ...PYODIDE]);

    const lazy = join(host.folder, "lazy");
    await release(() => renameSync(join(lazy, editor()), join(lazy, "editor-0.js")));
    expect(host.paths.filter((path) => /lazy|python/.test(path))).toEqual(["/lazy/editor-0.js"]);
    await expect.poll(() => kept(page)).toEqual(["doctor", "editor", ...PYODIDE]);
    host.answer = noNetwork;
    await open(page, host.url);
    expect((await run(page, "print(6 * 7)", "")).output).toBe("42\n");
    expect(await page.evaluate(async () => (await fetch("lazy/editor-0.js")).ok)).toBe(true);

    host.answer = host.files;
    const python = join(host.folder, "python");
    const version = readFileSync(join(python, "version.txt"), "utf8").trim();
    await release(() => renameSync(join(python, version), join(python, "999.0")));
    await expect.poll(() => kept(page)).toEqual(["doctor", "editor"]);
    host.close();
  },
);
