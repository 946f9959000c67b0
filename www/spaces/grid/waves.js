// What the waves of a grid are called: letters for sources, numbers for islands, and in an escape
// S for the runner and F for any fire.

/** @import { Run } from "../../engine/run.js" */

/** Whether its states are coloured by where they were reached from. @param {Run["problem"]} problem */
export const hasWaves = ({ content }) => !content?.startsWith("ends");

/** The first of `count` indices that passes a test which all later ones pass too. @param {number} count @param {(index: number) => boolean} passes */
export function firstThat(count, passes) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A to Z, and then AA, as a spreadsheet names its columns. @param {number} index @returns {string} */
export const lettered = (index) =>
  index < 0 ? "" : lettered(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));

/** Sources are named in reading order, unless a reader has dragged them out of it. @type {WeakMap<Run, number[]>} */
const ranks = new WeakMap();

/** Which letter and colour a source has. @param {Run} run @param {number} index Its place in reading order. */
export const rankOf = (run, index) => ranks.get(run)?.[index] ?? index;

/** Each source keeps its letter and colour, as does the one that was carried. @param {Run} run @param {Run} before @param {number[]} sources Those of `before`, which has been freed. @param {number} carried */
export function keepRanks(run, before, sources, carried) {
  if (ranks.has(run)) return;
  /** @param {number} cell */
  const rankAt = (cell) => rankOf(before, sources.indexOf(sources.includes(cell) ? cell : carried));
  ranks.set(run, [...run.sources].map(rankAt));
}

/** A wave's place among the sources. The two differ where a mistake overruns a source. @param {Run} run @param {number} wave */
function placeOfWave(run, wave) {
  const { sources, problem } = run;
  if (problem.content !== "sources" || !problem.variant) return wave;
  const source = run.sourceOf(wave) ?? 0;
  return firstThat(sources.length, (index) => sources[index] >= source);
}

/** Empty where there is no wave, or only one. @param {Run} run @param {number} [wave] */
export function labelOf(run, wave = -1) {
  const { content } = run.problem;
  if (wave < 0) return "";
  if (content === "sources") return lettered(rankOf(run, placeOfWave(run, wave)));
  if (content === "land") return `${wave + 1}`;
  return content === "runner-and-fires" ? (wave ? "F" : "S") : "";
}

/** @param {import("../../views/scene.js").Scene} scene @param {number} wave */
export const colourOfWave = ({ run, palette: { waves } }, wave) =>
  waves[rankOf(run, placeOfWave(run, wave)) % waves.length];
