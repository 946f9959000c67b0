// Imports run one way: between the page's folders, and between the engine's modules.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";

const sourcesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(ending))
    .map((path) => [path, readFileSync(path, "utf8")]);

/** The edges that are left once everything that is part of no cycle has been peeled away. */
function inCycles(all) {
  const edges = all.filter(([from, to]) => from !== to);
  const [sources, targets] = [0, 1].map((end) => new Set(edges.map((edge) => edge[end])));
  const kept = edges.filter(([from, to]) => targets.has(from) && sources.has(to));
  return kept.length < edges.length
    ? inCycles(kept)
    : [...new Set(kept.map((edge) => edge.join(" -> ")))];
}

test("a cycle is found", () => {
  expect(inCycles(["ab", "bc", "cb", "cd"].map((edge) => [...edge]))).toEqual(["b -> c", "c -> b"]);
});

test("the page has no cycle, of files or of folders", () => {
  const edges = sourcesIn("www", ".js").flatMap(([path, text]) =>
    [...text.matchAll(/^(?:import|(?:import|export)[^;]*? from) "(\.[^"]+)"/gm)].map(
      ([, target]) => [path, posix.join(posix.dirname(path), target)],
    ),
  );
  const folderOf = (path) =>
    /^www(\/site)?$/.test(posix.dirname(path)) ? path : posix.dirname(path);
  expect(edges.length).toBeGreaterThan(200);
  expect([inCycles(edges), inCycles(edges.map((edge) => edge.map(folderOf)))]).toEqual([[], []]);

  const embedded = new Set(["www/classic.js", "www/module.js"]);
  for (const file of embedded) for (const [from, to] of edges) if (from === file) embedded.add(to);
  expect(embedded).toContain("www/spaces/grid/view.js");
  expect([...embedded].filter((file) => file.includes("site"))).toEqual([]);
});

test("the engine has no cycle of modules", () => {
  const exported = [...readFileSync("src/lib.rs", "utf8").matchAll(/^pub use (\w+)::(.*);/gm)];
  const homeOf = (name) =>
    exported.find(([, , names]) => names.split(/\W+/).includes(name))?.[1] ?? name;
  const edges = sourcesIn("src", ".rs")
    .filter(([path]) => !/^src\/(bin|lib)/.test(path))
    .flatMap(([path, text]) =>
      [...text.replace(/\/\/.*/g, "").matchAll(/crate::(\w+|{[^}]*})/g)]
        .flatMap(([, names]) => names.match(/\w+/g))
        .map((name) => [path.split(/[/.]/)[1], homeOf(name)]),
    );
  expect(edges.length).toBeGreaterThan(100);
  expect(inCycles(edges)).toEqual([]);
});
