// Joins the ES modules that esbuild split into the two classic scripts that www/launch.js describes.
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { transform } from "esbuild";
import { launch } from "../www/launch.js";

/** The name by which chunks import one another. @param {string} path */
const nameOf = (path) => `./${basename(path)}`;

/**
 * @param {{ outputFiles: import("esbuild").OutputFile[], metafile: import("esbuild").Metafile }} split
 * @param {string} notice The licences, as a comment.
 * @param {import("esbuild").TransformOptions} options
 * @returns {Promise<Record<string, string>>} Each script's text, by its name.
 */
export async function siteScripts({ outputFiles, metafile: { outputs } }, notice, options) {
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
  const needs = Object.fromEntries(
    Object.keys(outputs)
      .filter((path) => outputs[path].entryPoint)
      .map((path) => [basename(path, ".js"), [...new Set(chunksOf(path))]]),
  );
  const early = new Set([...needs.opening, ...needs.figure]);
  /** @param {boolean} isEarly */
  async function chunksText(isEarly) {
    const files = outputFiles.filter(({ path }) => early.has(nameOf(path)) === isEarly);
    const chunks = files.map(async ({ path, text }) => {
      // Only the early chunks run on other people's pages, which may not be in UTF-8.
      const charset = isEarly ? "ascii" : "utf8";
      const { code } = await transform(text, { ...options, charset, format: "cjs" });
      // The parentheses tell a browser to compile the chunk while the script is still arriving.
      return `"${nameOf(path)}":(function(module,require,scriptOf){"use strict";${code}})`;
    });
    return `{${await Promise.all(chunks)}}`;
  }
  const rest = `${notice}document.currentScript.receive(${await chunksText(false)})\n`;
  // The name ties it to its release, so a cache cannot pair it with the main.js of another.
  const restName = `site-${createHash("sha256").update(rest).digest("hex").slice(0, 8)}.js`;
  const { code: launcher } = await transform(String(launch), options);
  const given = [JSON.stringify(notice), await chunksText(true), JSON.stringify(needs)];
  return { "main.js": `${notice}(${launcher})(${given},null,"${restName}")\n`, [restName]: rest };
}
