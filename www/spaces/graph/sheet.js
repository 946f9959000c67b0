// The table on the canvas: each vertex's distance, parent and adjacency list. Since it is part of
// the picture, a projector and an export have it too.
import { clamp } from "../../clamp.js";
import { grouped } from "../../locales/format.js";
import { linesAround } from "../../views/crop.js";
import { emsOf, shortened } from "../../views/names.js";
import { mix } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { contains, focusOf, NOWHERE, restingState } from "../../views/scene.js";
import { graphOf, isSmall, MOST_VERTICES } from "./drawing.js";
import { coloursOf, measure, tagHeading, tagOf, triedBy } from "./marks.js";

/** @import { Facts, Run } from "../../engine/run.js" */
/** @import { Box, Point, Scene } from "../../views/scene.js" */

const SIZE = 13;
/** The width of the mark that stands for the entries left out of a list. */
const ELLIPSIS = 13;
/** With the headings. In a large graph, the rows around the current one have little to do with it. */
const [MOST_LINES, LINES_UNDER_BANDS] = [21, 4];
/** What the graph keeps for itself when the table is under it. */
const LEAST_HEIGHT = 210;
const [LOWEST_ROW, HIGHEST_ROW] = [22, 27];
/** A table that would be cut is set tighter, in blocks side by side, if it is then whole. */
const TIGHT = { margin: 7, gap: 5, entry: 16, row: 20 };
const LOOSE = { margin: 10, gap: 8, entry: 19 };
/** Where it may then go, best first, with the height or width that the graph keeps for itself. */
const FOLDS = [
  { isBeside: false, kept: LEAST_HEIGHT },
  { isBeside: true, kept: 330 },
  { isBeside: false, kept: 160 },
];
/** The least width of a list in such a block. */
const TIGHT_LIST = 60;
/** In ems: the table has less room for a name than the graph. */
const LONGEST = 5;

/** The longest name and list, which set the widths of the columns. @param {Run} run */
function extremesOf(run) {
  const { starts } = graphOf(run);
  let [name, degree] = ["", 0];
  for (let id = 0; id < run.columns; id++) degree = Math.max(degree, starts[id + 1] - starts[id]);
  for (const id of linesAround(run.columns, MOST_VERTICES, run.columns)) {
    const other = shortened(run.nameOf([id]), LONGEST);
    if (emsOf(other) > emsOf(name)) name = other;
  }
  return { serial: run.serial, name, degree };
}

export class Sheet {
  box = NOWHERE;
  #extremes = { serial: -1, name: "", degree: 0 };
  /** Of the columns before the list. @type {number[]} */
  #widths = [];
  #rowHeight = LOWEST_ROW;
  #rows = 0;
  #blocks = 1;
  #spacing = LOOSE;
  /** @type {{ id: number, box: Box }[]} */
  #shown = [];

