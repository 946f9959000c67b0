// The names on a grid: a pin on each source and goal, and far out, a label on each wave.
import { clamp } from "../../clamp.js";
import { VISITED } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { drawPointer } from "../../views/pointer.js";
import { contains } from "../../views/scene.js";
import { holds, middleOf } from "./patch.js";
import { colourOfWave, firstThat, hasWaves, labelOf, lettered, rankOf } from "./waves.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Point, Scene } from "../../views/scene.js" */
/** @import { Locator, Patch } from "./patch.js" */

const PIN = 18;
/** More pins than one in a square of this side would hide the picture. */
const ROOM_FOR_A_PIN = 45;
const MOST_DOTS = 1500;
/** The pixels between the cells that are asked for their wave. */
const SAMPLE_PITCH = 14;
const MOST_NAMES = 40;
/** In a smaller cell, a pin in the corner would seem to be on a neighbour. */
const SMALLEST_WITH_CORNER = 26;

/** @param {Scene} scene @param {string} words @param {Point} centre @param {[string, string]} colours Its own, and that of its text. @param {number} [height] */
function pill(scene, words, centre, [colour, ink], height = PIN) {
  const size = (height * 2) / 3;
  scene.context.font = pen.font(size);
  const width = Math.max(height, scene.context.measureText(words).width + 8);
  const box = pen.around(centre, width, height);
  pen.fill(scene, scene.palette.paper, pen.grow(box, 1.25), height);
  pen.fill(scene, colour, box, height);
  pen.text(scene, words, centre, { size, colour: ink, bold: true });
}

/** The cell and the name of each source or fire in sight, or null if there are more than `most`. @param {Run} run @param {number[]} part @param {number} most */
function sourcesIn(run, [column, row, across, down], most) {
  const { sources, columns, problem } = run;
  const areFires = problem.content === "runner-and-fires";
  const sorted = sources.subarray(Number(areFires));
  /** @type {[number, string][]} */
  const found = [];
  for (let first = row * columns + column; first < (row + down) * columns; first += columns) {
    let index = firstThat(sorted.length, (each) => sorted[each] >= first);
    for (; sorted[index] < first + across; index++)
      if (found.push([sorted[index], areFires ? "F" : lettered(rankOf(run, index))]) > most)
        return null;
  }
  return found;
}

/** Some of the sources that have not begun, evenly spread. @param {Scene} scene @param {Locator} pointOf @param {number} scale */
function drawDots({ run, at, context, palette }, pointOf, scale) {
  const { sources } = run;
  const [stride, size] = [Math.ceil(sources.length / MOST_DOTS), Math.max(2, scale * 0.6)];
  context.fillStyle = palette.ink;
  for (
    let index = Math.ceil(at.sources / stride) * stride;
    index < sources.length;
    index += stride
  ) {
    const [row, column] = run.placeOf(sources[index]);
    const [x, y] = pointOf(row, column);
    context.fillRect(x - size / 2, y - size / 2, size, size);
  }
}

/** The row and column of a wave's centre, or if it has none there, of the sample nearest to it. @param {Scene} scene @param {number} wave @param {Point[]} places @returns {Point} */
function centreOfWave({ run, at }, wave, places) {
  const [row, column] = [0, 1].map((axis) =>
    Math.round(places.reduce((sum, place) => sum + place[axis], 0) / places.length),
  );
  if (run.known(at.step, row * run.columns + column).wave === wave) return [row, column];
  const away = (/** @type {Point} */ place) => Math.hypot(place[0] - row, place[1] - column);
  return places.reduce((a, b) => (away(b) < away(a) ? b : a));
}

