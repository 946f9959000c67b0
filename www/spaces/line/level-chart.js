// The search tree under the number line: one row a level, on the line's own axis.
import { clamp } from "../../clamp.js";
import * as pen from "../../views/pen.js";
import { moveOf } from "./layout.js";
import { reachOf } from "./reach.js";
import { isFree, treeLegs } from "./routes.js";

/** @import { Facts } from "../../engine/run.js" */
/** @import { Box, Point, Scene } from "../../views/scene.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Leg, Stop } from "./routes.js" */

/** A state as the tree shows it. @typedef {{ id: number, box: Box }} Node */

const TALLEST_ROW = 84;
const ROWS_PLANNED = 6;
/** The least height of a node with a number in it. */
const LABEL = 15;
/** The width of a row's name. */
const NAME = 30;
/** With more states than this off the window's cells, their edges would be a blur. */
const MOST_FINE_EDGES = 60;

/** The next of 1, 2, 5, 10, 20 and so on. @param {number} least */
export function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** With no gutter, a row's name takes the first gap between its states. Gives where the name ends. @param {number[]} places */
function firstRoom(places) {
  let right = NAME;
  for (const x of places.sort((a, b) => a - b)) if (x - 10 < right) right = x + 10 + NAME;
  return right;
}

/** @param {Box} a @param {Box} b */
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The first time to show, and how many. In a deep tree, a close look keeps to the times in the window. @param {Scene} scene @param {Layout} layout @param {Facts[]} reached @param {number} height */
function rowsOf(scene, { axis }, reached, height) {
  const deepest = Math.max(0, ...reached.map(({ value }) => value));
  const isClose = axis.isLegible && (deepest + 1) * (LABEL + 1) > height;
  const near = reached.filter(({ id }) => !axis.sideOf(id) || moveOf(scene).includes(id));
  const times = isClose && near.length ? near.map(({ value }) => value) : [0, deepest];
  const planned = clamp(reachOf(scene.run).levels, 3, ROWS_PLANNED);
  const lowest = Math.min(...times);
  return [lowest, Math.max(planned, Math.max(...times) - lowest + 1)];
}

/**
 * @param {Scene} scene @param {Layout} layout @param {Box} box
 * @param {Facts[]} reached
 * @param {{ answer: Leg[], traced: Leg[] }} routes
 * @returns {Node[]} The most prominent come first.
 */
