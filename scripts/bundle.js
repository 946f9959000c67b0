import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { packListings } from "./listings.js";
import { root } from "./setup/shell.js";

/** A style sheet that a script imports arrives as minified text. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /shadow\.css$/ }, async ({ path }) => {
      const sheet = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
      return { contents: sheet.outputFiles[0].text, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
const shared = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  loader: { ".lzma": "base64" },
  plugins: [cssAsText],
  outdir: "dist",
};

/** Writes dist/. The scripts are classic ones with the wasm inside, so that file:// works. */
export async function bundle() {
  const dist = join(root, "dist");
  rmSync(dist, { recursive: true, force: true });
  mkdirSync(dist);
  writeFileSync(join(root, "build/listings.json"), JSON.stringify(await packListings()));
  await build({
    ...shared,
    entryPoints: {
      bfscope: "www/classic.js",
      main: "www/main.js",
      style: "www/style.css",
      "post/post": "www/post/post.js",
    },
  });
  await build({
    ...shared,
    entryPoints: { bfscope: "www/module.js" },
    format: "esm",
    outExtension: { ".js": ".mjs" },
  });
  // The HTML export puts the player inside a script tag, which these would end or derail.
  const source = readFileSync(join(dist, "bfscope.js"), "utf8");
  if (/<\/script|<!--/i.test(source)) throw new Error("bfscope.js cannot be inlined");
  writeFileSync(
    join(dist, "player-source.js"),
    `document.currentScript.source=${JSON.stringify(source)}`,
  );
  for (const [from, to] of [
    ["www/index.html", "index.html"],
    ...["index.html", "ko.html", "post.css"].map((name) => [`www/post/${name}`, `post/${name}`]),
    ["www/bfscope.d.mts", "bfscope.d.mts"],
    ["build/player.wasm", "bfscope.wasm"],
  ]) {
    copyFileSync(join(root, from), join(dist, to));
  }
}
