// Puts Pyodide among the site's files, and gathers what the page needs to start it.
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "./setup/shell.js";

const PYODIDE = join(root, "node_modules/pyodide");
const HARNESS = join(root, "www/site/python/harness");
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"];

/** @param {string} name */
const jsonOf = (name) => JSON.parse(readFileSync(join(PYODIDE, name), "utf8"));

/** The Python that runs a user's program, by file name. */
export const harnessFiles = () =>
  Object.fromEntries(
    readdirSync(HARNESS)
      .filter((name) => name.endsWith(".py"))
      .map((name) => [name, readFileSync(join(HARNESS, name), "utf8")]),
  );

/** @param {string} name Of a file in dist/. */
export const isPyodide = (name) => FILES.some((file) => name.endsWith(`/${file}`));

/** Pyodide's package has no licence file, so this names the terms and where to read them. */
export function pyodideWork() {
  const { version, license, homepage } = jsonOf("package.json");
  const terms = `The site's folder python/ holds Pyodide ${version}, unchanged, under the licence ${license}
(https://mozilla.org/MPL/2.0/). Its source code, which names the libraries compiled into it, is at
${homepage}. It contains Python, under the Python Software Foundation
License Version 2 (https://docs.python.org/3/license.html).
Copyright (c) 2001 Python Software Foundation; All Rights Reserved`;
  return { name: "Pyodide and Python", texts: [terms] };
}

/** Writes the site's python/, and build/python.json for the page's scripts. @param {string} dist */
export async function preparePython(dist) {
  const pyodide = jsonOf("package.json").version;
  const folder = join(dist, "python", pyodide);
  mkdirSync(folder, { recursive: true });
  for (const name of FILES) copyFileSync(join(PYODIDE, name), join(folder, name));
  writeFileSync(join(dist, "python/version.txt"), `${pyodide}\n`);

  const { info } = jsonOf("pyodide-lock.json");
  const entryPoints = [join(root, "www/site/python/worker.js")];
  const worker = await build({
    entryPoints,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const built = {
    pyodide,
    version: info.python.replace(/\.\d+$/, ""),
    sizes: Object.fromEntries(FILES.map((name) => [name, statSync(join(folder, name)).size])),
    // No packages are served, so their list is left out.
    lock: JSON.stringify({ info, packages: {} }),
    worker: worker.outputFiles[0].text,
    harness: harnessFiles(),
  };
  writeFileSync(join(root, "build/python.json"), JSON.stringify(built));
}
