// The general problems: a plain maze, a large graph, and the inputs that are hardest to draw.
import { give, paste, trace } from "./in-page.js";
import { chequerboard, manySources, mazeWithoutK, randomGraph, star } from "./inputs.js";
import { onFreshPage, onPeersPage, seekWithPanels } from "./pages.js";
import { graphology, pathFinding, plainGraphSearch } from "./peers.js";
import { longest, ms, race, row, tenfold } from "./rows.js";

/** @import { Figures } from "./rows.js" */

/** The same maze as the wall problems have. */
const plainMaze = mazeWithoutK(1000);
const graph = randomGraph(100_000);

/** By name: a problem and its input. */
const HARD_TO_DRAW = {
  "islands on a chequerboard": ["islands", chequerboard()],
  "spread from 100,000 sources": ["spread", manySources()],
  "a star of 100,000 vertices": ["graph", star(100_000)],
};

/** By space: a link and an input, and then the same with a tenth of the states. */
const TENFOLD = {
  graph: [
    ["graph", graph],
    ["graph", randomGraph(10_000)],
  ],
  line: [
    ["line&max=1000000", "1 999999"],
    ["line&max=100000", "1 99999"],
  ],
  piles: [
    ["stones", "997 1000 1000"],
    ["stones", "313 316 316"],
  ],
};

export async function measure() {
  /** @type {Record<string, Figures>} */
  const figures = {
    ours: {
      maze: await onFreshPage("figure/maze", (page) => page.evaluate(give, plainMaze)),
      graph: await onFreshPage("figure/graph", (page) => page.evaluate(give, graph)),
      traced: await onFreshPage("blank", (page) => page.evaluate(trace, graph)),
    },
    peer: {
      maze: await onPeersPage((page) => page.evaluate(pathFinding, plainMaze)),
      graph: await onPeersPage((page) => page.evaluate(graphology, graph)),
      traced: await onFreshPage("blank", (page) => page.evaluate(plainGraphSearch, graph)),
    },
  };
  for (const [name, [problem, input]] of Object.entries(HARD_TO_DRAW)) {
    figures[name] = await onFreshPage(`#problem=${problem}`, async (page) => ({
      ...(await page.evaluate(paste, input)),
      ...(await seekWithPanels(page)),
    }));
  }
  for (const [space, sizes] of Object.entries(TENFOLD)) {
    for (const [index, [link, input]] of sizes.entries()) {
      figures[space + index] = await onFreshPage(`#problem=${link}&until=empty`, (page) =>
        page.evaluate(paste, input),
      );
    }
  }
  return figures;
}

/** @param {Record<string, Figures>} medians */
export const report = async ({ ours, peer, ...others }) => [
  race("maze: text in, traced, drawn", ours.maze, ["PathFinding.js", peer.maze], 8),
  race("graph: text in, traced, drawn", ours.graph, ["graphology", peer.graph], 25),
  race("graph: parsed and traced", ours.traced, ["plain JavaScript", peer.traced], 0.5),
  ...Object.keys(HARD_TO_DRAW).map((name) => {
    const { seek95, longestTask } = others[name];
    const measured = `seeks ${ms(seek95)}; longest task ${longest(longestTask)}`;
    return row(name, measured, "16 ms; 50 ms", seek95 <= 16 && longestTask <= 50);
  }),
  ...Object.keys(TENFOLD).map((space) =>
    tenfold(`ten times the ${space}`, others[`${space}0`], others[`${space}1`]),
  ),
];
