// Whatever a step, a lesson or a question names is in the picture.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PROBLEMS } from "../../www/catalogue.js";
import { STRINGS } from "../../www/locales/all.js";
import { Comparison } from "../../www/player/comparison.js";
import { stepOf } from "../../www/site/lesson/anchors.js";
import { planQuestions } from "../../www/site/predict/plan.js";
import { viewFor } from "../../www/spaces/index.js";
import { layOut as layOutLine } from "../../www/spaces/line/layout.js";
import { layOut as layOutStones } from "../../www/spaces/stones/layout.js";
import { layersOf } from "../../www/views/layers.js";
import { PALETTES } from "../../www/views/palette.js";
import "../../www/whole-repertoire.js";
import { recorded } from "../engine.js";
import { BASE_PROBLEMS } from "../problems.js";
import { DIGIT, notebook, useNotebooks } from "./notebook.js";

/** A desktop, a bare figure, a phone, a short phone and one side of a comparison. */
const SIZES = [
  [964, 580],
  [640, 260],
  [390, 330],
  [375, 150],
  [320, 240],
];
const t = STRINGS.en;
useNotebooks();

function sceneOf(run, step, [width, height], more) {
  const still = {
    phase: 1,
    fast: false,
    glide: false,
    ratio: 1,
    traced: null,
    selected: null,
    levels: false,
    ringed: [],
  };
  const look = { shows: layersOf(null), palette: PALETTES.light, t, context: notebook() };
  return { run, at: run.at(step), width, height, ...still, ...look, ...more };
}

/** Read from the event itself, and not from the layout's own idea of it. */
function statesNamed({ run, at, ringed, named = [] }) {
  const { state, from, kind } = at.event ?? {};
  const ids = [run.start, run.goal && run.goal * run.layers, ...ringed, ...named];
  if (kind === "path" && run.problem.space === "line") ids.push(run.route[at.recovered - 2]);
  if (kind !== "path" && kind !== "done") ids.push(at.current);
  const states = ids.filter((id) => id != null).map((id) => run.stateOf(id));
  return [...states, state, from].filter(Boolean);
}

const isOnCanvas = ({ width, height }, [x, y]) => x > 0 && x < width && y > 0 && y < height;

/** The labels that were not written on the canvas. */
const unwritten = (scene, labels) =>
  labels
    .filter((label) =>
      scene.context.texts.every(
        ({ text, x, y }) => !text.split(" ").includes(label) || !isOnCanvas(scene, [x, y]),
      ),
    )
    .map((label) => `${label} is not written`);

/** Grids and graphs have no tails. Once the user has moved the camera, only the ends must stay. */
const statesOwed = (scene, { camera }) =>
  camera.mode === "free"
    ? []
    : statesNamed(scene).filter((state) => scene.run.idOf(state) !== null);

const FAULTS = {
  line(scene, { camera }) {
    const { pins } = layOutLine(scene, camera, 12 * DIGIT);
    const faults = statesNamed(scene).flatMap(([position]) => {
      const { x, width } = pins.get(position) ?? {};
      const isInside = x - width / 2 >= 0 && x + width / 2 <= scene.width;
      return isInside && width >= String(position).length * 12 * DIGIT ? [] : `${position} is cut`;
    });
    const row = [...pins.values()].sort((a, b) => a.position - b.position);
    for (const [index, pin] of row.slice(1).entries()) {
      if (pin.x - row[index].x < (pin.width + row[index].width) / 2 - 0.01)
        faults.push(`${pin.position} covers ${row[index].position}`);
    }
    return faults;
  },
  stones(scene, { camera }) {
    const { pins, box } = layOutStones(scene, camera);
    return statesNamed(scene).flatMap((state) => {
      const [x, y] = pins.get(scene.run.idOf(state)) ?? [];
      const isInside = x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
      return isInside ? [] : `${state} is out of sight`;
    });
  },
  grid(scene, view) {
    const { run, at, width, height } = scene;
    view.draw(scene);
    const probes = Array.from({ length: 144 }, (_, index) => [
      (width * ((index % 12) + 0.5)) / 12,
      (height * (Math.floor(index / 12) + 0.5)) / 12,
    ]);
    const panels = [...new Set([[0, 0], ...probes].map((point) => view.boxAt(point)))];
    const isPicked = ([row, column], box) => {
      const point = view.camera.toScreen(box, [column + 0.5, row + 0.5]);
      const id = isOnCanvas(scene, point) ? view.stateAt(point, run, at.step) : null;
      return id !== null && `${run.placeOf(id).slice(0, 2)}` === `${[row, column]}`;
    };
    const missing = statesOwed(scene, view).filter(
      (state) => !panels.some((box) => isPicked(state, box)),
    );
    const labels = run.goal === null ? [] : run.layers > 2 ? ["E"] : ["S", "E"];
    return [...missing.map((state) => `${state} is out of sight`), ...unwritten(scene, labels)];
  },
  graph(scene, view) {
    const { run, context } = scene;
    view.draw(scene);
    // A point in the table has no place in the drawing.
    const points = context.middles.filter(
      (point) => isOnCanvas(scene, point) && view.placeAt(point),
    );
    const drawn = new Set(points.map((point) => view.stateAt(point)));
    const missing = statesOwed(scene, view).filter(([id]) => !drawn.has(id));
    const labels = run.problem.sweeps ? [] : run.goal === null ? [t.start] : [t.start, t.goal];
    return [...missing.map((state) => `${state} is out of sight`), ...unwritten(scene, labels)];
  },
};

