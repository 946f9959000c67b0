// A recorded run as it is stored. The form is described in docs/recorded-runs.md.
import { checksum } from "../checksum.js";
import { inflate } from "../inflate.js";
import { InputError } from "./errors.js";

/** @typedef {number | string | boolean | null | unknown[]} Item */

/**
 * One push or take. `distance` is the item's own, or else worked out. `from` is the step that took
 * the state that it came from, or 0. `line` is 0 where it is not known.
 * @typedef {{ kind: (typeof KINDS)[number], state: number[], distance: number, from: number, line: number,
 *   queue: number, item: Item }} Step
 */

/**
 * How a run compares with the right search. Only a fault has a `step` and a `state`. `right` and
 * `wrong` are distances, and `other` is the second state that its sentence names.
 * @typedef {{ kind: (typeof FINDINGS)[number], step?: number, state?: number[], other?: number[], right?: number,
 *   wrong?: number }} Finding
 */

/**
 * @typedef {object} Recorded
 * @property {string} case The `fingerprint` of the input that it was made on.
 * @property {Step[]} steps
 * @property {"finished" | "crash" | "timeout"} ending
 * @property {number} [endLine] The line at which it crashed or was ended.
 * @property {boolean} cut Whether the program went on past its last step.
 * @property {string | null} printed The beginning of its output, if that is known.
 * @property {boolean | null} accepted Whether all its output was right, if that is known.
 * @property {{ roles: string[], base: number }} reading What each of an item's numbers was taken for.
 * @property {Finding | null} finding
 * @property {string[] | null} names For a problem that is not known, the vertices of its graph of states.
 * @property {string} source
 */

export const VERSION = 1;
export const MOST_STEPS = 20_000;
export const KINDS = /** @type {const} */ (["push", "push-front", "take"]);
const FINDINGS = /** @type {const} */ ([
  ...["never", "late", "early", "again", "order", "outside", "jump", "start", "stray", "dropped"],
  ...["right", "searchRight", "printing", "soFar", "reach", "unmeasured", "unparted"],
  ...["several", "unread"],
]);
/** In characters. */
export const LONGEST_SOURCE = 100_000;
const LONGEST_DATA = 8 << 20;

/** Tells the input of one search from another's, however each was written. @param {import("./run.js").Run} run */
export const fingerprint = ({ problem, rows, columns, layers, sources, goal, walls, graph }) =>
  checksum(
    [problem.base, rows, columns, layers, sources, goal, walls, graph?.neighbours].join(" "),
  );

/** Whether a link has a log as it was printed, which only the site can read. @param {string} [text] */
export const isLog = (text = "") => /^(?!\d+\.)./s.test(text);

/** The stored text without the program's source. @param {string} packed */
export const withoutSource = (packed) => packed.replace(/^(\d+\.[\w-]+)\..*/s, "$1");

/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @param {any} value */
const isState = (value) => Array.isArray(value) && value.every(Number.isInteger);

/** @param {unknown} holds */
function need(holds) {
  if (!holds) throw new InputError({ code: "recorded-damaged" });
}

/** @param {any} row @param {number} index @returns {Step} */
function stepFrom([kind, state, distance, back, line, queue, item], index) {
  need(KINDS[kind] && isState(state) && [distance, back, line, queue].every(isCount));
  need(back <= index && distance <= 2 * MOST_STEPS);
  return { kind: KINDS[kind], state, distance, from: back && index + 1 - back, line, queue, item };
}

/** Rejects with an `InputError`. @param {string} packed @returns {Promise<Recorded>} */
export async function unpackRecorded(packed) {
  const [version, run, source] = packed.trim().split(".");
  if (Number(version) > VERSION) throw new InputError({ code: "recorded-newer" });
  try {
    const data = JSON.parse(await inflate(run, LONGEST_DATA));
    const { steps, finding, names, printed, reading } = data;
    need(Number(version) === VERSION && steps.length <= MOST_STEPS && reading.roles.map(String));
    const { kind, step = 0, state = [], other = [] } = finding ?? { kind: "right" };
    need(FINDINGS.includes(kind) && isCount(step) && isState(state) && isState(other));
    return {
      ...data,
      steps: steps.map(stepFrom),
      names: names?.map(String) ?? null,
      printed: printed == null ? null : String(printed),
      source: source ? await inflate(source, LONGEST_SOURCE) : "",
    };
  } catch (cause) {
    throw new InputError({ code: "recorded-damaged" }, { cause });
  }
}
