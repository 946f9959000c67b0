import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { asComment, noticeOf, packagesOf, wasmCrates } from "./licences.js";
import { gatherListings } from "./listings.js";
import { gatherProblems } from "./problems.js";
import { isPyodide, preparePython, pyodideWork } from "./python.js";
import { root } from "./setup/shell.js";
import { isOnDemand, siteScripts } from "./site-script.js";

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
    bundler.onLoad({ filter: /\.wasm$/ }, async ({ path }) => ({
      // Zopfli writes plain gzip, 5% smaller than zlib's.
      contents: await gzipAsync(readFileSync(path), { numiterations: 1 }),
      loader: "base64",
    }));
  },
};

/** The oldest browsers that are supported, except that Safari 15 can parse enough to be told so. */
const syntax = { minify: true, target: ["safari15", "chrome111", "firefox121"] };

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  ...syntax,
  plugins: [cssAsText, wasmAsGzip],
  outdir: "dist",
};

const dist = join(root, "dist");

/** Exports and bloggers put these scripts inside a script tag. @param {string} name @param {string} text */
function writeScript(name, text) {
  if (/<\/script|<!--/i.test(text)) throw new Error(`${name} cannot be inlined`);
  writeFileSync(join(dist, name), text);
}

/** Builds in memory, and tells which npm packages went in. @param {import("esbuild").BuildOptions} options */
async function compile(options) {
  const built = await build({ ...shared, ...options, write: false, metafile: true });
  const files = Object.values(built.metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  return { ...built, text: built.outputFiles[0].text, packages: packagesOf(files) };
}

/** Writes the scripts that hold the engine, each under the licences of what is in it. */
async function bundleScripts() {
  const crates = wasmCrates();
  const classic = await compile({ entryPoints: ["www/classic.js"] });
  const module = await compile({ entryPoints: ["www/module.js"], format: "esm" });
  const oldBrowser = await compile({ entryPoints: ["www/old-browser.js"], target: "es2015" });
  const site = await compile({
    entryPoints: {
      opening: "www/opening.js",
      engine: "www/site-engine.js",
      site: "www/main.js",
      lesson: "www/lesson-page.js",
      figure: "www/figure-page.js",
      doctor: "www/doctor-page.js",
      editor: "www/site/doctor/code-editor.js",
    },
    format: "esm",
    splitting: true,
    define: { OLD_BROWSER_SCRIPT: JSON.stringify(oldBrowser.text) },
  });
  /** @param {typeof site} script */
  const comment = ({ packages }) => asComment(noticeOf([...crates, ...packages]));
  writeScript("old-browser.js", oldBrowser.text);
  writeScript("bfscope.js", comment(classic) + classic.text);
  writeScript("bfscope.mjs", comment(module) + module.text);
  /** @param {string[]} files @param {boolean} holdsEngine */
  const noticeFor = (files, holdsEngine) =>
    asComment(noticeOf([...(holdsEngine ? crates : []), ...packagesOf(files)]));
  for (const [name, text] of Object.entries(await siteScripts(site, noticeFor, syntax)))
    writeScript(name, text);
  // The site holds everything that the other two do.
  writeFileSync(join(dist, "LICENSES.txt"), noticeOf([...crates, ...site.packages, pyodideWork()]));
}

/** The page names the engine's script, so that it is fetched beside main.js and not after it. */
function writePage() {
  const engine = readdirSync(dist).find((name) => name.startsWith("engine-"));
  const page = readFileSync(join(root, "www/index.html"), "utf8");
  writeFileSync(join(dist, "index.html"), page.replace("engine-DIGEST.js", `${engine}`));
}

const UNCACHED = [
  "service-worker.js",
  // It would be a second copy of the player, so the worker has main.js stand in for it.
  "bfscope.js",
  // They would take a first visit past its cap.
  ...["post/from-zero.html", "post/from-zero-ko.html"],
];

/** Writes the worker that caches a folder's pages, scripts and styles. @param {string} folder */
export async function bundleServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => name.replaceAll("\\", "/"))
    .filter(
      (name) => (/\.(html|js|css)$/.test(name) && !UNCACHED.includes(name)) || isPyodide(name),
    )
    .sort();
  /** @param {string} name */
  const digestOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(folder, name)))
      .digest("base64");
  /** @param {string[]} names */
  const digests = (names) =>
    JSON.stringify(Object.fromEntries(names.map((name) => [name, digestOf(name)])));
  const later = files.filter((name) => isOnDemand(name) || isPyodide(name));
  const define = {
    RELEASE: digests(files.filter((name) => !later.includes(name))),
    ON_DEMAND: digests(later),
  };
  await build({ ...shared, outdir: folder, entryPoints: ["www/service-worker.js"], define });
}

/** Writes dist/. The scripts are classic ones with the wasm inside, so that file:// works. */
export async function bundle() {
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(join(dist, "lazy"), { recursive: true });
  gatherProblems();
  writeFileSync(join(root, "build/listings.json"), JSON.stringify(gatherListings()));
  await preparePython(dist);
  await bundleScripts();
  await build({ ...shared, entryPoints: { "post/post": "www/post/post.js" } });
  await build({ ...shared, plugins: [], entryPoints: ["www/style.css"] });
  writePage();
  for (const [from, to] of [
    ...readdirSync(join(root, "www/post"))
      .filter((name) => !name.endsWith(".js"))
      .map((name) => [`www/post/${name}`, `post/${name}`]),
    ["www/bfscope.d.mts", "bfscope.d.mts"],
    ["build/player.wasm", "bfscope.wasm"],
  ]) {
    copyFileSync(join(root, from), join(dist, to));
  }
  await bundleServiceWorker(dist);
}
