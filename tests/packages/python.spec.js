import { execSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("Pyodide is credited, and is not in the embed", () => {
  expect(readFileSync("dist/LICENSES.txt", "utf8")).toMatch(/Python Software Foundation.*MPL-2.0/s);
  for (const name of ["bfscope.js", "bfscope.mjs", "main.js"])
    expect(readFileSync(`dist/${name}`, "utf8")).not.toContain("python_stdlib");
});

test("Pyodide is not in the npm tarball", { tag: "@full" }, () => {
  const info = test.info();
  // A copy with no scripts, since packing the checkout would build it again.
  const manifest = { ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} };
  cpSync("dist", info.outputPath("dist"), { recursive: true });
  writeFileSync(info.outputPath("package.json"), JSON.stringify(manifest));
  const [{ files }] = JSON.parse(execSync("npm pack --dry-run --json", { cwd: info.outputPath() }));
  const paths = files.map(({ path }) => path);
  expect(paths).toContain("dist/bfscope.js");
  expect(paths.filter((path) => /python|pyodide/.test(path))).toEqual([]);
});