  /** Takes its place beside the graph or under it, and gives back what is left. @param {Scene} scene @returns {Box} */
  place(scene) {
    const { run, t, width, height } = scene;
    [this.#blocks, this.#spacing] = [1, LOOSE];
    if (!scene.shows("table", !scene.bare)) {
      [this.box, this.#rows] = [NOWHERE, 0];
      return { x: 0, y: 0, width, height };
    }
    if (this.#extremes.serial !== run.serial) this.#extremes = extremesOf(run);
    const name = Math.max(22, measure(scene, this.#extremes.name, SIZE) + 10);
    // Depth takes the room of distance, so that two searches side by side are drawn alike.
    const tag = run.problem.sweeps ? t.graph.component : t.graph.distance;
    const headings = [tag, t.graph.parent, t.graph.neighbours];
    const [value, parent, list] = headings.map((words) => measure(scene, words, 12));
    const longestTag = measure(scene, `#${run.columns}`, SIZE);
    this.#widths = [name, Math.max(value, longestTag), Math.max(name, parent)].map(
      (each) => each + LOOSE.gap,
    );
    const fixed = this.#widths.reduce((sum, each) => sum + each, 2 * LOOSE.margin);
    const wanted = fixed + Math.max(list, Math.min(this.#extremes.degree, 8) * (name - 3));
    const least = fixed + Math.max(list, name + 36);
    const isBeside = isSmall(run) && width - least > Math.max(280, height * 0.7);
    // Under the graph, it has only the room that a graph does not need.
    const room = isBeside
      ? height - 8
      : Math.min(height * 0.45, height - Math.min(width * 0.55, LEAST_HEIGHT));
    const lines = Math.min(
      run.columns + 1,
      Math.floor(room / LOWEST_ROW),
      isSmall(run) ? MOST_LINES : LINES_UNDER_BANDS,
    );
    this.#rows = lines > 2 || lines > run.columns ? lines - 1 : Number(height >= 130);
    if (this.#rows < run.columns && isSmall(run) && (scene.still || !isBeside)) {
      const brief = [t.graph.briefDistance, t.graph.depth];
      const narrow = Math.max(longestTag, ...brief.map((words) => measure(scene, words, 12)));
      const rest = this.#fold(scene, [name, narrow, Math.max(name, parent)]);
      if (rest) return rest;
    }
    const hasHeadings = this.#rows > 1 || lines > run.columns;
    const all = this.#rows + Number(hasHeadings);
    this.#rowHeight = clamp(Math.floor(room / (all || 1)), LOWEST_ROW, HIGHEST_ROW);
    const tall = all * this.#rowHeight;
    const wide = isBeside ? clamp(wanted, least, Math.max(least, width * 0.46)) : width;
    const narrowed = isBeside ? wide : Math.min(wide, Math.max(wanted, least) + 20);
    this.box = {
      x: isBeside ? width - wide : (width - narrowed) / 2,
      y: isBeside ? (height - tall) / 2 : height - tall,
      width: narrowed,
      height: tall,
    };
    return {
      x: 0,
      y: 0,
      width: isBeside ? width - wide : width,
      height: isBeside ? height : height - tall,
    };
  }

  /**
   * Makes room for every row and gives back what is left, or null if the graph cannot spare it.
   * @param {Scene} scene @param {number[]} columns The widths of those before the list.
   * @returns {Box | null}
   */
  #fold({ run, width, height, still }, columns) {
    const widths = columns.map((each) => each + TIGHT.gap);
    const least = widths.reduce((sum, each) => sum + each, 2 * TIGHT.margin + TIGHT_LIST);
    for (const { isBeside, kept } of FOLDS) {
      const [across, down] = isBeside ? [width - kept, height - 8] : [width, height - kept];
      const blocks = Math.ceil(run.columns / Math.max(0, Math.floor(down / TIGHT.row) - 1));
      // A moving picture can follow the search through one block, so that is not worth the room.
      if (blocks * least > across || (blocks === 1 && !still)) continue;
      [this.#blocks, this.#spacing, this.#widths] = [blocks, TIGHT, widths];
      [this.#rows, this.#rowHeight] = [run.columns, TIGHT.row];
      const wide = Math.min(across, blocks * (least + TIGHT_LIST));
      const tall = (Math.ceil(run.columns / blocks) + 1) * TIGHT.row;
      const [x, y] = isBeside
        ? [width - wide, (height - tall) / 2]
        : [(width - wide) / 2, height - tall - 2];
      this.box = { x, y, width: wide, height: tall };
      return { x: 0, y: 0, width: isBeside ? x : width, height: isBeside ? height : y };
    }
    return null;
  }

  /** @param {Point} point */
  vertexAt(point) {
    return this.#shown.find(({ box }) => contains(box, point))?.id ?? null;
  }

  /** As much of a list as fits, around the neighbour that is marked. @param {Scene} scene @param {number} id @param {number} marked Or -1. @param {number} left @param {number} right @param {number} y */
  #list(scene, id, marked, left, right, y) {
    const { run, palette } = scene;
    const { neighbours, starts } = graphOf(run);
    const [degree, narrowest] = [starts[id + 1] - starts[id], this.#spacing.entry];
    const entry = (/** @type {number} */ index) => {
      const name = shortened(run.nameOf([neighbours[starts[id] + index]]), LONGEST);
      return {
        index,
        name,
        width: Math.max(narrowest, measure(scene, name, SIZE) + this.#spacing.gap - 2),
      };
    };
    let entries = linesAround(marked, Math.floor((right - left) / narrowest), degree).map(entry);
    const overflows = () => {
      const cuts =
        Number(entries[0].index > 0) + Number(entries[entries.length - 1].index < degree - 1);
      return entries.reduce((sum, { width }) => sum + width, cuts * ELLIPSIS) > right - left;
    };
    while (entries.length > 1 && overflows()) {
      const dropsFirst =
        marked - entries[0].index > entries.length / 2 - 1 && entries[0].index < marked;
      entries = dropsFirst ? entries.slice(1) : entries.slice(0, -1);
    }
    let x = left;
    if (entries[0]?.index > 0) {
      pen.text(scene, "…", [x, y], { align: "left" });
      x += ELLIPSIS;
    }
    for (const { index, name, width } of entries) {
      const box = { x, y: y - 10, width, height: 20 };
      if (index === marked) pen.fill(scene, pen.moveColour(scene), box, 5);
      const colour = index === marked ? palette.paper : palette.ink;
      const style = { size: SIZE, colour, bold: index === marked, maxWidth: width - 4 };
      pen.text(scene, name, [x + width / 2, y], style);
      x += width;
    }
    if (entries[entries.length - 1]?.index < degree - 1)
      pen.text(scene, "…", [x, y], { align: "left" });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { run, at, still } = scene;
    const subject = triedBy(scene)?.from ?? focusOf(scene) ?? restingState(run, at);
    const hasHeadings = this.#blocks > 1 || this.box.height > this.#rows * this.#rowHeight;
    const isCut = hasHeadings && this.#rows < run.columns;
    const ids = linesAround(subject, this.#rows - Number(isCut && still === true), run.columns);
    const [each, width] = [Math.ceil(ids.length / this.#blocks), this.box.width / this.#blocks];
    this.#shown = Array.from({ length: this.#blocks }, (_, block) => {
      const box = { ...this.box, x: this.box.x + block * width, width };
      return this.#block(scene, ids.slice(block * each, (block + 1) * each), box, hasHeadings);
    }).flat();
    if (!isCut) return;
    const top = this.box.y + this.#rowHeight;
    if (!still) return this.#extent(scene, ids, top);
    // A bar would invite scrolling, so the last line counts the rest.
    const y = top + (ids.length + 0.5) * this.#rowHeight;
    const rest = `⋯ +${grouped(run.columns - ids.length)}`;
    pen.text(scene, rest, [this.box.x + this.#spacing.margin, y], { align: "left" });
  }

  /** Draws some rows, and tells where each is. @param {Scene} scene @param {number[]} ids @param {Box} box @param {boolean} hasHeadings */
  #block(scene, ids, box, hasHeadings) {
    const { run, at, palette, t } = scene;
    const [{ margin, gap }, height, tried] = [this.#spacing, this.#rowHeight, triedBy(scene)];
    const right = box.x + box.width - margin;
    const [name, value, parent] = this.#widths;
    const left = box.x + margin;
    const middles = [0, name, name + value].map(
      (x, column) => left + x + (this.#widths[column] - gap) / 2,
    );
    const listLeft = left + name + value + parent;
    const top = box.y + (hasHeadings ? height : 0);
    if (hasHeadings) {
      const y = top - height / 2;
      const tag = tagHeading(scene);
      const isBrief = this.#spacing === TIGHT && tag === t.graph.distance;
      pen.text(scene, isBrief ? t.graph.briefDistance : tag, [middles[1], y]);
      pen.text(scene, t.graph.parent, [middles[2], y]);
      const fits = measure(scene, t.graph.neighbours, 12) <= right - listLeft + 2 * gap;
      const list = fits ? t.graph.neighbours : t.graph.briefNeighbours;
      pen.text(scene, list, [listLeft + gap - 4, y], { align: "left" });
      pen.fill(scene, palette.rule, {
        x: left,
        y: top - 1,
        width: box.width - 2 * margin,
        height: 1,
      });
    }
    return run.vertexFacts(at.step, ids).map((facts, row) => {
      const { id } = facts;
      const line = {
        x: left - 4,
        y: top + row * height,
        width: box.width - 2 * margin + 8,
        height,
      };
      const y = line.y + height / 2;
      if (id === (tried?.from ?? at.current))
        pen.fill(scene, mix(palette.paper, palette.current, 0.13), line, 6);
      this.#name(scene, facts, [middles[0], y]);
      if (hasHeadings) {
        const isNew = id === tried?.to && at.event?.kind !== "skip";
        const style = { size: SIZE, bold: isNew, colour: isNew ? palette.accent : palette.ink };
        const from = facts.parent === null ? "" : shortened(run.nameOf([facts.parent]), LONGEST);
        for (const [index, words] of [tagOf(run, facts), from].entries())
          pen.text(scene, words || "–", [middles[index + 1], y], words ? style : {});
      } else pen.text(scene, "→", [left + name + 4, y]);
      const marked = id === tried?.from ? tried.index : -1;
      this.#list(scene, id, marked, hasHeadings ? listLeft : left + name + 16, right, y);
      return { id, box: line };
    });
  }

  /** @param {Scene} scene @param {Facts} facts @param {Point} centre */
  #name(scene, facts, centre) {
    const box = pen.around(
      centre,
      this.#widths[0] - this.#spacing.gap,
      Math.min(20, this.#rowHeight - 2),
    );
    const colour = coloursOf(scene, facts)[1];
    pen.fill(scene, coloursOf(scene, facts)[0], box, 10);
    const name = shortened(scene.run.nameOf([facts.id]), LONGEST);
    pen.text(scene, name, centre, { size: SIZE, bold: true, colour, maxWidth: box.width - 4 });
  }

  /** A bar at the side, which shows that these rows are part of a longer table. @param {Scene} scene @param {number[]} ids @param {number} top */
  #extent(scene, ids, top) {
    const { palette, run } = scene;
    const track = {
      x: this.box.x + this.box.width - 5,
      y: top,
      width: 3,
      height: ids.length * this.#rowHeight,
    };
    const height = Math.max(8, (track.height * ids.length) / run.columns);
    const y = top + ((track.height - height) * ids[0]) / (run.columns - ids.length);
    pen.fill(scene, palette.unseen, track, 1.5);
    pen.fill(scene, palette.edge, { ...track, y, height }, 1.5);
  }
}
