import { isPreset } from "../../catalogue.js";
import { h, present } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { layersOf } from "../../views/layers.js";
import { shortened } from "../../views/names.js";
import { palette } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { LEGIBLE } from "./diagram.js";
import { graphOf, isSmall } from "./drawing.js";
import { numberedText } from "./generators.js";
import { tagHeading, tagOf } from "./marks.js";
import { drawStill } from "./still.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Worksheet } from "../site-types.js" */

const [WIDTH, HEIGHT, MARGIN, DENSITY] = [400, 260, 48, 3];
const [MOST_ROWS, MOST_NEIGHBOURS] = [16, 12];

const [BLACK, WHITE] = ["#000000", "#ffffff"];
const BLACK_AND_WHITE = {
  ...palette("light", {
    ...{ ink: BLACK, edge: BLACK, onWaiting: BLACK, waitingEdge: BLACK, onStrong: BLACK },
    ...{ unseen: WHITE, waiting: WHITE, current: WHITE, shallow: WHITE, deep: WHITE },
  }),
  waves: [WHITE],
};

/** An image, since a canvas would be blank in the copy that is printed. False if names would not fit. @param {Run} run @param {Words} t @param {number} step */
function drawn(run, t, step) {
  const canvas = h("canvas", { width: WIDTH * DENSITY, height: HEIGHT * DENSITY });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(DENSITY, DENSITY);
  const scene = {
    ...{ context, width: WIDTH, height: HEIGHT, ratio: DENSITY, palette: BLACK_AND_WHITE, t },
    ...{ run, at: { ...run.at(step), event: null }, phase: 1, selected: null, ringed: [] },
    ...{ fast: false, glide: false, levels: false, traced: null, shows: layersOf(null) },
  };
  pen.fill(scene, WHITE, { x: 0, y: 0, width: WIDTH, height: HEIGHT });
  if (drawStill(scene, MARGIN) < LEGIBLE) return false;
  return h("img", { class: "drawn", src: canvas.toDataURL(), alt: t.sheet.graphDrawn });
}

/** Every vertex, or else the first to be visited, in the order of the list. @param {Run} run */
function listed(run) {
  if (run.columns <= MOST_ROWS) return Array.from({ length: run.columns }, (_, id) => id);
  const visits = present(Array.from({ length: MOST_ROWS }, (_, index) => run.visit(index)));
  return visits.map((step) => run.at(step).current ?? 0).sort((a, b) => a - b);
}

/** @type {Worksheet["picture"]} */
function picture(run, t, step) {
  const { neighbours, starts } = graphOf(run);
  const name = (/** @type {number} */ id) => shortened(run.nameOfId(id));
  const ids = listed(run);
  const rows = run.vertexFacts(step, ids).map((facts) => {
    const list = neighbours.subarray(starts[facts.id], starts[facts.id + 1]);
    const shown = [...list.subarray(0, MOST_NEIGHBOURS)].map(name);
    const parent = facts.parent === null ? "–" : name(facts.parent);
    return h(
      "tr",
      {},
      h("th", {}, name(facts.id)),
      h("td", { class: "list" }, shown.join("  "), list.length > shown.length && " …"),
      h("td", {}, tagOf(run, facts)),
      h("td", {}, facts.status !== UNSEEN && parent),
    );
  });
  const headings = ["", t.graph.neighbours, tagHeading({ run, t }), t.graph.parent];
  return [
    isSmall(run) && drawn(run, t, step),
    h(
      "table",
      { class: "lists" },
      h("tr", {}, ...headings.map((words) => h("th", {}, words))),
      ...rows,
    ),
    ids.length < run.columns && h("small", {}, t.sheet.firstVerticesOnly),
  ];
}

/** A few trees with some edges added, in no order. @param {number} vertices @param {number} parts @param {(least: number, most: number) => number} between */
function randomEdges(vertices, parts, between) {
  /** @type {number[][]} */
  const members = Array.from({ length: parts }, () => []);
  /** @type {Map<string, number[]>} */
  const edges = new Map();
  /** @param {number[]} part */
  const anyOf = (part) => part[between(0, part.length - 1)];
  /** @param {number[]} ends */
  const join = (...ends) => ends[0] < ends[1] && edges.set(`${ends}`, ends);
  for (let vertex = 0; vertex < vertices; vertex++) {
    const part = members[vertex < 2 * parts ? vertex % parts : between(0, parts - 1)];
    if (part.length) join(anyOf(part.slice(-4)), vertex);
    part.push(vertex);
  }
  for (let tries = 0; tries < 30 && edges.size < vertices + 3 - 2 * parts; tries++) {
    const part = members[between(0, parts - 1)];
    join(anyOf(part), anyOf(part));
  }
  /** @type {number[][]} */
  const shuffled = [];
  for (const edge of edges.values()) shuffled.splice(between(0, shuffled.length), 0, edge);
  return shuffled;
}

/** @type {Worksheet} */
export const worksheet = {
  picture,
  givens: (run, t) =>
    present([
      !run.problem.sweeps && `${t.start}: ${run.nameOfId(run.start)}`,
      run.goal !== null && `${t.goal}: ${run.nameOfId(run.goal)}`,
    ]).join(", "),
  hasParents: true,
  holdsAnswer: ({ problem, goal }) => goal === null && !problem.sweeps && !isPreset(problem),
  stateColumn: "state",
  random(problem, between) {
    const vertices = between(9, 12);
    const edges = randomEdges(vertices, problem.sweeps ? between(2, 4) : between(1, 2), between);
    // Named as they first appear, the vertices do not give away the order of the search.
    const order = [...new Set(edges.flat())];
    const ends = edges.flat().map((vertex) => order.indexOf(vertex));
    if (isPreset(problem)) return { input: numberedText(problem, vertices, ends) };
    const letters = ends.map((end, at) => String.fromCharCode(97 + end) + (at % 2 ? "\n" : " "));
    return { input: letters.join("") };
  },
};
