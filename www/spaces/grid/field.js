// A larger grid, as one field of colour.
import { MERGED, UNSEEN, VISITED, WAITING } from "../../engine/run.js";
import { RAMP } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { raster } from "../../views/raster.js";
import { SMALLEST_TILE } from "./patch.js";
import { colourOfWave, hasWaves } from "./waves.js";

/** @import { Scene } from "../../views/scene.js" */
/** @import { Cell, Locator, Patch } from "./patch.js" */

/** A longer queue is no thin line, and a sample of it would be only noise. */
const LONGEST_WAVEFRONT = 20_000;
/** How finely the edge of a terrace is placed. */
const TERRACE_SHADES = 256;

/** A wave deepens with distance, as a single search does. An island is of one colour. @param {Scene} scene @param {Cell["facts"]} facts */
function shadeOfWave(scene, { wave, value }) {
  const strength = scene.run.problem.sweeps
    ? 1
    : 0.4 + (0.5 * value) / Math.max(8, scene.at.deepest);
  return colourOfWave(scene, wave) + Math.round(255 * Math.min(1, strength)).toString(16);
}

/** @param {Scene} scene @param {Patch} patch */
export function drawFlat(scene, patch) {
  const { run, at, context, palette, ratio } = scene;
  const [cells, { scale, shown, part }] = [patch.cells ?? [], patch];
  const [isLand, isWavy] = [run.problem.content === "land", hasWaves(run.problem)];
  // Edges between device pixels would show as seams.
  const snap = (/** @type {number} */ length) => Math.round(length * ratio + 1e-3) / ratio;
  /** @param {Cell} cell @param {string} colour @param {number} half */
  function square({ centre: [x, y] }, colour, half) {
    const [left, top] = [snap(x - half), snap(y - half)];
    context.fillStyle = colour;
    context.fillRect(left, top, snap(x + half) - left, snap(y + half) - top);
  }
  pen.fill(scene, isLand ? palette.land : palette.unseen, shown);
  for (const cell of cells) {
    const { facts, isWall } = cell;
    if (isWall) square(cell, isLand ? palette.water : palette.wall, scale / 2);
    if (facts.status === UNSEEN) continue;
    const isWave = isWavy && facts.status === VISITED;
    const colour = isWave ? shadeOfWave(scene, facts) : pen.coloursOf(scene, facts)[0];
    // A broken wall shows through.
    square(cell, isWall ? `${colour}${facts.status === VISITED ? "70" : "d0"}` : colour, scale / 2);
  }
  if (scale < SMALLEST_TILE) return;
  context.fillStyle = `${palette.paper}38`;
  for (let line = 1; line < part[2]; line++)
    context.fillRect(snap(shown.x + line * scale), shown.y, 1 / ratio, shown.height);
  for (let line = 1; line < part[3]; line++)
    context.fillRect(shown.x, snap(shown.y + line * scale), shown.width, 1 / ratio);
  const outlineQueue = () => {
    for (const {
      facts,
      centre: [x, y],
    } of cells)
      if (facts.status === WAITING)
        context.rect(x - scale / 2 + 1, y - scale / 2 + 1, scale - 2, scale - 2);
  };
  if (at.waiting) pen.stroke(scene, palette.waitingEdge, 1, outlineQueue, [3, 2]);
}

/** Where no line can be drawn, contours are the edges of terraces of one shade. @param {Uint32Array} inks @param {number} deepest @param {number} interval */
function terraced(inks, deepest, interval) {
  const shades = Array.from({ length: TERRACE_SHADES }, (_, index) => {
    const terrace = Math.floor((index * deepest) / (TERRACE_SHADES - 1) / interval);
    const share = Math.min(1, ((terrace + 0.5) * interval) / deepest);
    return inks[RAMP + Math.floor(share * (inks.length - RAMP - 1))];
  });
  return Uint32Array.of(...inks.subarray(0, RAMP), ...shades);
}

/** So many cells that the engine samples them. @param {Scene} scene @param {Patch} patch @param {{ isThumbnail: boolean, interval: number, withRoute: boolean }} how */
export function drawFar(
  scene,
  { part, layer, shown, scale, pointOf },
  { isThumbnail, interval, withRoute },
) {
  const { run, at, palette } = scene;
  const { content, breaksWalls } = run.problem;
  const usual = content === "land" ? palette.seaInks : scale < 1 ? palette.softInks : palette.inks;
  // The engine shades by the depth so far, even where the scene has another.
  const { deepest } = run.at(at.step);
  const inks = interval && deepest > interval ? terraced(usual, deepest, interval) : usual;
  const waveInks = hasWaves(run.problem) ? palette.waveInks : undefined;
  // Before the route is recovered, its cells still have their shades.
  const step = withRoute || !at.recovered ? at.step : run.searchEnd;
  const density = isThumbnail ? 0.6 : scene.ratio;
  raster({ ...scene, at: { ...at, step } }, part, layer, shown, density, { inks, waveInks });
  if (!isThumbnail && scale < 2 && (breaksWalls || at.waiting < LONGEST_WAVEFRONT))
    drawWavefront(scene, layer, pointOf);
}

/** Far out, the queue is a line thinner than a pixel, so it is drawn again, wider. @param {Scene} scene @param {number} layer @param {Locator} pointOf */
function drawWavefront({ run, at, context, palette }, layer, pointOf) {
  context.fillStyle = palette.waiting;
  for (const id of run.wavefront(at.step, layer === MERGED || run.layers === 1 ? 900 : 3000)) {
    const [row, column, itsLayer] = run.placeOf(id);
    if (layer !== MERGED && itsLayer !== layer) continue;
    const [x, y] = pointOf(row, column);
    context.fillRect(x - 1.5, y - 1.5, 3, 3);
  }
}
