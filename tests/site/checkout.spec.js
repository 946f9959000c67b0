import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("Git with Windows's line endings checks files out unchanged", () => {
  const folder = test.info().outputPath();
  const git = (...args) =>
    execFileSync("git", ["-c", "core.autocrlf=true", "-C", folder, ...args], { stdio: "pipe" });
  const paths = ["www/main.js", "src/lib.rs", ".ci/run", "tests/stored/version-1-snippets.txt"];
  for (const path of [".gitattributes", ...paths]) cpSync(path, `${folder}/${path}`);
  git("init");
  git("add", ".");
  for (const path of paths) rmSync(`${folder}/${path}`);
  git("checkout-index", "--all", "--force");
  for (const path of paths)
    expect(readFileSync(`${folder}/${path}`, "utf8"), path).toBe(readFileSync(path, "utf8"));
});
