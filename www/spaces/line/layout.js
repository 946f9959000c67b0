// The geometry of the line's picture at one step. It draws nothing, so it also runs in Node.
import { clamp } from "../../clamp.js";
import { focusOf } from "../../views/scene.js";
import { Axis, BREAK, spread } from "./axis.js";
import { reachOf } from "./reach.js";

/** @import { Camera } from "../../views/camera.js" */
/** @import { Scene } from "../../views/scene.js" */

/** A position that is drawn with its number however crowded the line is. @typedef {{ position: number, x: number, width: number }} Pin */
/** @typedef {ReturnType<typeof layOut>} Layout */

const NARROW = 480;
/** The room for the rows' names. */
const GUTTER = 38;
/** The least heights of the picture's bands. */
const [ARCS, CELLS, ARRAY, TAGS, LEVEL] = [46, 26, 16, 22, 18];
const LEVELS_PLANNED = 6;
const FEW = 4;
/** With fewer pixels than this to a position, the camera follows the search. */
const LEAST_FITTED = 8;
/** Keeps a followed position out of the tails. */
const LEEWAY = 0.22;

/** The positions that a step's move leads from and to. @param {Scene} scene @returns {number[]} */
export function moveOf({ run, at, fast }) {
  const { kind, from, state = [] } = at.event ?? {};
  const { route } = run;
  if (kind === "path") return [...route.subarray(Math.max(0, at.recovered - 2), at.recovered)];
  if (from) return fast ? from : [from[0], state[0]];
  return at.current === null || kind === "done" ? [] : [at.current];
}

/** The start and the goal, with as much room around them as the width allows. @param {Scene} scene @param {number} digit */
function homeOf({ run, width }, digit) {
  const ends = [run.start, run.goal ?? run.start];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const isTight = width < NARROW || 2 * (high - low) * String(high).length * digit > width;
  const margin = Math.max(isTight ? 1 : 3, Math.round((high - low) / (isTight ? 12 : 4)));
  const last = Math.min(run.columns, reachOf(run).high);
  const end = Math.min(run.columns, high + margin + 1);
  // A few positions are not worth a tail.
  return [
    low <= 2 * margin + FEW ? run.first : low - margin,
    last - end <= FEW ? Math.max(last, end) : end,
  ];
}

/** @param {number} position @param {number} digit */
const pinWidth = (position, digit) => String(position).length * digit + 6;

/** A tail has room for the two ends of a move. @param {number} from @param {number} to @param {number} digit */
const leastTail = (from, to, digit) => pinWidth(from, digit) + pinWidth(to, digit) + BREAK;

