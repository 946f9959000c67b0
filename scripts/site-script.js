// Joins the ES modules that esbuild split into the classic scripts that www/launch.js describes.
import { createHash } from "node:crypto";
import { basename } from "node:path";
import { transform } from "esbuild";
import { launch } from "../www/launch.js";

/** The entry points that have a script on a first visit. A chunk goes with the first that needs it. */
const FIRST_VISIT = ["opening", "engine", "figure", "site"];

/** The entry points whose scripts are fetched only when the user asks for what they do. */
const ON_DEMAND = ["doctor", "editor"];

/** @param {string} name Of a file in dist/. */
export const isOnDemand = (name) => name.startsWith("lazy/");

/** The name by which chunks import one another. @param {string} path */
const nameOf = (path) => `./${basename(path)}`;

/**
 * @param {{ outputFiles: import("esbuild").OutputFile[], metafile: import("esbuild").Metafile }} split
 * @param {(sources: string[], holdsEngine: boolean) => string} noticeFor The licences, as a comment.
 * @param {import("esbuild").TransformOptions} options
 * @returns {Promise<Record<string, string>>} Each script's text, by its name.
 */
export async function siteScripts({ outputFiles, metafile: { outputs } }, noticeFor, options) {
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
  // The site writes exports with no request, so it must have their chunks at hand.
  needs.site = [...new Set([...needs.site, ...needs.lesson, ...needs.figure])];
  /** @param {Iterable<string>} names */
  const sourcesOf = (names) =>
    Object.keys(outputs)
      .filter((path) => [...names].includes(nameOf(path)))
      .flatMap((path) => Object.keys(outputs[path].inputs));
  /** @param {Iterable<string>} names */
  async function chunksText(names) {
    const files = outputFiles.filter(({ path }) => [...names].includes(nameOf(path)));
    const chunks = files.map(async ({ path, text }) => {
      // Only a figure's chunks run on other people's pages, which may not be in UTF-8.
      const charset = needs.figure.includes(nameOf(path)) ? "ascii" : "utf8";
      const { code } = await transform(text, { ...options, charset, format: "cjs" });
      // The parentheses tell a browser to compile the chunk while the script is still arriving.
      return `"${nameOf(path)}":(function(module,require,scriptOf,loadEntry){"use strict";${code}})`;
    });
    return `{${await Promise.all(chunks)}}`;
  }

  const firstVisit = FIRST_VISIT.flatMap((entry) => needs[entry]);
  const notice = noticeFor(sourcesOf(firstVisit), true);
  /** @type {Record<string, string>} */
  const scripts = {};
  /** The later script that holds each chunk. @type {Map<string, string>} */
  const homes = new Map();
  for (const entry of [...FIRST_VISIT.slice(1), ...ON_DEMAND]) {
    const names = needs[entry].filter((name) => !needs.opening.includes(name) && !homes.has(name));
    const sources = sourcesOf(names);
    const holdsEngine = sources.some((source) => source.endsWith(".wasm"));
    const text = `${noticeFor(sources, holdsEngine)}document.currentScript.receive(${await chunksText(names)})\n`;
    // The name ties it to its release, so a cache cannot pair it with the main.js of another.
    const digest = createHash("sha256").update(text).digest("hex").slice(0, 8);
    const address = `${ON_DEMAND.includes(entry) ? "lazy/" : ""}${entry}-${digest}.js`;
    scripts[address] = text;
    for (const name of names) homes.set(name, address);
  }
  const addresses = Object.fromEntries(
    Object.entries(needs).map(([entry, names]) => [
      entry,
      [...new Set(names.flatMap((name) => homes.get(name) ?? []))],
    ]),
  );
  const { code: launcher } = await transform(String(launch), options);
  const given = [JSON.stringify(notice), await chunksText(needs.opening), JSON.stringify(needs)];
  return {
    "main.js": `${notice}(${launcher})(${given},null,${JSON.stringify(addresses)})\n`,
    ...scripts,
  };
}
