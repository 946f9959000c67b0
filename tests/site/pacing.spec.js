// The pace of play, with no browser: the schedule itself, and a playback under a clock of the test's.
import { expect, test } from "@playwright/test";
import { PROBLEMS } from "../../www/catalogue.js";
import { durationOf, schedule, UNITS } from "../../www/player/pacing.js";
import { Playback } from "../../www/player/playback.js";
import { recorded } from "../engine.js";

const openMaze = (side) => `${side} ${side}\n${`${"0".repeat(side)}\n`.repeat(side)}`;

const REQUESTS = [
  ...PROBLEMS.map(({ id }) => ({ problem: id })),
  { problem: "wall-break", input: openMaze(1000) },
  { problem: "stones", input: "498 499 500" },
  { problem: "line-path", input: "100000 0" },
  { problem: "stones", input: "1 1 2" },
];

test("any run, range and unit ends on its last step within 45 seconds", () => {
  for (const request of REQUESTS) {
    const run = recorded(request);
    const { length, searchEnd } = run;
    const third = Math.floor(length / 3);
    const ranges = [
      [0, length],
      [third, 2 * third],
      [searchEnd, length],
      [length, length],
    ];
    for (const [from, to] of ranges) {
      for (const unit of [null, ...UNITS]) {
        const beats = schedule(run, from, to, unit);
        const steps = [from, ...beats.map(({ step }) => step)];
        const found = {
          last: steps.at(-1),
          rises: steps.every((step, index) => !index || step > steps[index - 1]),
          waits: beats.every(({ ms }) => ms > 15),
          inTime: durationOf(beats) < 43_000,
        };
        const wanted = { last: to, rises: true, waits: true, inTime: true };
        expect(found, `${request.problem} ${from}-${to} by ${unit}`).toEqual(wanted);
      }
    }
    run.free();
  }
});

test("it goes move by move, then by visit, then by level, and then along the route", () => {
  const run = recorded({ problem: "13549", input: "5 17" });
  const beats = schedule(run, 0, run.length, null);
  const stretches = beats.map(({ unit }) => unit).filter((unit, at, all) => unit !== all[at - 1]);
  expect(stretches).toEqual(["event", "visit", "level", "event"]);
  expect(beats.slice(0, 8).map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  expect(Math.min(...beats.slice(0, 8).map(({ ms }) => ms))).toBeGreaterThan(700);
});

/** The steps that a playback shows, each with its time, at 50 frames a second. */
function played(run, settings) {
  let now = 0;
  performance.now = () => now;
  try {
    const playback = new Playback(
      () => {},
      () => ({}),
    );
    Object.assign(playback, { run, ...settings }).play();
    const shown = new Map();
    for (; playback.playing; now += 20) {
      playback.tick();
      if (!shown.has(playback.step)) shown.set(playback.step, now);
    }
    return shown;
  } finally {
    delete performance.now;
  }
}

test("play keeps to the schedule, or to a speed in events whatever the unit", () => {
  const run = recorded({ problem: "12851", input: "5 17" });
  const planned = schedule(run, 0, 100, null);
  const usual = played(run, {});
  expect([...usual.keys()]).toEqual(planned.map(({ step }) => step));
  expect(usual.get(100)).toBeCloseTo(durationOf(planned.slice(1)), -2);

  const byEvent = played(run, { chosenSpeed: 10 });
  expect([byEvent.size, byEvent.get(100)]).toEqual([100, 9900]);
  const byLevel = played(run, { chosenSpeed: 10, chosenUnit: "level" });
  expect([...byLevel.keys()].slice(0, 4)).toEqual([0, 2, 6, 18]);
  expect(byLevel.get(100)).toBe(9900);
  expect([...played(run, { chosenUnit: "level" }).keys()].slice(0, 3)).toEqual([2, 6, 18]);
});
