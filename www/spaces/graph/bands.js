// A graph too large for its edges to be drawn: a cell for each vertex, in the order reached, with a
// band of cells for each level. Only as many cells are looked up as the pixels can show.
import { clamp } from "../../clamp.js";
import { grouped } from "../../locales/format.js";
import { shortened } from "../../views/names.js";
import * as pen from "../../views/pen.js";
import { centreOf } from "../../views/scene.js";
import { arrivalsOf } from "./drawing.js";
import { coloursOf, tagHeading, tagOf, tile, triedBy } from "./marks.js";

/** @import { Run } from "../../engine/run.js" */
/** @import { Camera } from "../../views/camera.js" */
/** @import { Box, Point, Scene } from "../../views/scene.js" */

/** Its cells are `count` of the order from `first`. @typedef {{ name: string, first: number, count: number, top: number, rows: number }} Band */

/** With more levels than this, some share a band. */
const MOST_BANDS = 24;
const UNREACHED = "∞";
const MOST_SAMPLES = 2500;
const LONGEST_ROUTE = 300;
/** Pixels to a cell, from which it is a tile, has room for a number, and has a name. */
const [TILED, NUMBERED, NAMED] = [9, 20, 30];

/** The vertices by level, or in a sweep by component, and how many each has. @param {Run} run */
function sorted(run) {
  const [arrivals, field] = [arrivalsOf(run), run.problem.sweeps ? 3 : 1];
  const starts = new Int32Array(run.columns + 1);
  let keys = 0;
  for (let at = field; at < arrivals.length; at += 4) {
    starts[arrivals[at] + 1]++;
    keys = Math.max(keys, arrivals[at] + 1);
  }
  const counts = starts.slice(1, keys + 1);
  for (let key = 0; key < keys; key++) starts[key + 1] += starts[key];
  const [order, ranks] = [new Int32Array(run.columns), new Int32Array(run.columns).fill(-1)];
  for (let at = 0; at < arrivals.length; at += 4)
    ranks[arrivals[at]] = starts[arrivals[at + field]]++;
  const reached = arrivals.length / 4;
  for (let id = 0, next = reached; id < run.columns; id++) {
    if (ranks[id] < 0) ranks[id] = next++;
    order[ranks[id]] = id;
  }
  return { order, ranks, counts, reached };
}

/** Each band's name and size. Of many levels, the small ones share a band. @param {Int32Array} counts @param {number} total @param {(key: number) => string} nameOf */
function partsOf(counts, total, nameOf) {
  const least = counts.length > MOST_BANDS ? (2 * total) / MOST_BANDS : 0;
  /** @type {[string, number][]} */
  const parts = [];
  for (let key = 0; key < counts.length; ) {
    const first = key;
    let count = counts[key++];
    while (count < least && counts[key] < least) count += counts[key++];
    parts.push([nameOf(first) + (key - first > 1 ? "…" : ""), count]);
  }
  return parts;
}

export class Bands {
  /** @type {Band[]} */
  #bands = [];
  /** The vertex in each cell. @type {Int32Array} */
  #order;
  /** The cell of each vertex. @type {Int32Array} */
  #ranks;
  #columns;

