// Edits a graph on its picture. Every edit fixes all the positions, so that nothing else moves.
import { isPreset } from "../../catalogue.js";
import { changeDetector } from "../../changes.js";
import { present } from "../../dom.js";
import { MOST_VERTICES } from "./drawing.js";
import { withEdgeToggled, withoutVertex, withVertex } from "./edits.js";
import { boundsOf, distance, toward } from "./geometry.js";
import { carry, positionsOf } from "./grip.js";
import { hasStartInText, modelOf, write } from "./text.js";
import { GraphView } from "./view.js";

/** @import { Point } from "../../views/scene.js" */
/** @import { Bench, SiteSpace } from "../site-types.js" */
/** @import { Model } from "./text.js" */

/** An edit may change a vertex's number, so it is known by name. @typedef {{ name: string, id: number }} Vertex */

/** In pixels: a press that travels less is a tap. */
const SLOP = 5;
/** Where each key moves a vertex, in edges. @type {Record<string, Point>} */
const NUDGES = { i: [0, -0.25], k: [0, 0.25], j: [-0.25, 0], l: [0.25, 0] };

/** These outlast each edit. */
const state = {
  /** The vertex that the buttons and keys act on. */
  chosen: /** @type {Vertex | null} */ (null),
  /** Where the edge that is being drawn begins. */
  from: /** @type {Vertex | null} */ (null),
  /** Why the last edit was refused. */
  fault: "",
  model: /** @type {Model | null} */ (null),
};
const searchChanged = changeDetector();

/** The nearest place to a point, along a spiral, that is clear of every vertex. @param {Point[]} points @param {Point} centre */
function roomNear(points, centre) {
  for (let turn = 0; ; turn++) {
    const place = toward(centre, (turn * Math.PI) / 4, 1 + Math.floor(turn / 8) / 2);
    if (points.every((point) => distance(point, place) > 0.8)) return place;
  }
}

/** What can be done to the graph on a bench. @param {Bench} bench */
function actionsOn({ problem, search, player, t, edit, set, say, refresh }) {
  const words = t.graphEditor;
  function model() {
    if (searchChanged(...Object.values(search))) state.model = modelOf(search);
    return state.model;
  }
  /** Its number now, or null if it has gone. @param {Vertex | null} vertex */
  function find(vertex) {
    const id = vertex && (model()?.names.indexOf(vertex.name) ?? vertex.id);
    return id === -1 ? null : id;
  }
  /** @param {string} sentence @param {boolean} [isFault] */
  function report(sentence, isFault) {
    state.fault = isFault ? sentence : "";
    say(sentence);
    refresh();
  }
  /** @param {(model: Model) => Model | string} change Gives the words for why not, if it cannot. @param {(model: Model) => string} tell */
  function commit(change, tell, unwritable = words.unwritable) {
    const before = model();
    const after = before ? change(before) : words.tooLarge;
    if (typeof after === "string") return report(after, true);
    const written = write(problem, after, search);
    if (!written) return report(unwritable, true);
    const sentence = tell(after);
    edit(written.text, { ...written.options, positions: positionsOf(after) });
    report(sentence);
  }

  /** @param {number} from @param {number} to */
  const join = (from, to) =>
    commit(
      (graph) => withEdgeToggled(graph, from, to),
      ({ names, lists }) => words.joined(names[from], names[to], lists[from].includes(to)),
    );

  /** @param {number} id @returns {Vertex} */
  const vertex = (id) => ({ id, name: model()?.names[id] ?? player.run?.nameOfId(id) ?? "" });

  return {
    model,
    find,
    join,
    /** @param {number} id */
    choose(id) {
      state.chosen = vertex(id);
      player.reveal([id]);
      report(state.chosen.name);
    },
    /** The first tap begins an edge, and the second ends it. @param {number} id */
    tap(id) {
      const from = model() && find(state.from);
      state.chosen = state.from = from === null ? vertex(id) : null;
      if (from !== null && from !== id) return join(from, id);
      report(state.from ? words.joining(state.from.name) : "");
    },
    /** @param {Point} [place] */
    add(place) {
      const near = find(state.chosen);
      if (place) player.view?.camera.hold();
      else player.view?.camera.fit();
      commit(
        (graph) => {
          if (graph.names.length >= MOST_VERTICES) return words.tooLarge;
          const { x, y, width } = boundsOf(graph.points);
          const centre = near === null ? /** @type {Point} */ ([x + width, y]) : graph.points[near];
          return withVertex(graph, place ?? roomNear(graph.points, centre));
        },
        ({ names }) => {
          const added = { id: names.length - 1, name: names[names.length - 1] };
          state.chosen = added;
          return words.added(added.name);
        },
      );
    },
    /** @param {number} id */
    remove(id) {
      const { name } = vertex(id);
      state.chosen = null;
      commit(
        (graph) =>
          graph.names.length > 1 ? withoutVertex(graph, id, isPreset(problem)) : words.lastVertex,
        () => words.removed(name),
      );
    },
    /** @param {number} id @param {string} name */
    rename: (id, name) =>
      commit(
        (graph) =>
          graph.names.includes(name)
            ? words.taken(name)
            : { ...graph, names: graph.names.with(id, name) },
        () => {
          state.chosen = { id, name };
          return name;
        },
        words.badName,
      ),
    /** @param {number} id @param {Point} by */
    nudge(id, [right, down]) {
      const graph = model();
      if (!graph) return report(words.tooLarge, true);
      const [x, y] = graph.points[id];
      set({
        positions: positionsOf({ ...graph, points: graph.points.with(id, [x + right, y + down]) }),
      });
    },
    /** @param {number} id */
    start(id) {
      const { name } = vertex(id);
      if (!hasStartInText(problem)) set({ start: name });
      else edit(search.input.replace(/\d+\n/, `${id + 1}\n`), { positions: search.positions });
      report(`${t.start}: ${name}`);
    },
    /** Makes it the goal, or no longer the goal. @param {number} id */
    goal(id) {
      const { name } = vertex(id);
      // A goal that the text itself names has to be written out of it.
      if (!search.goal && model()?.goal === id)
        return commit(
          (graph) => ({ ...graph, goal: null }),
          () => words.noGoal,
        );
      set({ goal: search.goal === name ? "" : name });
      report(search.goal === name ? words.noGoal : `${t.goal}: ${name}`);
    },
  };
}