/** Names each wave that is large enough, near its middle. It samples the picture, however many waves there are. @param {Scene} scene @param {number[]} part @param {Locator} pointOf @param {number} scale */
function drawWaveNames(scene, part, pointOf, scale) {
  const { run, at, palette } = scene;
  const samples = part
    .slice(2)
    .map((cells) => Math.ceil(cells * Math.min(1, scale / SAMPLE_PITCH)));
  /** @type {Map<number, Point[]>} */
  const waves = new Map();
  for (const { id, status, wave } of run.facts(at.step, [...part, ...samples, 0])) {
    if (status !== VISITED) continue;
    const [row, column] = run.placeOf(id);
    if (!waves.has(wave)) waves.set(wave, []);
    waves.get(wave)?.push([row, column]);
  }
  /** @type {Point[]} */
  const taken = [];
  for (const [wave, places] of [...waves].sort((a, b) => b[1].length - a[1].length)) {
    // Among very many waves, a single sample is only noise.
    if (taken.length === MOST_NAMES || (places.length < 3 && waves.size > MOST_NAMES)) return;
    const middle = pointOf(...centreOfWave(scene, wave, places));
    const label = labelOf(run, wave);
    const isClear = (/** @type {Point} */ other) =>
      Math.abs(other[0] - middle[0]) > PIN + 7 * label.length ||
      Math.abs(other[1] - middle[1]) > PIN + 2;
    if (!taken.every(isClear)) continue;
    taken.push(middle);
    pill(scene, label, middle, [colourOfWave(scene, wave), palette.ink]);
  }
}

/** Puts two pins side by side if one would cover the other. @param {{ point: Point, height: number }[]} pair @param {number} width The picture's. */
function keepApart(pair, width) {
  const [left, right] = pair.map(({ point }) => point).sort((a, b) => a[0] - b[0]);
  const gap = (pair[0].height + pair[1].height) / 2;
  if (Math.hypot(right[0] - left[0], right[1] - left[1]) >= gap - 1) return;
  const middle = clamp((left[0] + right[0]) / 2, gap + 1, width - gap - 1);
  [left[0], right[0]] = [middle - gap / 2, middle + gap / 2];
}

/** @param {Scene} scene @param {Patch} patch */
export function drawLabels(scene, patch) {
  const { run, at, palette } = scene;
  const { part, pointOf, scale, numbered, tiled, box, layer } = patch;
  const { content } = run.problem;
  // A large cell has room for a pin of its own.
  const pitch = scale >= SMALLEST_WITH_CORNER ? scale : ROOM_FOR_A_PIN;
  const room = Math.max(4, part[2] * part[3] * (scale / pitch) ** 2);
  const many = content === "land" ? null : hasWaves(run.problem) ? sourcesIn(run, part, room) : [];
  pen.clipped(scene, pen.grow(box, PIN / 2), () => {
    if (!many && !numbered) drawWaveNames(scene, part, pointOf, scale);
    if (!many && content !== "land") drawDots(scene, pointOf, scale);
  });
  if (content === "land") return;

  const pins = (many ?? []).filter(([id]) => contains(box, middleOf(scene, patch, id)));
  // The goal is a cell, in every layer.
  const goal = run.goal === null ? null : run.goal * run.layers + Math.max(0, layer);
  // A wall in the corner leaves no source, and the start is then the first cell.
  const hasStart = content !== "sources" && holds(scene, patch, run.start);
  if (hasStart) pins.push([run.start, run.start === goal ? "S E" : "S"]);
  if (goal !== null && goal !== run.start) pins.push([goal, "E"]);
  const pills = pins.map(([id, name]) => {
    const colour = name === "F" && content !== "sources" ? palette.rejected : palette.ink;
    const centre = middleOf(scene, patch, id);
    const atEdge = drawPointer(scene, box, centre, colour);
    if (tiled && !atEdge)
      pen.clipped(scene, pen.grow(box, 1), () =>
        pen.outline(scene, colour, 2.5, pen.around(centre, scale - 3.5), Math.min(6, scale / 8)),
      );
    // The pin gives way to the cell's number.
    const givesWay = numbered && !atEdge && (scale >= SMALLEST_WITH_CORNER || id === goal);
    const isReached = givesWay && (layer < 0 || run.known(at.step, id).status);
    const height = atEdge
      ? PIN
      : clamp(scale * (isReached ? 0.3 : tiled ? 0.55 : 0.9), PIN, tiled ? 44 : 28);
    const shift = isReached ? Math.max(13, scale / 2 - height * 0.4) : 0;
    const [x, y] = atEdge ?? centre.map((length) => Math.max(length - shift, height / 2 + 1));
    return { name, colour, height, point: /** @type {Point} */ ([x, y]) };
  });
  if (hasStart && goal !== null && goal !== run.start) keepApart(pills.slice(-2), scene.width);
  for (const { name, point, colour, height } of pills)
    pill(scene, name, point, [colour, palette.paper], height);
}
