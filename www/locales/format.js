/** As in `17` or `(1, 0, 1)`. @param {number[]} state */
export function formatState(state) {
  const text = state.join(", ").replace(/-/g, "−");
  return state.length > 1 ? `(${text})` : text;
}

/** Both languages group digits in threes. @param {number} number */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** As in `30K`. `Intl` would do, but its first use takes 25 ms. @param {number} number @param {[number, string][]} units Largest first. */
export function compact(number, units) {
  const [size, name] = units.find(([least]) => number >= least) ?? [1, ""];
  return `${Number((number / size).toFixed(2))}${name}`;
}

/** As in `1 route` and `2 routes`. @param {number} number @param {string} noun */
export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
