import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { packListings } from "./listings.js";
import { gatherProblems } from "./problems.js";
import { root } from "./setup/shell.js";

/** A style sheet that a script imports arrives as minified text. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const sheet = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
};

/** A wasm file that a script imports arrives gzipped, in base64. @type {import("esbuild").Plugin} */
const wasmAsGzip = {
  name: "wasm-as-gzip",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: gzipSync(readFileSync(path), { level: 9 }),
      loader: "base64",
    }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  plugins: [cssAsText, wasmAsGzip],
  outdir: "dist",
};

const dist = join(root, "dist");

/** A script's text, for the exports that carry it inside a script tag. @param {string} from @param {string} to */
function publishSource(from, to) {
  const source = readFileSync(join(dist, from), "utf8");
  if (/<\/script|<!--/i.test(source)) throw new Error(`${from} cannot be inlined`);
  writeFileSync(join(dist, to), `document.currentScript.source=${JSON.stringify(source)}`);
}

/** Writes the worker that caches a folder's pages, scripts and styles. @param {string} folder */
export async function bundleServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.(html|js|css)$/.test(name) && name !== "service-worker.js")
    .sort();
  /** @param {string} name */
  const digestOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("base64");
  const define = {
    RELEASE: JSON.stringify(Object.fromEntries(files.map((name) => [name, digestOf(name)]))),
  };
  await build({ ...shared, outdir: folder, entryPoints: ["www/service-worker.js"], define });
}

/** Writes dist/. The scripts are classic ones with the wasm inside, so that file:// works. */
export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  gatherProblems();
  writeFileSync(join(root, "build/listings.json"), JSON.stringify(await packListings()));
  await build({
    ...shared,
    entryPoints: {
      bfscope: "www/classic.js",
      main: "www/main.js",
      lesson: "www/lesson-page.js",
      "post/post": "www/post/post.js",
    },
  });
  await build({ ...shared, plugins: [], entryPoints: ["www/style.css"] });
  await build({
    ...shared,
    entryPoints: { bfscope: "www/module.js" },
    format: "esm",
    outExtension: { ".js": ".mjs" },
  });
  publishSource("bfscope.js", "player-source.js");
  publishSource("lesson.js", "lesson-source.js");
  rmSync(join(dist, "lesson.js"));
  for (const [from, to] of [
    ["www/index.html", "index.html"],
    ...["index.html", "ko.html", "post.css"].map((name) => [`www/post/${name}`, `post/${name}`]),
    ["www/bfscope.d.mts", "bfscope.d.mts"],
    ["build/player.wasm", "bfscope.wasm"],
  ]) {
    copyFileSync(join(root, from), join(dist, to));
  }
  await bundleServiceWorker(dist);
}
