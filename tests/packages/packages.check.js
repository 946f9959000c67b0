// Each package, used from outside the checkout. The git ones install the last commit.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { filesOf, serve } from "../../scripts/serve.js";
import { binOf } from "../../scripts/setup/packages.js";
import { root } from "../../scripts/setup/shell.js";

let cwd;
const run = (command, args, options) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", ...options });
const write = (name, text) => writeFileSync(join(cwd, name), text);
const SOLVE =
  'import { record } from "bfscope"; process.stdout.write((await record(12851, "5 17")).output)';
const PLAYER = '<bfscope-player problem="stones"></bfscope-player>';

test.beforeEach(() => {
  test.setTimeout(900_000);
  cwd = mkdtempSync(join(tmpdir(), "bfscope-"));
  write("package.json", '{ "type": "module" }');
});
test.afterEach(() => rmSync(cwd, { recursive: true }));

test("the tarball works in Node, a plain page, Vite and TypeScript", async ({ page }) => {
  const [{ filename }] = JSON.parse(
    run("npm", ["pack", "--json", "--pack-destination", cwd], { cwd: root }),
  );
  run("npm", ["install", filename]);
  expect(run("node", ["--input-type=module", "-e", SOLVE])).toBe("4\n2\n");

  write(
    "types.ts",
    'import { record } from "bfscope"; const n: number = (await record(1, "")).length; document.querySelector("bfscope-player")?.seek(n);',
  );
  run("node", [
    binOf("typescript", "tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "types.ts",
  ]);

  write("plain.html", `<script src="node_modules/bfscope/dist/bfscope.js"></script>${PLAYER}`);
  write("index.html", `<script type="module">import "bfscope";</script>${PLAYER}`);
  run("node", [binOf("vite", "vite"), "build", "--base", "./"]);
  const server = await serve(filesOf(cwd));
  for (const path of ["plain.html", "dist/", "node_modules/bfscope/dist/#problem=stones"]) {
    await page.goto(server.url + path);
    const output = page
      .locator("bfscope-player")
      .evaluate((player) => player.ready.then(() => player.output));
    expect(await output, path).toBe("1\n");
  }
  server.close();
});

test("npm installs from a git URL", () => {
  run("npm", ["install", `git+${pathToFileURL(root).href.replace(/\/$/, "")}`]);
  expect(run("node", ["--input-type=module", "-e", SOLVE])).toBe("4\n2\n");
});

test("cargo installs from a git URL, and packages", () => {
  run("cargo", ["install", "--debug", "--root", cwd, "--git", pathToFileURL(root).href, "bfscope"]);
  expect(run(join(cwd, "bin/bfscope"), ["solve", "12851"], { input: "5 17" })).toBe("4\n2\n");
  run("cargo", ["package", "--allow-dirty"], { cwd: root });
});