/** Aims the camera, and gives the window that it sees. @param {Scene} scene @param {Camera} camera @param {number} digit @param {number} gutter @param {number} low @param {number} high */
function windowOf(scene, camera, digit, gutter, low, high) {
  const { run, width, height } = scene;
  const narrow = width < NARROW;
  const box = { x: gutter, y: 0, width: width - gutter - (narrow ? 4 : 14), height };
  const [first, end] = homeOf(scene, digit);
  /** A tail is wider if it holds much. @param {number} hidden @param {number} from */
  const tailFor = (hidden, from, to = from) => {
    const share = narrow ? 0 : Math.min(0.25, 0.1 * Math.log2(1 + hidden / (end - first)));
    return Math.min(box.width / 3, Math.max(leastTail(from, to, digit), share * box.width));
  };
  // Past the end of the line there is only the target of a skipped move.
  const after =
    end === run.columns
      ? pinWidth(high, digit) + BREAK
      : tailFor(Math.max(0, high - end), reachOf(run).last, high - 1);
  const [leftRoom, rightRoom] = [low < first && tailFor(first - low, first), high > end && after];
  const scale = (box.width - Number(leftRoom) - Number(rightRoom)) / (end - first);
  const x = Math.max(Math.min(low, first), first - Number(leftRoom) / scale);
  const home = {
    x,
    y: 0,
    width: Math.min(Math.max(high, end), end + after / scale) - x,
    height: 0,
  };
  const focus = focusOf(scene);
  const readable = Math.max(30, pinWidth(2 * (focus ?? 0) + 20, digit) + 4);
  const worldEnd = Math.max(home.x + home.width, Math.min(high, run.columns + after / readable));
  const world = { ...home, x: run.first, width: Math.max(worldEnd, run.columns) - run.first };

  camera.mode ??= narrow || scale >= LEAST_FITTED ? "fit" : "follow";
  camera.aim(
    {
      box,
      world,
      home,
      focus: focus === null ? null : [focus + 0.5, 0],
      readable,
      largest: 64,
      leeway: LEEWAY,
    },
    scene,
  );

  // The tails cover the two ends of what the camera sees.
  const [left, right] = [box.x, box.x + box.width];
  /** The thousandths undo errors of rounding. @param {number} at */
  const placeAt = (at) => Math.round(1000 * camera.toWorld(box, [at, 0])[0]) / 1000;
  const before = tailFor(Math.max(0, placeAt(left) - low, first - low), Math.ceil(placeAt(left)));
  const from = Math.ceil(placeAt(low < placeAt(left) ? left + (leftRoom || before) : left));
  const to = Math.floor(placeAt(high > placeAt(right) ? right - after : right));
  const lowest = clamp(from, run.first, run.columns - 1);
  const highest = clamp(to, lowest + 1, run.columns);
  /** @param {number} place */
  const xAt = (place) => clamp(camera.toScreen(box, [place, 0])[0], left, right);
  return { box, window: { low: lowest, high: highest, left: xAt(lowest), right: xAt(highest) } };
}

/** @param {Pin[]} pins */
const widthOf = (pins) => pins.reduce((sum, { width }) => sum + width, 0);

/** The axis, and the pins on it. @param {Scene} scene @param {Camera} camera @param {number} digit @param {number} gutter */
function across(scene, camera, digit, gutter) {
  const { run, at, ringed, named = [] } = scene;
  const ends = [run.start, run.goal ?? run.start];
  const positions = [...new Set([...moveOf(scene), ...ringed, ...named, ...ends])];
  const reach = reachOf(run);
  const low = Math.max(run.first, Math.min(reach.low, ...positions));
  const high = Math.max(reach.high, Math.max(...positions) + 1);
  const { box, window } = windowOf(scene, camera, digit, gutter, low, high);
  const whole = {
    low: Math.min(low, window.low),
    high: Math.max(high, window.high),
    left: box.x,
    right: box.x + box.width,
  };

  /** @type {Pin[]} */
  const pins = positions.map((position) => {
    const { value = 0, count = 0, parent = 0 } = run.factsOf(at.step, [position]) ?? {};
    const second = run.problem.secondArray === "prev" ? (parent ?? 0) : Math.max(0, count);
    const digits = String(Math.max(value, run.problem.secondArray ? second : 0)).length;
    return { position, x: 0, width: Math.max(String(position).length, digits) * digit + 6 };
  });
  const unwidened = new Axis(whole, window, digit);
  const sides = [-1, 0, 1].map((side) =>
    pins.filter(({ position }) => unwidened.sideOf(position) === side),
  );
  // A tail that cannot hold its pins takes room from the window, and that from the other tail.
  const [before, within, after] = sides.map((side) => widthOf(side) + BREAK);
  const least = whole.low < window.low ? whole.left + before : whole.left;
  const most = whole.high > window.high ? whole.right - after : whole.right;
  window.left = Math.max(least, Math.min(window.left, most - within));
  window.right = Math.max(window.left + 1, Math.min(most, Math.max(window.right, least + within)));

  const axis = new Axis(whole, window, digit);
  // The target of a move that leaves the line may stand in the gutter.
  const edge = Math.min(...positions) < run.first ? 1 : whole.left;
  const hasAfter = sides[2].length > 0 || Math.min(whole.high, run.columns) > window.high;
  const bounds = [
    [edge, window.left - BREAK],
    [whole.low < window.low ? window.left : edge, hasAfter ? window.right : whole.right],
    [window.right + BREAK, whole.right],
  ];
  for (const [index, side] of sides.entries()) {
    const spare = bounds[index][1] - bounds[index][0] - widthOf(side);
    for (const pin of side) {
      const { position, width } = pin;
      const isCell = axis.isLegible && position >= window.low && position < window.high;
      pin.x = axis.xOf(position);
      pin.width = isCell ? axis.widthOf(position) : width + clamp(spare / side.length, 0, 8);
    }
    spread(side, bounds[index][0], bounds[index][1]);
  }
  return { box, axis, pins: new Map(pins.map((pin) => [pin.position, pin])) };
}