  /** @param {Run} run */
  constructor(run) {
    const { order, ranks, counts, reached } = sorted(run);
    [this.#order, this.#ranks] = [order, ranks];
    const parts = partsOf(counts, reached, run.problem.sweeps ? (key) => `#${key + 1}` : String);
    if (reached < run.columns) parts.push([UNREACHED, run.columns - reached]);
    this.#columns = Math.ceil(Math.sqrt(run.columns * 3));
    // Even a band of one row needs the height of its label.
    const [gap, least] = [this.#columns / 80, this.#columns / 40];
    let [first, top] = [0, 0];
    for (const [name, count] of parts) {
      const rows = Math.ceil(count / this.#columns);
      const spare = Math.max(0, least - rows) / 2;
      this.#bands.push({ name, first, count, top: top + spare, rows });
      [first, top] = [first + count, top + rows + 2 * spare + gap];
    }
    this.bounds = { x: 0, y: 0, width: this.#columns, height: top - gap };
  }

  /** The middle of a vertex's cell. @param {number} id @returns {Point} */
  pointOf(id) {
    const rank = this.#ranks[id];
    const [{ first, top }] = this.#bands.filter((band) => rank < band.first + band.count);
    const place = rank - first;
    return [(place % this.#columns) + 0.5, top + Math.floor(place / this.#columns) + 0.5];
  }

  /** @param {Point} point */
  vertexAt([x, y]) {
    const band = this.#bands.find(({ top, rows }) => y >= top && y < top + rows);
    if (!band || x < 0 || x >= this.#columns) return null;
    const place = Math.floor(y - band.top) * this.#columns + Math.floor(x);
    return place < band.count ? this.#order[band.first + place] : null;
  }

  /** The blocks of cells in sight, each with the vertex that stands for it. @param {Camera} camera @param {Box} box */
  #blocks(camera, box) {
    const [left, top] = camera.toWorld(box, [box.x, box.y]);
    const [right, bottom] = camera.toWorld(box, [box.x + box.width, box.y + box.height]);
    const [from, to] = [clamp(Math.floor(left), 0, this.#columns), Math.min(right, this.#columns)];
    const cells = (to - from) * Math.min(bottom - top, this.bounds.height);
    // The search passes along the rows, so a block is flat.
    const down = Math.max(1, Math.round(Math.sqrt(cells / MOST_SAMPLES) / 1.5));
    const across = Math.max(1, Math.ceil(cells / MOST_SAMPLES / down));
    const [ids, boxes] = [/** @type {number[]} */ ([]), /** @type {Box[]} */ ([])];
    for (const band of this.#bands) {
      const last = Math.min(band.rows, bottom - band.top);
      for (let row = Math.max(0, Math.floor(top - band.top)); row < last; row += down) {
        const end = Math.min(this.#columns, band.count - row * this.#columns);
        const height = Math.max(3, Math.min(down, band.rows - row) * camera.scale);
        const [x, y] = camera.toScreen(box, [0, band.top + row]);
        for (let column = from; column < Math.min(end, to); column += across) {
          const width = Math.max(3, Math.min(across, end - column) * camera.scale);
          ids.push(this.#order[band.first + row * this.#columns + column]);
          boxes.push({ x: x + column * camera.scale, y, width, height });
        }
      }
    }
    return { ids, boxes, areCells: across * down === 1 };
  }

  /** @param {Scene} scene @param {Camera} camera @param {Box} box */
  #cells(scene, camera, box) {
    const { context, run, at } = scene;
    const { scale } = camera;
    const { ids, boxes, areCells } = this.#blocks(camera, box);
    const all = run.vertexFacts(at.step, ids);
    if (areCells && scale >= TILED) {
      const hasNumbers = scale >= NUMBERED && scene.shows("numbers", false);
      for (const [index, facts] of all.entries()) {
        const cell = pen.grow(boxes[index], -scale / 16);
        tile(scene, facts, cell, scale / 5);
        const [x, y] = centreOf(cell);
        const [colour, apart] = [coloursOf(scene, facts)[1], hasNumbers && scale >= NAMED ? 6 : 0];
        if (hasNumbers) pen.text(scene, tagOf(run, facts), [x, y + apart], { colour, bold: true });
        if (scale < NAMED) continue;
        const name = shortened(run.nameOf([facts.id]), Math.max(1.8, cell.width / 12));
        pen.text(scene, name, [x, y - apart], { colour });
      }
      if (!scene.shows("tree", false)) return;
      // Each is stroked by itself, since one path that crosses itself often is very slow to paint.
      for (const [index, { parent }] of all.entries())
        if (parent !== null)
          pen.stroke(scene, `${scene.palette.ink}50`, 1, () =>
            pen.segment(scene, centreOf(boxes[index]), camera.toScreen(box, this.pointOf(parent))),
          );
      return;
    }
    const colours = all.map(
      (facts) => coloursOf(scene, Object.assign(facts, { onRoute: false }))[0],
    );
    // Neighbours of one colour are filled together, on whole pixels so that no seam shows.
    for (let first = 0, last = 0; first < boxes.length; first = ++last) {
      const { x, y, height } = boxes[first];
      while (boxes[last + 1]?.y === y && colours[last + 1] === colours[first]) last++;
      const [left, top] = [Math.round(x), Math.round(y)];
      const right = Math.round(boxes[last].x + boxes[last].width);
      context.fillStyle = colours[first];
      context.fillRect(left, top, right - left, Math.round(y + height) - top);
    }
  }

  /** Beside each band, its level and how many it holds. @param {Scene} scene @param {Camera} camera @param {Box} box @param {Box} window */
  drawLabels(scene, camera, box, window) {
    const { run, t, palette } = scene;
    const x = Math.max(box.x, camera.toScreen(box, [0, 0])[0]) - 10;
    let free = Number.NEGATIVE_INFINITY;
    for (const { name, count, top, rows } of this.#bands) {
      const [above, below] = [top, top + rows].map((y) => camera.toScreen(box, [0, y])[1]);
      const y = (Math.max(above, window.y) + Math.min(below, window.y + window.height)) / 2;
      if (y < free || y < above || y > below) continue;
      free = y + 13;
      pen.text(scene, name === UNREACHED && !run.complete ? "" : name, [x - 64, y], {
        align: "right",
        bold: true,
        colour: palette.ink,
        maxWidth: 56,
      });
      pen.text(scene, `×${grouped(count)}`, [x, y], { align: "right", maxWidth: 58 });
    }
    pen.text(scene, t.graph.bands(tagHeading(scene)), [window.x + 14, window.y + 12], {
      align: "left",
      maxWidth: window.width - 20,
    });
  }

  /** @param {Scene} scene @param {Camera} camera @param {Box} box */
  draw(scene, camera, box) {
    const { run, at, palette, context } = scene;
    const place = (/** @type {number} */ id) => camera.toScreen(box, this.pointOf(id));
    const size = Math.max(7, camera.scale * 0.875);
    pen.clipped(scene, pen.grow(box, 6), () => {
      this.#cells(scene, camera, box);
      const route = [...run.route.subarray(0, at.recovered)];
      if (route.length <= LONGEST_ROUTE)
        pen.stroke(scene, palette.route, 2, () => {
          for (const id of route) context.lineTo(...place(id));
        });
      for (const id of [run.start, run.goal]) {
        if (id !== null && !run.problem.sweeps)
          pen.outline(scene, palette.ink, 2, pen.around(place(id), size), size / 4);
      }
      if (at.current !== null && camera.scale < TILED)
        pen.fill(scene, palette.current, pen.around(place(at.current), size), size / 2);
      for (const id of scene.ringed) pen.selection(scene, pen.around(place(id), size), size / 4);
      const tried = triedBy(scene);
      if (!tried || scene.fast) return;
      const [from, to] = [place(tried.from), place(tried.to)];
      pen.move(scene, from, pen.bow(from, to, 0.15), to);
    });
  }
}
