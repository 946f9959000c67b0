// One panel of a grid, from the ground up: its cells, the chosen layers, the routes and the marks.
import { MERGED, UNSEEN } from "../../engine/run.js";
import * as pen from "../../views/pen.js";
import { drawPointer } from "../../views/pointer.js";
import { contains } from "../../views/scene.js";
import { drawFar, drawFlat } from "./field.js";
import { drawFarthest, drawScan, drawWayOut, OVERSHOOT } from "./guides.js";
import { drawLabels } from "./labels.js";
import {
  contourInterval,
  drawArrows,
  drawContours,
  drawNumbers,
  drawTree,
  traceBorders,
} from "./overlays.js";
import { holds, middleOf } from "./patch.js";
import { cornersOf, drawRoute } from "./route.js";
import { drawTiles } from "./tiles.js";
import { hasWaves } from "./waves.js";

/** @import { Scene } from "../../views/scene.js" */
/** @import { Patch } from "./patch.js" */
/** @import { Route } from "./route.js" */

/** The cells, and all that is drawn on them. @param {Scene} scene @param {Patch} patch @param {Route[]} routes @param {boolean} isThumbnail */
export function drawGround(scene, patch, routes, isThumbnail) {
  const { run, palette } = scene;
  const { cells, tiled, scale } = patch;
  const interval = isThumbnail ? 0 : contourInterval(scene, patch);
  // A thumbnail leaves the answer's route to the raster.
  const corners = routes.map(({ states }, index) =>
    isThumbnail && !index ? null : cornersOf(scene, patch, states),
  );
  pen.clipped(scene, pen.grow(patch.box, tiled ? 1 : 0), () => {
    if (tiled) drawTiles(scene, patch);
    else if (cells) drawFlat(scene, patch);
    else drawFar(scene, patch, { isThumbnail, interval, withRoute: !corners[0] });
    if (cells) {
      if (interval) drawContours(scene, patch, interval);
      if (hasWaves(run.problem))
        pen.stroke(scene, palette.ink, scale > 28 ? 2.5 : 1.5, () =>
          traceBorders(scene, patch, (a, b) => a.wave !== b.wave),
        );
      drawTree(scene, patch);
      drawArrows(scene, patch, routes);
    }
    for (const [index, route] of routes.entries()) drawRoute(scene, patch, route, corners[index]);
    if (patch.numbered) drawNumbers(scene, patch, routes);
  });
}

/** What must be found at a glance, at any zoom: the ends, the current state, and the reader's own. @param {Scene} scene @param {Patch} patch */
export function drawMarks(scene, patch) {
  const { run, at, palette, traced } = scene;
  const { box, scale, pointOf, tiled, layer } = patch;
  const { content, sweeps } = run.problem;
  /** @param {number | null} id */
  const cellOf = (id) =>
    id !== null && holds(scene, patch, id)
      ? pen.around(middleOf(scene, patch, id), Math.max(scale - 4, 6))
      : null;
  const current = scene.fast ? null : cellOf(at.current);
  pen.clipped(scene, pen.grow(box, OVERSHOOT), () => {
    if (content === "runner-and-fires") drawWayOut(scene, pointOf, scale);
    if (content === "sources" && !tiled) drawFarthest(scene, pointOf);
  });
  pen.clipped(scene, pen.grow(box, 2), () => sweeps && drawScan(scene, pointOf));
  // A ring would cut the pin in a tile's corner, while a pin would hide a small cell's ring.
  if (!tiled) drawLabels(scene, patch);
  pen.clipped(scene, pen.grow(box, 6), () => {
    if (current && (!tiled || layer === MERGED)) {
      pen.outline(scene, palette.paper, 5, pen.grow(current, 2.5), 4);
      pen.outline(scene, palette.current, 2.5, pen.grow(current, 2.5), 4);
    }
    for (const cell of scene.ringed.map(cellOf))
      if (cell) pen.selection(scene, pen.grow(cell, -1), 4);
  });
  if (tiled) drawLabels(scene, patch);
  if (current) drawPointer(scene, box, middleOf(scene, patch, at.current ?? 0), palette.current);

  // Where the cells have no numbers, the one that the reader points to tells its own.
  if (traced === null || patch.numbered || sweeps || !holds(scene, patch, traced)) return;
  const [{ status, value }, [x, y]] = [run.known(at.step, traced), middleOf(scene, patch, traced)];
  const lift = Math.min(scale / 2, 14) + 14;
  if (status !== UNSEEN && contains(box, [x, y]))
    pen.chip(scene, String(value), [x, y > lift + 11 ? y - lift : y + lift], palette.accent);
}
