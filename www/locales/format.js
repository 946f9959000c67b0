/** As in `17` or `(1, 0, 1)`. @param {number[]} state */
export function formatState(state) {
  const text = state.join(", ").replace(/-/g, "−");
  return state.length > 1 ? `(${text})` : text;
}

/** Both languages group digits in threes. @param {number} number */
export const grouped = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** Making a formatter costs far more than using it. @type {Record<string, Intl.NumberFormat>} */
const compacters = {};

/** @param {number} number @param {string} language */
export function compact(number, language) {
  if (number < 1000) return String(number);
  compacters[language] ??= new Intl.NumberFormat(language, { notation: "compact" });
  return compacters[language].format(number);
}

/** As in `1 route` and `2 routes`. @param {number} number @param {string} noun */
export const counted = (number, noun) => `${grouped(number)} ${noun}${number === 1 ? "" : "s"}`;
