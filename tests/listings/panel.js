// The code panel's own modules and the engine, in Node.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../scripts/setup/shell.js";

const SOURCES = [
  "build/bfscope",
  "www/engine/run",
  "www/panels/colours",
  "www/panels/listing",
  "www/panels/tags",
  "www/panels/variables",
  "www/spaces/index",
  "www/whole-repertoire",
];

async function load() {
  const contents = SOURCES.map((path) => `export * from "./${path}.js";`).join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: "esm",
    write: false,
    footer: { js: "//# sourceURL=panel-bundle.js" },
  });
  const panel = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  panel.initSync({ module: readFileSync(join(root, "build/bfscope_bg.wasm")) });
  return panel;
}

let loading;

export function loadPanel() {
  loading ??= load();
  return loading;
}
