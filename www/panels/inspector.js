// Why the selected state has its value: its history, its sum or layers, and its routes.

import { wordsOf } from "../catalogue.js";
import { changeDetector } from "../changes.js";
import { clamp } from "../clamp.js";
import { button, h, linkButton, present } from "../dom.js";
import { UNSEEN } from "../engine/run.js";
import { grouped } from "../locales/format.js";
import { spaceOf } from "../spaces/index.js";
import { markerOf } from "../spaces/legend.js";
import { showWholeRoute } from "./whole-route.js";

/** @typedef {import("../player/parts.js").Player} Player */
/** @typedef {import("../player/parts.js").Frame} Frame */
/** @typedef {import("../engine/run.js").Facts} Facts */

const MOST_LAYERS = 48;
const ROUTES_AT_A_TIME = 8;
/** A longer route shows this many states at each end. */
const ROUTE_END = 12;

/** @param {string} title @param {(Node | string | false)[]} content */
const section = (title, ...content) =>
  h("div", { class: "section" }, h("b", {}, title), ...content);

/** @param {Player} player @param {Frame} frame @param {number[]} steps */
function history({ playback }, { run, at, t }, steps) {
  const jump = (/** @type {number} */ step) => linkButton(t.step(step), () => playback.jump(step));
  const past = steps.filter((step) => step <= at.step);
  const items = past.map((step) => {
    const { kind = "", from, state = [], old = 0, value = 0 } = run.at(step).event ?? {};
    const parent = run.factsOf(step, state)?.parent ?? null;
    const origin = from ?? (parent === null ? null : run.stateOf(parent));
    const entered = kind === "visit" && run.problem.frontier === "calls";
    const words = t.history(
      entered ? "enqueue" : kind,
      origin ? run.nameOf(origin) : "",
      wordsOf(run.problem, t).measure,
      old,
      value,
    );
    return h("li", {}, jump(step), words);
  });
  const next = steps[past.length];
  if (next)
    items.push(
      h("li", { class: "later" }, jump(next), past.length ? t.changesLater : t.reachedLater),
    );
  else if (!past.length) items.push(h("li", {}, run.complete ? t.neverReached : t.notReachedYet));
  return h("ol", { class: "history" }, ...items);
}

/** Whose wave a state is in, where a problem has several. @param {Frame} frame @param {Facts} facts */
function waveOf(frame, { id, status, wave }) {
  const { run, t } = frame;
  const { belongs } = t.problems[run.problem.id];
  if (!belongs || status === UNSEEN) return false;
  const { label = "" } = spaceOf(run.problem).details(frame, run.stateOf(id));
  return h("p", {}, belongs(label, run.nameOfId(run.sourceOf(wave) ?? id)));
}

/** @param {Frame} frame @param {Facts} facts */
function sumOfCounts({ run, at, t }, facts) {
  const [{ id, count }, parents] = [facts, run.parentsOf(at.step, facts)];
  if (count < 0 || !parents.length) return false;
  const terms = parents.map((parent) => `count[${parent}]`).join(" + ");
  const numbers = parents.map((parent) => run.known(at.step, parent).count).join(" + ");
  const sum = present([`count[${id}]`, terms, parents.length > 1 && numbers, `${count}`]);
  return section(t.countSum, h("code", {}, sum.join(" = ")));
}

/** The cell's states in the layers near the selected one. @param {Frame} frame @param {number} id */
function layersOf({ run, at }, id) {
  if (!run.problem.layered) return [];
  const layer = id % run.layers;
  const first = clamp(layer - MOST_LAYERS / 2, 0, run.layers - MOST_LAYERS);
  const length = Math.min(run.layers, MOST_LAYERS);
  return Array.from({ length }, (_, index) => run.known(at.step, id - layer + first + index));
}

/** Each state is a button to the step that reached it. @param {Player} player @param {Frame} frame @param {Uint32Array} route */
function routeRow(player, { run, t }, route) {
  const stop = (/** @type {number} */ id) =>
    linkButton(run.nameOfId(id), () => player.playback.jump(run.history(id)[0]));
  const hidden = route.length - 2 * ROUTE_END;
  const parts =
    hidden > 1
      ? [
          ...[...route.subarray(0, ROUTE_END)].map(stop),
          linkButton(t.statesLeftOut(hidden), () => showWholeRoute(player, route)),
          ...[...route.subarray(-ROUTE_END)].map(stop),
        ]
      : [...route].map(stop);
  return h(
    "li",
    {},
    ...parts.reverse().flatMap((part, index) => (index ? [h("i", {}, "→"), part] : [part])),
  );
}

/** @param {Player} player @returns {import("../player/parts.js").Part} */
export function inspector(player) {
  const { t } = player;
  const element = h("div", { class: "prose why", tabindex: 0 });
  const [changed, routesChanged] = [changeDetector(), changeDetector()];
  let listed = ROUTES_AT_A_TIME;
  /** @type {HTMLElement[]} */
  let routes = [];

  /** @param {Frame} frame @param {Facts} facts */
  function routeList(frame, { id, count, value }) {
    const { run, at } = frame;
    const total = Math.max(1, count);
    if (routesChanged(run.serial, id, count, value, listed)) {
      const row = (/** @type {unknown} */ _, /** @type {number} */ index) =>
        routeRow(player, frame, run.routeTo(at.step, id, index));
      routes = Array.from({ length: Math.min(total, listed) }, row);
    }
    const more = () => {
      listed += 4 * ROUTES_AT_A_TIME;
      player.invalidate();
    };
    return section(
      total > 1 ? t.routesHere(total) : t.routeHere,
      h("ol", { class: "routes" }, ...routes),
      total > listed && linkButton(t.moreRoutes(total - listed), more),
    );
  }

  /** @param {Frame} frame @param {Facts} facts @param {number[]} steps @param {Facts[]} layers */
  function content(frame, facts, steps, layers) {
    const { run } = frame;
    const [mark, status] = markerOf(run, t)({ ...facts, onRoute: false });
    const heading = h(
      "div",
      { class: "heading" },
      h("b", {}, run.nameOfId(facts.id)),
      h("span", { class: `badge ${mark}` }, status),
      linkButton(t.deselect, () => player.select(null)),
    );
    const inLayer = (/** @type {Facts} */ { id, status, value }) => {
      const label = `${t.wallsBroken(id % run.layers)}: ${status === UNSEEN ? "–" : grouped(value)}`;
      return button(label, () => player.select(id), { "aria-pressed": String(id === facts.id) });
    };
    return present([
      heading,
      waveOf(frame, facts),
      history(player, frame, steps),
      sumOfCounts(frame, facts),
      layers.length > 0 &&
        section(t.inEveryLayer, h("div", { class: "layers" }, ...layers.map(inLayer))),
      facts.status !== UNSEEN && routeList(frame, facts),
    ]);
  }

  return {
    element,
    render(frame) {
      const { run, at, selected } = frame;
      const facts = selected === null ? null : run.known(at.step, selected);
      const steps = selected === null ? [] : run.history(selected);
      const layers = selected === null ? [] : layersOf(frame, selected);
      const key = JSON.stringify([
        run.serial,
        run.complete,
        facts,
        steps.map((step) => step <= at.step),
        layers.map(({ value }) => value),
        listed,
      ]);
      if (!changed(key)) return;
      // A pressed button is about to be replaced, and the keyboard must not be stranded.
      if (element.matches(":focus-within")) element.focus({ preventScroll: true });
      element.replaceChildren(
        ...(facts ? content(frame, facts, steps, layers) : [h("p", {}, t.selectHint)]),
      );
    },
  };
}