/** Each moment is a step, and what the scene has besides. */
function faultsIn(run, moments, steer = () => {}) {
  return SIZES.flatMap((size) => {
    const view = viewFor(run);
    FAULTS[run.problem.space](sceneOf(run, 0, size), view);
    steer(view.camera);
    return moments.flatMap(([step, more]) =>
      FAULTS[run.problem.space](sceneOf(run, step, size, more), view).map(
        (fault) => `${run.problem.id} at ${size}, step ${step}: ${fault}`,
      ),
    );
  }).slice(0, 5);
}

const everyStep = (run, stride = 1) =>
  Array.from({ length: run.length / stride + 1 }, (_, index) => [index * stride]);
const sampleOf = ({ id, sample }) => recorded({ problem: id, input: sample });

test("every step and every question of each sample is in the picture", { tag: "@full" }, () => {
  for (const problem of PROBLEMS) {
    const run = sampleOf(problem);
    const questions = planQuestions(run).map(({ step, options }) => [
      step,
      { named: options.flatMap(({ id }) => id ?? []) },
    ]);
    expect(questions.length).toBeGreaterThan(0);
    expect(faultsIn(run, [...everyStep(run), ...questions])).toEqual([]);
  }
});

test("every stop of a lesson is in the picture, on both sides of a comparison", () => {
  const files = PROBLEMS.map(({ id }) => `problems/${id}/lesson.json`).filter(existsSync);
  expect(files).toHaveLength(9);
  for (const file of files) {
    let search;
    for (const stop of JSON.parse(readFileSync(file)).stops) {
      search = stop.search ?? search;
      for (const place of [stop, stop.question?.reveal].filter((each) => each?.at)) {
        const request = place.search ?? search;
        const run = recorded(request);
        const rival = request.compare && recorded({ ...request, variant: request.compare });
        const comparison = rival ? new Comparison(run, rival) : null;
        comparison?.settle();
        const step = stepOf(place.at, run, comparison);
        const looked = place.look ? run.idOf(place.look) : (comparison?.stateAt(step) ?? null);
        const more = { ringed: looked === null ? [] : [looked] };
        expect(step).not.toBeNull();
        expect(faultsIn(run, [[step, more]])).toEqual([]);
        const beside = comparison?.beside({ at: run.at(step) });
        if (beside) expect(faultsIn(rival, [[beside.at.step, more]])).toEqual([]);
      }
    }
  }
});

test("the step and the ends stay in the picture on long lines, and wherever the camera goes", () => {
  const steerings = [
    () => {},
    (camera) => camera.fit(),
    (camera) => camera.zoom(1e6, [100, 40]),
    (camera) => camera.zoom(1e-6),
    (camera) => camera.pan(-1e7, 0),
  ];
  for (const [problem, input] of [
    ["13549", "5 17"],
    ["13913", "0 100000"],
    ["13913", "100000 0"],
    ["12851", "500 520"],
    ["12851", "7 7"],
    ["5014", "1000 990 3 40 70"],
    ["12886", "10 15 35"],
  ]) {
    const run = recorded({ problem, input });
    const moments = everyStep(run, Math.ceil(run.length / 23));
    for (const steer of steerings) expect(faultsIn(run, moments, steer), input).toEqual([]);
    run.free();
  }
});

test("the ends of a grid or a graph are labelled at every size, wherever the camera goes", () => {
  const chain = Array.from({ length: 400 }, (_, index) => `v${index >> 1} v${index + 1}`).join(
    "\n",
  );
  const field = Array(300).fill(".".repeat(500)).join("\n");
  for (const request of [
    { problem: "maze", input: field },
    { problem: "graph", input: "a b\nb c\nc d", goal: "d" },
    { problem: "graph", input: chain, start: "v0", goal: "v400" },
  ]) {
    const run = recorded(request);
    for (const [zoom, pan] of [
      [1, 0],
      [9, 0],
      [9, 1e5],
      [9, -1e5],
    ]) {
      const steer = (camera) => [camera.zoom(zoom), camera.pan(pan, pan)];
      expect(faultsIn(run, [[0], [run.length >> 1], [run.length]], steer)).toEqual([]);
    }
    run.free();
  }
});

test.describe("drawn", () => {
  test("a vertex's name is set smaller before it is cut short", () => {
    const run = recorded({ problem: "graph", input: "Chuncheon Gangneung\nGangneung Sokcho" });
    const scene = sceneOf(run, 0, [640, 200], { bare: true });
    const view = viewFor(run);
    view.draw(scene);
    view.camera.zoom(100 / view.camera.scale);
    scene.context = notebook();
    view.draw(scene);
    expect(scene.context.texts.map(({ text }) => text)).toContain("Gangneung");
  });

  test("no text is under 12 px or squeezed, and a position is picked where its number is", () => {
    for (const problem of BASE_PROBLEMS) {
      const run = sampleOf(problem);
      const faults = [];
      for (const size of SIZES) {
        const view = viewFor(run);
        for (const [step] of [...everyStep(run, Math.ceil(run.length / 9)), [run.length]]) {
          const scene = sceneOf(run, step, size, { traced: run.goal });
          view.draw(scene);
          const { texts } = scene.context;
          faults.push(...texts.filter(({ size, squeezed }) => size < 12 || squeezed));
          for (const state of problem.space === "line" ? statesNamed(scene) : []) {
            const id = run.idOf(state);
            const isPicked = ({ text, x, y }) =>
              text === `${id}` && !view.isBlank([x, y]) && view.stateAt([x, y], run) === id;
            if (id !== null && !texts.some(isPicked)) faults.push({ size, step, id });
          }
        }
      }
      expect.soft(faults.slice(0, 3), problem.id).toEqual([]);
    }
  });
});
