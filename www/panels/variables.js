// The live values of the listings' variables, which have the same names in every language.

/** @typedef {import("../player/parts.js").Frame} Frame */
/** @typedef {[string, string | number | undefined | false][]} Values */

/** @param {Frame} frame @param {number[] | undefined} state */
function factsOf({ run, at }, state) {
  const id = state ? run.idOf(state) : null;
  return id === null ? undefined : run.known(at.step, id);
}

/** @type {Record<string, (frame: Frame, now: number[], next: number[] | undefined) => Values>} */
const BY_VIEW = {
  line(frame, now, next) {
    const { secondArray, zeroOne } = frame.run.problem;
    const [here, there] = [factsOf(frame, now), factsOf(frame, next)];
    const counts = secondArray === "count";
    return [
      ["x", now[0]],
      ["time[x]", here?.value],
      ["count[x]", counts && here?.count],
      ["prev[x]", secondArray === "prev" && !next && (here?.parents[0] ?? -1)],
      ["nx", next?.[0]],
      ["cost", zeroOne && next && frame.run.costOf(frame.at)],
      ["time[nx]", there?.value],
      ["count[nx]", counts && there?.count],
      ["prev[nx]", secondArray === "prev" && there && (there.parents[0] ?? -1)],
    ];
  },
  stones: ({ at }, now, next) => [
    ["p", `[${now.join(", ")}]`],
    ["i", next && Math.floor(at.move / 3)],
    ["j", next && at.move % 3],
    ["np", next && `[${next.join(", ")}]`],
  ],
  grid(frame, now, next) {
    const { run, at } = frame;
    const outside = at.event?.reason === "outside";
    const here = ["r", "c", "b"].slice(0, now.length);
    const there = here.slice(0, outside ? 2 : 3).map((name) => `n${name}`);
    return [
      [here.join(", "), now.join(", ")],
      [`dist[${here.join("][")}]`, factsOf(frame, now)?.value],
      [there.join(", "), next?.slice(0, there.length).join(", ")],
      ["cost", run.problem.zeroOne && next && !outside && run.costOf(at)],
      [`dist[${there.join("][")}]`, factsOf(frame, next)?.value],
    ];
  },
};

/** Name and value, as they are once the step's line has run. @param {Frame} frame */
export function variables(frame) {
  const { run, at } = frame;
  const { state, from, kind } = at.event ?? {};
  const inProgram = kind !== "path" || run.problem.secondArray === "prev";
  /** @type {Values} */
  let values = [];
  if (state && inProgram && from !== null) {
    values = BY_VIEW[run.problem.view](frame, from ?? state, from ? state : undefined);
  } else if (run.problem.view === "line") {
    values = [
      ["n", run.start],
      ["k", run.goal ?? 0],
    ];
  } else if (run.problem.view === "grid") {
    values = [
      ["n", run.rows],
      ["m", run.columns],
    ];
  }
  return values.filter(([, value]) => value !== undefined && value !== false);
}
