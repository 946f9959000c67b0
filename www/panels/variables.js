// The live values of the listings' variables, which have the same names in every language.
import { spaceOf } from "../spaces/index.js";

/** @import { Frame } from "../player/parts.js" */

/** Name and value, as they are once the step's line has run. @param {Frame} frame */
export function variables(frame) {
  const { run, at } = frame;
  const { state, from, kind } = at.event ?? {};
  const space = spaceOf(run.problem);
  const inProgram = kind !== "path" || run.problem.secondArray === "prev";
  const values =
    state && inProgram && from !== null
      ? space.variables(frame, from ?? state, from ? state : undefined)
      : space.inputVariables(run, from === null ? state : undefined);
  return values.filter(([, value]) => value != null && value !== false);
}
