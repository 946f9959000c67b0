// The rows of the report: a figure beside its target.

/** @typedef {Record<string, number>} Figures */

/** @param {number[]} values @param {number} share */
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** @param {string} work @param {string} measured @param {string} target @param {boolean} holds */
export const row = (work, measured, target, holds) => ({
  work,
  measured,
  target,
  holds: holds ? "yes" : "NO",
});
/** @param {number} value */
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
/** @param {number} a @param {number} b */
export const times = (a, b) => `${(a / b).toFixed(2)}x`;

/** @param {string} work @param {number} ours @param {[name: string, time: number]} peer @param {number} factor How many times faster ours should be. */
export const race = (work, ours, [name, time], factor) =>
  row(
    work,
    `${ms(ours)}; ${name} ${ms(time)}: ${times(time, ours)}`,
    `${factor}x as fast`,
    time >= factor * ours,
  );

/** @param {number} task The longest, or 0 if the browser reported none. */
export const longest = (task) => (task ? ms(task) : "none over 50 ms");

/** @param {string} work @param {Figures} large @param {Figures} small */
export const tenfold = (work, large, small) =>
  row(
    work,
    `time ${times(large.recorded, small.recorded)}, memory ${times(large.mebibytes, small.mebibytes)}`,
    "12x",
    large.recorded <= 12 * small.recorded && large.mebibytes <= 12 * small.mebibytes,
  );
