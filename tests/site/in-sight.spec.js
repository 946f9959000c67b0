// Whatever a step, a lesson or a question names is in the picture, on the line and among the stones.
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PROBLEMS } from "../../www/catalogue.js";
import { Comparison } from "../../www/player/comparison.js";
import { stepOf } from "../../www/site/lesson/anchors.js";
import { planQuestions } from "../../www/site/predict/plan.js";
import { layOut as layOutLine } from "../../www/spaces/line/layout.js";
import { LineView } from "../../www/spaces/line/view.js";
import { layOut as layOutStones } from "../../www/spaces/stones/layout.js";
import { StonesView } from "../../www/spaces/stones/view.js";
import { Camera } from "../../www/views/camera.js";
import { layersOf } from "../../www/views/layers.js";
import { PALETTES } from "../../www/views/palette.js";
import { recorded } from "../engine.js";

/** As in DejaVu Sans, which is the widest of the usual system fonts. */
const DIGIT = 0.7;
/** A desktop, a bare figure, a phone, a short phone and one side of a comparison. */
const SIZES = [
  [964, 580],
  [640, 260],
  [390, 330],
  [375, 150],
  [320, 240],
];
const OURS = PROBLEMS.filter(({ space }) => space === "line" || space === "stones");
const words = { start: "start", goal: "goal", cost: String, compact: String };
const t = {
  ...words,
  evenShare: String,
  unevenShare: String,
  legend: {},
  frontiers: { stack: "s" },
};

function sceneOf(run, step, [width, height], more) {
  const still = { phase: 1, fast: false, glide: false, ratio: 1, traced: null, ringed: [] };
  const look = { shows: layersOf(null), palette: PALETTES.light, t };
  return { run, at: run.at(step), width, height, ...still, ...look, ...more };
}

/** Read from the event itself, and not from the layout's own idea of it. */
function statesNamed({ run, at, ringed, named = [] }) {
  const { state, from, kind } = at.event ?? {};
  const ids = [run.start, run.goal, ...ringed, ...named];
  if (kind === "path" && run.problem.space === "line") ids.push(run.route[at.recovered - 2]);
  if (kind !== "path" && kind !== "done") ids.push(at.current);
  const states = ids.filter((id) => id != null).map((id) => run.stateOf(id));
  return [...states, state, from].filter(Boolean);
}

const FAULTS = {
  line(scene, camera) {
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
  stones(scene, camera) {
    const { pins, box } = layOutStones(scene, camera);
    return statesNamed(scene).flatMap((state) => {
      const [x, y] = pins.get(scene.run.idOf(state)) ?? [];
      const isInside = x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
      return isInside ? [] : `${state} is out of sight`;
    });
  },
};

/** Each moment is a step, and what the scene has besides. */
function faultsIn(run, moments, steer = () => {}) {
  return SIZES.flatMap((size) => {
    const camera = new Camera();
    FAULTS[run.problem.space](sceneOf(run, 0, size), camera);
    steer(camera);
    return moments.flatMap(([step, more]) =>
      FAULTS[run.problem.space](sceneOf(run, step, size, more), camera).map(
        (fault) => `${run.problem.id} at ${size}, step ${step}: ${fault}`,
      ),
    );
  }).slice(0, 5);
}

const everyStep = (run, stride = 1) =>
  Array.from({ length: run.length / stride + 1 }, (_, index) => [index * stride]);
const sampleOf = ({ id, sample }) => recorded({ problem: id, input: sample });

test("every step and every question of each sample is in the picture", () => {
  for (const problem of OURS) {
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
  const files = OURS.map(({ id }) => `problems/${id}/lesson.json`).filter(existsSync);
  expect(files).toHaveLength(4);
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

test.describe("drawn", () => {
  /** A canvas that keeps only its texts. */
  function notebook() {
    const own = {
      texts: [],
      measureText: (text) => ({ width: text.length * DIGIT * /(\d+)px/.exec(own.font)[1] }),
      fillText: (text, x, y, squeezed) =>
        own.texts.push({ text, x, y, squeezed, size: Number(/(\d+)px/.exec(own.font)[1]) }),
    };
    return new Proxy(own, { get: (_, name) => own[name] ?? (() => {}) });
  }
  test.beforeAll(() => {
    globalThis.document = { createElement: () => ({ getContext: notebook }) };
  });
  test.afterAll(() => {
    delete globalThis.document;
  });

  test("no text is under 12 px or squeezed, and a position is picked where its number is", () => {
    for (const problem of OURS) {
      const run = sampleOf(problem);
      const faults = [];
      for (const size of SIZES) {
        const view = problem.space === "line" ? new LineView() : new StonesView();
        for (const [step] of [...everyStep(run, Math.ceil(run.length / 9)), [run.length]]) {
          const scene = sceneOf(run, step, size, { context: notebook(), traced: run.goal });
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
      expect(faults, problem.id).toEqual([]);
    }
  });
});
