// Stand-ins for students' searches for islands, which also tell what they really did.
import { asLog, DOWN, LEFT, RIGHT, recorder, UP } from "./programs.js";

export const FOUR = [UP, LEFT, DOWN, RIGHT];

const SCANS = {
  rows: (cells) => cells,
  columns: (cells) => cells.toSorted((a, b) => a[1] - b[1]),
  backwards: (cells) => cells.toReversed(),
};

/**
 * `checks` is "first", before a cell is queued or called on, or "late", once it is taken. With
 * `onEveryCell`, the scan leaves that check to the search too.
 */
export function sweeper(rows, style = {}) {
  const { recurses, checks = "first", scan = "rows", onEveryCell } = style;
  const { moves = FOUR, land = "#", wraps } = style;
  const [{ steps, queue }, seen, made, sizes] = [recorder(), new Set(), new Set(), []];
  const wrap = (at, size) => (wraps && at < 0 && at >= -size ? at + size : at);
  const placeOf = ([r, c]) => [wrap(r, rows.length), wrap(c, rows[0].length)];
  const isNew = (cell) => {
    const [r, c] = placeOf(cell);
    return land.includes(rows[r]?.[c]) && !seen.has(`${[r, c]}`);
  };
  const claims = (cell) => isNew(cell) && seen.add(`${placeOf(cell)}`);
  function takeFrom(q) {
    const [cell, from] = [q.take(), steps.length];
    if (checks === "late" && !claims(cell)) return;
    for (const [down, right] of moves) {
      const next = [cell[0] + down, cell[1] + right];
      made.add(`${cell} ${next}`);
      if (checks === "first" && !claims(next)) continue;
      q.push(next);
      if (!recurses) continue;
      steps.at(-1).from = from;
      takeFrom(q);
    }
  }
  const cells = rows.flatMap((row, r) => [...row].map((_, c) => [r, c]));
  for (const [number, cell] of SCANS[scan](cells).entries()) {
    if (!onEveryCell && !(isNew(cell) && rows[cell[0]][cell[1]] === "#")) continue;
    const [q, before] = [queue(number), seen.size];
    if (checks === "first" && seen.has(`${cell}`)) continue;
    if (checks === "first") seen.add(`${cell}`);
    // Each search has a queue of its own, but they all begin on one line.
    q.start(cell);
    Object.assign(steps.at(-1), { line: 5 }, recurses && { from: 0 });
    while (q.items.length) takeFrom(q);
    if (seen.size > before) sizes.push(seen.size - before);
  }
  const printed = `${sizes.length}\n${sizes.sort((a, b) => a - b).join(" ")}\n`;
  return { steps, printed, makes: (from, to) => made.has(`${from} ${to}`) };
}

/** A run as Python in the page gives it, and as a log does with and without `push` lines. */
export const FORMS = {
  recorded: ({ steps }) => ({ steps }),
  pushes: ({ steps }) => ({ steps: steps.map(({ kind, item }) => ({ kind, item })) }),
  visits: asLog,
};
