// One step as a finished figure: title, picture, legend, queue and caption. It makes the PNG and
// each frame of the GIF.

import { headingOf } from "../../catalogue.js";
import { clamp } from "../../clamp.js";
import { grouped } from "../../locales/format.js";
import { wordsIn } from "../../locales/site.js";
import { answerOf, emptyQueueOf, sentence, totalsOf } from "../../panels/story.js";
import { frontierChips } from "../../player/queue-chips.js";
import { viewFor } from "../../spaces/index.js";
import { canDraw, legendOf } from "../../spaces/legend.js";
import { findsLongerRoutes, nameOf, UNCHANGED } from "../../variants.js";
import { layersOf } from "../../views/layers.js";
import { FONT, PALETTES } from "../../views/palette.js";
import * as pen from "../../views/pen.js";
import { searchHeading } from "../depth-first.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

/** @typedef {import("../../views/scene.js").Scene} Scene */
/** @typedef {{ width: number, height: number, theme: "light" | "dark", language: "en" | "ko", panels: string[], from: number, to: number }} Design */

/** Twice the size at which it is shown, so that small Hangul stays crisp. */
export const DENSITY = 2;
const [MARGIN, TITLE, LEGEND, QUEUE, LINE, BAR] = [14, 38, 24, 36, 20, 3];

/** @param {Scene} scene @param {string} words @param {number} size */
function measure({ context }, words, size) {
  context.font = `400 ${size}px ${FONT}`;
  return context.measureText(words).width;
}

/** @param {Scene} scene @param {number} y */
function drawLegend(scene, y) {
  const { palette } = scene;
  const { unseen, waiting, current, route, wall, land, water, waves } = palette;
  const items = legendOf(scene.run.problem, scene.t).filter(([mark]) => canDraw(scene.run, mark));
  const widths = items.map(([, label]) => measure(scene, label, 12) + 24);
  let x = (scene.width - widths.reduce((sum, width) => sum + width) + 8) / 2;
  /** @type {Record<string, string>} */
  const colours = {
    unseen,
    waiting,
    current,
    route,
    wall,
    land,
    water,
    visited: palette.shade(4, 8),
    wave0: waves[0],
    wave1: waves[1],
  };
  for (const [index, [mark, label]] of items.entries()) {
    const swatch = pen.around([x + 6, y], 12, mark === "route" ? 4 : 12);
    if (mark === "rejected")
      pen.text(scene, "×", [x + 6, y], { colour: palette.rejected, bold: true, size: 16 });
    else if (mark === "farthest") pen.outline(scene, route, 3, pen.grow(swatch, -1.5), 1);
    else if (mark === "scan")
      pen.stroke(scene, palette.accent, 2, () => pen.segment(scene, [x, y], [x + 13, y]), [5, 3]);
    else if (mark === "waves")
      for (const at of [0, 1, 2])
        pen.fill(scene, waves[at], { ...swatch, x: x + 4 * at, width: 4 });
    else pen.fill(scene, colours[mark], swatch, 2);
    if (mark === "waiting") pen.outline(scene, palette.waitingEdge, 1, swatch, 2, [3, 2]);
    pen.text(scene, label, [x + 16, y], { align: "left" });
    x += widths[index];
  }
}

/** @param {Scene} scene @param {number} y */
function drawQueue(scene, y) {
  const { palette, at, t } = scene;
  const [name, front] = t.frontiers[scene.run.problem.frontier];
  pen.text(scene, name, [MARGIN, y], { size: 13, align: "left", bold: true, colour: palette.ink });
  let x = MARGIN + measure(scene, name, 15) + 6;
  pen.text(scene, front, [x, y], { align: "left" });
  x += measure(scene, front, 12) + 8;
  const chips = frontierChips(scene, scene.width - x - MARGIN);
  if (!chips.length) pen.text(scene, emptyQueueOf(scene.run, t), [x + 4, y], { align: "left" });
  for (const { id, label } of chips) {
    const box = { x, y: y - 11, width: measure(scene, label, 13) + 12, height: 22 };
    const current = id === at.current && scene.run.problem.frontier === "calls";
    if (id !== null) pen.fill(scene, current ? palette.current : palette.waiting, box, 5);
    const colour = id === null ? palette.muted : current ? palette.onStrong : palette.onWaiting;
    pen.text(scene, label, [x + box.width / 2, y], { size: 13, colour });
    x += box.width + 3;
  }
}

