// The licence notices that a bundle must carry, read from the packages and crates inside it.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET, wasmEnvironment } from "./setup/rust.js";
import { ask, fail, root } from "./setup/shell.js";

/** @typedef {{ name: string, texts: string[] }} Work Something that is bundled, with its licences. */

const COPYRIGHT_LINE = /^\s*copyright\s+(\(c\)|©|\d).*$/gim;
const MIT_TITLE = /^\W*(the )?mit licen[cs]e( \(mit\))?\s*$/im;

/** @param {string} name @param {string} folder @param {string | null} spdx @returns {Work} */
function workIn(name, folder, spdx) {
  // Where the authors offer a choice, we take MIT, whose text is the shortest.
  const offersMit = /MIT( OR |\/)|( OR |\/)MIT/.test(spdx ?? "");
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .filter((file) => !(offersMit && /apache/i.test(file.name)))
    .map((file) => join(folder, file.name));
  if (!files.length) fail(`${name} cannot be bundled, since it has no licence file`);
  return { name, texts: files.sort().map((file) => readFileSync(file, "utf8")) };
}

/** The npm packages that a bundle's files come from. @param {string[]} files Relative to the root. */
export function packagesOf(files) {
  const folders = files.flatMap((file) => file.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
    return workIn(name, join(root, folder), license);
  });
}

/** The crates that are compiled into the wasm, ours included, and the standard library. */
export function wasmCrates() {
  const options = { env: wasmEnvironment(), maxBuffer: 1 << 26 };
  /** @param {string[]} args */
  const cargo = (...args) =>
    ask("cargo", [...args, "--no-default-features", "--features", "doctor"], options) ??
    fail(`this failed: cargo ${args.join(" ")}`);
  const linked = cargo("tree", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro");
  /** @type {{ packages: { name: string, version: string, license: string | null, manifest_path: string }[] }} */
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", "--filter-platform", WASM_TARGET),
  );
  const crates = packages
    .filter(({ name, version }) => ` ${linked}`.includes(` ${name} v${version}`))
    .map(({ name, license, manifest_path }) => workIn(name, dirname(manifest_path), license));
  // Cargo does not list the standard library, whose terms are the same as ours.
  const standard = readFileSync(join(root, "LICENSE"), "utf8").replace(
    COPYRIGHT_LINE,
    "Copyright (c) The Rust Project Contributors",
  );
  return [...crates, { name: "the Rust standard library", texts: [standard] }];
}

/** Each set of terms once, under the works that it covers and their copyrights. @param {Work[]} works */
export function noticeOf(works) {
  /** @type {Map<string, { terms: string, holders: string[] }>} */
  const licences = new Map();
  for (const { name, texts } of works) {
    for (const text of texts.map((each) => each.replaceAll("\r", ""))) {
      const copyrights = (text.match(COPYRIGHT_LINE) ?? []).map((line) => line.trim());
      const terms = text.replace(COPYRIGHT_LINE, "").replace(MIT_TITLE, "").trim();
      const words = terms.replace(/\s+/g, " ");
      const licence = licences.get(words) ?? { terms, holders: [] };
      licence.holders.push(copyrights.length ? `${name}: ${copyrights.join("; ")}` : name);
      licences.set(words, licence);
    }
  }
  const sections = [...licences.values()].map(
    ({ terms, holders }) => `${holders.join("\n")}\n\n${terms}`,
  );
  return `Licences of bfscope and of the software inside it\n\n${sections.join("\n\n-----\n\n")}\n`;
}

/** As a comment of the kind that minifiers keep. @param {string} notice */
export const asComment = (notice) => `/*! ${notice.replaceAll("*/", "* /")}*/\n`;