export function drawLevelChart(scene, layout, box, reached, { answer, traced }) {
  const { context, run, at, palette, shows } = scene;
  const { axis, pins, xOf } = layout;
  const [lowest, rows] = rowsOf(scene, layout, reached, box.height - 6);
  const rowHeight = Math.min(TALLEST_ROW, (box.height - 6) / rows);
  // Thin rows leave room for a number on the first and the last.
  const inset = Math.max(rowHeight / 2, LABEL / 2 + 1);
  const pitch = Math.min(rowHeight, (box.height - 6 - 2 * inset) / (rows - 1));
  /** @param {Stop} stop @returns {Point} */
  const pointOf = ([position, time]) => [
    xOf(position),
    box.y + 2 + inset + (time - lowest) * pitch,
  ];

  const gap = pitch >= 14 ? 1 : roundUp(26 / pitch);
  const hasRules = shows("contours", true);
  for (let time = Math.ceil(lowest / gap) * gap; time < lowest + rows; time += gap) {
    const y = Math.round(pointOf([0, time])[1]) + 0.5;
    const rule = () => pen.segment(scene, [Math.max(34, layout.box.x), y], [axis.whole.right, y]);
    if (hasRules) pen.stroke(scene, palette.rule, 1, rule, [1, 3]);
    if (!layout.hasAxes) continue;
    const states = () => reached.filter(({ value }) => value === time).map(({ id }) => xOf(id));
    const right = layout.hasGutter ? Math.max(NAME, layout.box.x - 5) : firstRoom(states());
    const bold = time === at.value;
    const colour = bold ? palette.current : palette.muted;
    const label = time < 100 ? `t=${time}` : scene.t.compact(time);
    pen.text(scene, label, [right, y], {
      align: "right",
      colour,
      bold,
    });
  }

  const scale = axis.widthOf(axis.window.high - 1);
  /** A long move curves between the rows, or over its own if it is free, to miss other states. @param {Leg} leg */
  const edge = (leg) => {
    const [from, to] = leg.map(pointOf);
    const [across, down] = [Math.abs(to[0] - from[0]), to[1] - from[1]];
    const isShort = across < Math.max(1.5 * scale, 8) || Math.abs(leg[0][0] - leg[1][0]) < 2;
    if (down && isShort) return pen.segment(scene, from, to);
    const lift = Math.min(pitch * 0.62, across / 2);
    // Neighbours would otherwise share one channel between the rows.
    const lane = ((leg[0][0] % 3) - 1) * 0.2;
    const [leave, arrive] = down ? [down * (0.8 + lane), down * (lane - 0.8)] : [-lift, -lift];
    context.moveTo(...from);
    context.bezierCurveTo(from[0], from[1] + leave, to[0], to[1] + arrive, ...to);
  };
  /** @param {Leg[]} legs @param {string} colour @param {number} width */
  const edges = (legs, colour, width) => {
    for (const free of [false, true]) {
      const trace = () => {
        for (const leg of legs) if (isFree(leg) === free) edge(leg);
      };
      pen.link(scene, colour, width, trace, free);
    }
  };
  /** Each move has a pale casing, so that routes which run close stay two. @param {Leg[]} legs @param {string} colour */
  const route = (legs, colour) => {
    if (legs.length > MOST_FINE_EDGES) return edges(legs, colour, 2);
    for (const leg of legs) {
      pen.stroke(scene, palette.paper, 5.5, () => edge(leg));
      edges([leg], colour, 2.5);
    }
  };

  const isCell = (/** @type {number} */ id) => scale >= 5 && !axis.sideOf(id);
  const onRoutes = new Set([...traced, ...answer].flat().map(([position]) => position));
  const known = new Set(reached.map(({ id }) => id));
  const missed = [...onRoutes].filter((id) => onRoutes.size <= MOST_FINE_EDGES && !known.has(id));
  const states = [...reached, ...run.vertexFacts(at.step, missed)];
  /** @param {Facts} facts */
  const rank = ({ id }) =>
    pins.has(id) ? 0 : onRoutes.has(id) && onRoutes.size <= MOST_FINE_EDGES ? 1 : 2;
  const size = clamp(Math.min(scale - 3, pitch - 2), 3, 30);
  const hasNumbers = axis.isLegible && pitch >= LABEL;
  /** @type {Box[]} */
  const taken = [];
  const nodes = states
    .sort((a, b) => rank(a) - rank(b))
    .map((facts) => {
      const [{ id, value }, height] = [facts, Math.max(size, Math.min(pitch - 1, 20), LABEL)];
      const centre = pointOf([id, value]);
      const inRow = hasNumbers && isCell(id);
      const width = pen.widthOf(id) * 12 + (inRow ? 2 : 6);
      const least = inRow ? Math.min(height, axis.widthOf(id) + 1) : height;
      const label = pen.around(centre, Math.max(width, least), height);
      if (!inRow)
        label.x = clamp(
          label.x,
          Math.min(layout.box.x, centre[0] - 8),
          scene.width - label.width - 1,
        );
      const isNumbered =
        inRow || (rank(facts) < 2 && !taken.some((other) => overlap(other, label)));
      if (isNumbered && rank(facts) < 2) taken.push(label);
      const dot = isCell(id) ? size : clamp(pitch / 2, 3, states.length > 150 ? 5 : 8);
      return { id, facts, isNumbered, box: isNumbered ? label : pen.around(centre, dot) };
    });

  pen.clipped(scene, box, () => {
    const fine = reached.filter(({ id }) => !isCell(id));
    const joined = fine.length > MOST_FINE_EDGES ? reached.filter(({ id }) => isCell(id)) : reached;
    const legs = treeLegs(scene, joined);
    const entersTail = (/** @type {Leg} */ [, [to]]) => axis.sideOf(to) !== 0;
    edges(legs.filter(entersTail), palette.rule, 1);
    edges(
      legs.filter((leg) => !entersTail(leg)),
      palette.edge,
      1,
    );
    const [from, to] = moveOf(scene);
    if (to !== undefined && at.event?.from && at.event.kind !== "skip") {
      const ends = run.vertexFacts(at.step, [from, to]).map(({ id, value }) => [id, value]);
      edges([/** @type {Leg} */ (ends)], pen.moveColour(scene), 2.5);
    }
    route(answer, palette.route);
    route(traced, palette.accent);
    for (const { id, facts, isNumbered, box: node } of nodes.toReversed()) {
      const radius = Math.min(node.width, node.height) / 2;
      if (node.width < 9) pen.fill(scene, pen.markColour(scene, facts), node, radius);
      else pen.tile(scene, facts, node, radius, true);
      if (id === run.start || id === run.goal) pen.outline(scene, palette.ink, 2, node, radius);
      if (scene.ringed.includes(id)) pen.selection(scene, node, radius);
      if (!isNumbered) continue;
      const style = {
        size: node.width >= pen.widthOf(Math.max(10, id)) * 13 + 8 ? 13 : 12,
        colour: pen.coloursOf(scene, facts)[1],
        bold: scale > 22,
      };
      pen.text(scene, id, [node.x + node.width / 2, node.y + node.height / 2], style);
    }
  });
  return nodes;
}
