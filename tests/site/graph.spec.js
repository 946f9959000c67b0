// The graph's layout, edits and link form, which need no page.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { initSync } from "../../build/bfscope.js";
import { findProblem } from "../../www/catalogue.js";
import { readCases } from "../../www/engine/request.js";
import { seeded } from "../../www/random.js";
import { seededRequests } from "../../www/site/worksheet/exercise.js";
import { finish } from "../../www/slices.js";
import { withEdgeToggled, withoutVertex, withVertex } from "../../www/spaces/graph/edits.js";
import { draftOf, endsOf, SHAPES } from "../../www/spaces/graph/generators.js";
import { distance } from "../../www/spaces/graph/geometry.js";
import { layOut } from "../../www/spaces/graph/layout.js";
import { linkForm } from "../../www/spaces/graph/link-form.js";
import { readPositions, writePositions } from "../../www/spaces/graph/positions.js";
import { modelOf, write } from "../../www/spaces/graph/text.js";

initSync({ module: readFileSync("build/site.wasm") });
const graph = findProblem("graph");

test("a layout is the same every time, and keeps its vertices apart", () => {
  for (const kind of Object.keys(SHAPES)) {
    const ends = endsOf({ kind, vertices: 14, extra: 5, seed: 3 });
    const pairs = ends.flatMap((end, at) => (at % 2 ? [] : [[end, ends[at + 1]]]));
    const [first, again] = [1, 2].map(() => finish(layOut(pairs, Array(14).fill(undefined), 1)));
    expect(again).toEqual(first);
    const gaps = first.flatMap((a, index) => first.slice(0, index).map((b) => distance(a, b)));
    expect(Math.min(...gaps), kind).toBeGreaterThan(0.5);
  }
});

test("positions keep any name, and leave out what cannot be read", () => {
  const names = ["a b", "100%", "서울", "1", "__proto__"];
  const points = names.map((_, index) => [index - 2.25, index / 2]);
  const text = writePositions(names.map((name, index) => [name, points[index]]));
  expect(readPositions(text, [...names, "other"])).toEqual([...points, undefined]);
  expect(readPositions("1 a 5 x b 1e99 0 c 5", ["a", "b", "c"]).filter(Boolean)).toEqual([]);
});

test("after any edits, the text reads as the graph that was drawn", () => {
  const random = seeded(14);
  const any = (count) => Math.floor(random() * count);
  const byName = ({ names, lists, directed, start }) => ({
    lists: Object.fromEntries(
      lists.map((list, id) => [names[id], list.map((to) => names[to]).sort()]),
    ),
    directed,
    start: names[start],
  });
  for (const [id, input] of [
    ["graph", "a b\nb c\nb c"],
    ["graph", "3 2\n1 2\n2 3"],
    ["graph", "0 -> 1\n1 -> 0"],
    ["graph", '"New York": 서울\n서울: "New York"'],
    ["1260", "3 2 2\n1 2\n2 3"],
  ]) {
    const problem = findProblem(id);
    let search = { problem: id, input };
    for (let edit = 0; edit < 60; edit++) {
      const before = modelOf(search);
      const [count, kind] = [before.names.length, any(5)];
      const after =
        kind === 0
          ? withVertex(before, [edit, 0])
          : kind === 1 && count > 1
            ? withoutVertex(before, any(count), id !== "graph")
            : withEdgeToggled(before, any(count), any(count));
      const written = write(problem, after, search);
      expect(written, JSON.stringify(after)).not.toBeNull();
      const positions = writePositions(after.names.map((name, at) => [name, after.points[at]]));
      // As on the page, the engine writes the text again before it is run.
      const [{ text }] = readCases({ problem: id, input: written.text, ...written.options });
      search = { problem: id, input: text, ...written.options, positions };
      expect(byName(modelOf(search)), written.text).toEqual(byName(after));
    }
  }
});

test("a link carries a long text or its recipe, and is refused if it is cut short", () => {
  const recipe = { kind: "tree", vertices: 300, extra: 400, seed: 12 };
  const { text } = draftOf(graph, recipe);
  expect(linkForm.pack(text, recipe, 8000, graph)).toMatch(/^1\.tree\.300\.400\.12\.\w+$/);
  for (const input of [text, `${text}1 2\n`, "서울 - 대전\n".repeat(500), "a".repeat(999)]) {
    const packed = linkForm.pack(input, recipe, 8000, graph);
    expect(packed.length).toBeLessThan(input.length);
    expect(linkForm.unpack(packed, graph).text).toBe(input);
    for (const cut of [1, 5, 9])
      expect(linkForm.unpack(packed.slice(0, -cut), graph)).toBe("damaged");
  }
  expect(linkForm.pack(text, undefined, 1000, graph)).toBeNull();
  expect(linkForm.unpack("2.text.x", graph)).toBe("newer");
});

test("a printed seed gives the same graphs", () => {
  const stored = JSON.parse(readFileSync("tests/stored/version-1-graph-sheets.json", "utf8"));
  for (const [id, input] of Object.entries(stored.fourthSheetOfSeed1))
    expect(seededRequests(findProblem(id), 1, 4)[3].input).toBe(input);
});
