// The module starts under each tool as it comes, with no configuration.
import { expect } from "../browser/fixtures.js";
import { outputOf } from "../browser/host.js";
import { test } from "./app.js";

const SOURCE = `import { record } from "bfscope";
document.body.append(document.createElement("bfscope-player"));
record(12886, "1 1 4").then(({ output }) => { document.title = output; });`;

async function expectStarted(page, address) {
  await page.goto(address);
  expect(await outputOf(page.locator("bfscope-player"))).toBe("4\n2\n");
  await expect(page).toHaveTitle("1");
}

test("esbuild, as a module and as a script", async ({ page, app }) => {
  for (const format of ["esm", "iife"]) await expectStarted(page, await app.bundle(SOURCE, format));
});

for (const name of ["vite7", "vite"]) {
  test(`the dev server of ${name}`, { tag: "@full" }, async ({ page, app }) => {
    app.write({ "main.js": SOURCE, "index.html": '<script type="module" src="main.js"></script>' });
    const { createServer } = await import(name);
    const server = await createServer({
      root: app.folder,
      logLevel: "error",
      server: { host: "127.0.0.1" },
    });
    app.servers.push(await server.listen());
    await expectStarted(page, server.resolvedUrls.local[0]);
  });
}