/** Wraps at spaces, in smaller type if it must. @param {Scene} scene @param {string} words @param {number} y @param {number} room In lines. */
function drawCaption(scene, words, y, room) {
  for (let size = 15; ; size--) {
    const lines = [""];
    for (const word of words.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (measure(scene, longer, size) > scene.width - 2 * MARGIN) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    if (lines.length > room && size > 12) continue;
    for (const [index, line] of lines.entries()) {
      const middle = y + ((room - lines.length + 1) / 2 + index) * LINE;
      pen.text(scene, line, [MARGIN, middle], { size, align: "left", colour: scene.palette.ink });
    }
    return;
  }
}

export class Figure {
  canvas = document.createElement("canvas");
  context = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true })
  );

  /** @param {PlayerHandle} player Its run must outlast the figure. @param {Design} design */
  constructor(player, design) {
    this.run = /** @type {import("../../engine/run.js").Run} */ (player.run);
    this.design = design;
    this.palette = PALETTES[design.theme];
    this.comparison = player.comparison;
    this.levels = player.levels;
    this.shows = layersOf(player.look.show);
    this.views = Array.from({ length: this.comparison ? 2 : 1 }, () => viewFor(this.run));
    for (const view of this.views) if (player.view) view.camera.imitate(player.view.camera);
    this.setDensity(DENSITY);
  }

  /** @param {number} density The canvas's pixels for each of the design's, along a side. */
  setDensity(density) {
    const { width, height } = this.design;
    Object.assign(this.canvas, { width: width * density, height: height * density });
  }

  /** It names a variant that runs alone. @param {import("../../locales/site.js").Words} t */
  #heading(t) {
    const { run, comparison } = this;
    if (run.recorded) return run.recorded.names ? t.recorded.name : headingOf(run.problem, t);
    const { variant } = run.options;
    const compare = comparison && (comparison.rival.options.variant ?? UNCHANGED);
    const heading = searchHeading(run.problem, { variant, compare }, t);
    const isNamed = !variant || comparison || findsLongerRoutes(run.problem);
    return isNamed ? heading : `${heading} · ${nameOf(run, t)}`;
  }

  /** One search's picture and queue, under its name and answer if there are two. @param {Scene} scene @param {number} index @param {number} queueTop */
  #drawSide(scene, index, queueTop) {
    const { context, run, at, palette, t, width } = scene;
    const top = TITLE + (this.comparison ? 2 * LINE : 0);
    const picture = { x: 0, y: 0, width, height: queueTop - LEGEND - top };
    context.translate(0, top);
    pen.clipped(scene, picture, () => this.views[index].draw({ ...scene, height: picture.height }));
    context.translate(0, -top);
    if (this.design.panels.includes("queue")) drawQueue(scene, queueTop + QUEUE / 2 + 2);
    if (!this.comparison) return;
    const style = /** @type {const} */ ({
      align: "left",
      bold: true,
      maxWidth: width - 2 * MARGIN,
    });
    const colour = this.comparison.isWrong(run) ? palette.rejected : palette.route;
    pen.text(
      scene,
      `${this.comparison.nameOf(run, t)} · ${this.comparison.workOf(at, t, run)}`,
      [MARGIN, TITLE + 8],
      style,
    );
    const answer = `${at.event?.kind === "done" ? "" : t.atTheEnd}${answerOf(run, t)}`;
    pen.text(scene, answer, [MARGIN, TITLE + 8 + LINE], { ...style, size: 14, colour });
    if (index)
      pen.fill(scene, palette.rule, {
        x: 0,
        y: TITLE,
        width: 1,
        height: queueTop - LEGEND - TITLE,
      });
  }

  /** @param {number} step @param {boolean} [sampled] Whether it stands for many steps, too quick to caption one by one. @param {boolean} [still] Whether it is the only frame. */
  draw(step, sampled = false, still = false) {
    const { context, run, palette, comparison } = this;
    const { width, height, panels, language, from, to } = this.design;
    // With one scale of shades throughout, a frame differs from the last only at the wave's edge.
    const { deepest } = run.at(still ? step : to);
    const [t, at] = [wordsIn(language), { ...run.at(step), deepest }];
    const done = at.event?.kind === "done";
    const selected = comparison?.stateAt(step) ?? null;
    /** @type {Scene} */
    const scene = {
      context,
      width,
      height,
      ratio: 1,
      run,
      at,
      phase: 1,
      fast: sampled,
      glide: false,
      still,
      levels: this.levels,
      selected,
      traced: selected,
      shows: this.shows,
      ringed: selected === null ? [] : [selected],
      palette,
      t,
    };
    const density = this.canvas.width / width;
    context.setTransform(density, 0, 0, density, 0, 0);
    pen.fill(scene, palette.paper, { x: 0, y: 0, width, height });

    const lines = width < 600 ? 3 : 2;
    const captionHeight = panels.includes("narration") ? lines * LINE + 12 : 0;
    const queueTop = height - BAR - captionHeight - (panels.includes("queue") ? QUEUE : 0);
    const sides = comparison ? [comparison.ownSide(scene), comparison.beside(scene)] : [scene];
    for (const [index, side] of sides.entries()) {
      context.translate((index * width) / 2, 0);
      this.#drawSide({ ...side, width: width / sides.length }, index, queueTop);
      context.translate((-index * width) / 2, 0);
    }

    const answered = done && !comparison;
    const right = answered ? answerOf(run, t) : `${grouped(step)} / ${grouped(run.length)}`;
    const rightWidth = Math.min(measure(scene, right, 17), width / 2);
    const maxWidth = width - 3 * MARGIN - rightWidth;
    pen.text(scene, this.#heading(t), [MARGIN, 21], {
      size: 14,
      align: "left",
      bold: true,
      colour: palette.ink,
      maxWidth,
    });
    pen.text(scene, right, [width - MARGIN, 21], {
      size: answered ? 15 : 12,
      align: "right",
      bold: answered,
      maxWidth: rightWidth,
      colour: answered ? palette.route : palette.muted,
    });
    if (this.shows("legend", true)) drawLegend(scene, queueTop - LEGEND / 2);
    pen.fill(scene, palette.rule, { x: 0, y: queueTop, width, height: 1 });
    if (captionHeight) {
      const summary = `${totalsOf(run, at, t)} · ${t.frontiers[run.problem.frontier][0]} ${grouped(at.waiting)}`;
      drawCaption(
        scene,
        comparison?.explain(step, t) ??
          ((done && comparison?.summary(t)) ||
            (sampled && !done
              ? summary
              : (comparison?.attributed(sentence(scene), t) ?? sentence(scene)))),
        height - BAR - captionHeight + 4,
        lines,
      );
    }
    const share = clamp((step - from) / Math.max(1, to - from), 0, 1);
    pen.fill(scene, palette.accent, { x: 0, y: height - BAR, width: width * share, height: BAR });
    pen.outline(
      scene,
      palette.rule,
      1,
      { x: 0.5, y: 0.5, width: width - 1, height: height - 1 },
      0,
    );
  }
}