/** The bands from top to bottom: arcs, cells, arrays, the ends' tags and the tree. @param {Scene} scene */
function down({ run, width, height, shows }) {
  const { secondArray } = run.problem;
  const names = secondArray ? ["time", secondArray] : ["time"];
  const arrays = shows("numbers", height >= ARCS + CELLS + TAGS + names.length * ARRAY)
    ? names
    : [];
  const least = ARCS + CELLS + TAGS + arrays.length * ARRAY;
  const tree = clamp(reachOf(run).levels, 3, LEVELS_PLANNED) * LEVEL + 6;
  const hasTree = shows("tree", height >= least + tree) && height >= least + 2 * LEVEL;
  const spare = height - least - (hasTree ? tree : 0);
  const growth = clamp(spare / (hasTree ? 280 : 90), 0, 1);
  const cellHeight = CELLS + (width < NARROW ? 6 : 14) * growth;
  const rowHeight = ARRAY + 6 * growth;
  const below = cellHeight + arrays.length * rowHeight + TAGS;
  // With no tree, the line goes a little under the middle, and the arcs have the room above it.
  const top = hasTree
    ? ARCS + 44 * growth
    : Math.min(height - below - 2, Math.max(ARCS + 50, (height - below) * 0.62));
  return {
    /** The top of the cells. */
    top,
    cellHeight,
    arrays: arrays.map((name, row) => ({ name, y: top + cellHeight + (row + 0.55) * rowHeight })),
    tagsY: top + below - TAGS / 2 + 1,
    treeTop: hasTree ? top + below + 2 : null,
  };
}

/** @param {Scene} scene @param {Camera} camera It is aimed on the way. @param {number} digit The width of a digit at 12 px. */
export function layOut(scene, camera, digit) {
  const { width, shows } = scene;
  const narrow = width < NARROW;
  // The rows' names leave their gutter if the cells' numbers need the room, and that lets them stay.
  const [first, end] = homeOf(scene, digit);
  const { last, high } = reachOf(scene.run);
  const tail = high > end ? leastTail(last, high - 1, digit) : 0;
  /** @param {number} room */
  const axisIn = (room) => {
    const stretch = { low: first, high: end, left: 0, right: room - tail };
    return new Axis(stretch, stretch, digit);
  };
  const givesWay = narrow && !axisIn(width - 8 - GUTTER).isRoomy && axisIn(width - 8).isLegible;
  const hasAxes = shows("axes", true);
  const hasGutter = hasAxes && !givesWay;
  const gutter = (narrow ? 4 : 14) + (hasGutter ? GUTTER : 0);
  const { box, axis, pins } = across(scene, camera, digit, gutter);
  return {
    box,
    axis,
    pins,
    hasAxes,
    hasGutter,
    ...down(scene),
    /** A pin that has been moved aside takes along whatever it passes, so that order is kept. @param {number} position */
    xOf(position) {
      let x = axis.xOf(position);
      for (const pin of pins.values()) {
        if (pin.position === position) return pin.x;
        x = pin.position < position ? Math.max(x, pin.x) : Math.min(x, pin.x);
      }
      return x;
    },
  };
}
