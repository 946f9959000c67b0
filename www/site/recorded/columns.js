// A run's items as a table, with a column for each value in them.

/** More would make too many readings to try. */
const MOST_COLUMNS = 6;

/** Whether each list is an earlier one and one more element, as in a queue of routes. @param {unknown[][]} lists */
function areRoutes(lists) {
  const shortest = Math.min(...lists.map(({ length }) => length));
  const longer = lists.filter(({ length }) => length > shortest);
  const texts = new Set(lists.map(String));
  return longer.length > 0 && longer.every((list) => texts.has(`${list.slice(0, -1)}`));
}

/** Nested tuples are opened, a route stands for its end, and a truth value is 0 or 1. @param {unknown[]} items @returns {any[][]} */
export function columnsOf(items) {
  const lists = items.filter((item) => Array.isArray(item));
  if (!lists.length) return [items.map((item) => (typeof item === "boolean" ? +item : item))];
  /** @param {number} place */
  const at = (place) =>
    columnsOf(items.map((item) => (Array.isArray(item) ? item : [item]).at(place)));
  if (areRoutes(lists)) return at(-1);
  const width = Math.min(MOST_COLUMNS, Math.max(...lists.map(({ length }) => length)));
  return Array.from({ length: width }, (_, place) => at(place))
    .flat()
    .slice(0, MOST_COLUMNS);
}
