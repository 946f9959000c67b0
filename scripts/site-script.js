// Joins the ES modules that esbuild split into the one classic script that www/launch.js describes.
import { basename } from "node:path";
import { transform } from "esbuild";
import { launch } from "../www/launch.js";

/** The name by which chunks import one another. @param {string} path */
const nameOf = (path) => `./${basename(path)}`;

/**
 * @param {{ outputFiles: import("esbuild").OutputFile[], metafile: import("esbuild").Metafile }} split
 * @param {string} notice The licences, as a comment.
 * @param {import("esbuild").TransformOptions} options
 */
export async function siteScript({ outputFiles, metafile: { outputs } }, notice, options) {
  /** @param {string} path @returns {string[]} */
  const chunksOf = (path) => [
    nameOf(path),
    ...outputs[path].imports
      .filter(({ external }) => !external)
      .flatMap(({ path: imported, kind }) => {
        if (kind === "dynamic-import") throw new Error(`${imported} needs a build of its own`);
        return chunksOf(imported);
      }),
  ];
  const needs = Object.keys(outputs)
    .filter((path) => outputs[path].entryPoint)
    .map((path) => [basename(path, ".js"), [...new Set(chunksOf(path))]]);
  const chunks = await Promise.all(
    outputFiles.map(async ({ path, text }) => {
      const { code } = await transform(text, { ...options, format: "cjs" });
      return `"${nameOf(path)}":function(module,require,scriptOf){"use strict";${code}}`;
    }),
  );
  const { code: launcher } = await transform(String(launch), options);
  const needsText = JSON.stringify(Object.fromEntries(needs));
  return `${notice}(${launcher})(${JSON.stringify(notice)},{${chunks}},${needsText})\n`;
}