/** @type {SiteSpace["editor"]} */
export function editor(bench) {
  const { problem, search, player, t, set, dragOption } = bench;
  const [words, actions] = [t.graphEditor, actionsOn(bench)];
  const chosen = actions.find(state.chosen);
  /** What can be done to the chosen vertex, with its key. @type {[string, string, (id: number) => void][]} */
  const commands = present([
    (problem.options.includes("start") || hasStartInText(problem)) && [
      "s",
      words.start,
      actions.start,
    ],
    problem.options.includes("goal") && ["e", words.goal, actions.goal],
    ["o", words.loop, (/** @type {number} */ id) => actions.join(id, id)],
    ["delete", words.remove, actions.remove],
  ]);
  /** @param {Point} point */
  const placeAt = (point) => (player.view instanceof GraphView ? player.view.placeAt(point) : null);
  /** An edge that was begun is given up. @template {unknown[]} T @param {(...given: T) => void} act */
  const afresh =
    (act) =>
    (/** @type {T} */ ...given) => {
      state.from = null;
      act(...given);
    };

  return {
    numbers: [],
    texts: isPreset(problem)
      ? []
      : [
          {
            id: "name",
            label: words.name,
            value: chosen === null ? null : (state.chosen?.name ?? ""),
            set: afresh((name) => chosen !== null && actions.rename(chosen, name.trim())),
          },
        ],
    buttons: [
      { label: words.add, press: afresh(() => actions.add()) },
      ...commands.map(([, label, act]) => ({
        label,
        isOff: chosen === null,
        press: afresh(() => {
          state.chosen = null;
          if (chosen !== null) act(chosen);
        }),
      })),
      { label: words.tidy, isOff: !search.positions, press: () => set({ positions: "" }) },
    ],
    marks: [chosen, actions.find(state.from)].flatMap((id) => (id === null ? [] : [[id]])),
    fault: state.fault,
    grab(first) {
      const id = player.stateAt(first);
      const graph = id !== null && actions.model();
      const positionsAt = graph && carry(player.view, graph, id, first);
      if (!positionsAt) return null;
      let hasMoved = false;
      const drag = dragOption("positions", positionsAt);
      return {
        ...drag,
        move(point) {
          hasMoved ||= distance(first, point) > SLOP;
          if (hasMoved) drag.move(point);
        },
        end: () => (hasMoved ? drag.end() : actions.tap(id)),
      };
    },
    tap(point) {
      const [id, place] = [player.stateAt(point), placeAt(point)];
      if (id !== null) return actions.tap(id);
      state.from = null;
      if (place) actions.add(place);
    },
    key(pressed, [down, right]) {
      const key = pressed === "Backspace" ? "delete" : pressed.toLowerCase();
      const count = player.run?.columns ?? actions.model()?.names.length ?? 1;
      const command = commands.find(([letter]) => letter === key)?.[2];
      if (down || right)
        actions.choose(chosen === null ? 0 : (chosen + down + right + count) % count);
      else if (key === "n") actions.add();
      else if (chosen === null) return false;
      else if (key === " " || key === "enter") {
        actions.tap(chosen);
        state.chosen ??= { id: chosen, name: actions.model()?.names[chosen] ?? "" };
        bench.refresh();
      } else if (key === "escape") {
        state.chosen = state.from = null;
        bench.refresh();
      } else if (key in NUDGES) actions.nudge(chosen, NUDGES[key]);
      else if (command) afresh(command)(chosen);
      else return false;
      return true;
    },
  };
}
