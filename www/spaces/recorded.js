// What the numbers in a program's queue can stand for, in each kind of space.

/** @import { Run } from "../engine/run.js" */

/** @typedef {"row" | "column" | "cell" | "used" | "before" | "left" | "position" | "pile" | "vertex" | "distance" | "nothing"} Role */
/** The values that an item has in a role. @typedef {(role: Role) => any[]} Values */

/**
 * @typedef {object} Meanings
 * @property {(run: Run) => Role[][]} forms Each set of roles that names a state, the likeliest first.
 * @property {number[]} bases What a program may count from, the likeliest first.
 * @property {(run: Run, base: number, first: Values) => (item: Values) => number[]} reader
 *   Gives an item's state, or the first numbers of it. `first` is the run's first item.
 * @property {(state: number[]) => string} [keyOf] The same for states that a program may treat as one.
 * @property {(run: Run, state: number[]) => ReturnType<Run["movesFrom"]>} [movesBeyond] What a program's moves would do from numbers that are no state. None is legal.
 * @property {(run: Run, state: number[]) => number[]} [wrapped] The numbers, with each negative index counted from the end.
 * @property {(run: Run, state: number[]) => boolean} [tolerates] Whether a right program may go to a place that the space lacks.
 */

/** A line this long ends where bfscope chose, and not where the input does. */
const USUAL_END = 100_000;

/** @type {Record<string, Meanings>} */
const MEANINGS = {
  line: {
    forms: () => [["position"]],
    bases: [0],
    reader: () => (item) => item("position"),
    tolerates: (run, [x]) => run.columns > USUAL_END && x > USUAL_END,
  },
  stones: {
    forms: () => [Array(3).fill("pile"), Array(2).fill("pile")],
    bases: [0],
    reader(run) {
      const sum = run.stateOf(run.start).reduce((all, pile) => all + pile);
      return (item) => {
        const [a, b, c = sum - a - b] = item("pile");
        return [a, b, c];
      };
    },
    // Many programs keep their piles sorted.
    keyOf: (state) => `${[...state].sort((a, b) => a - b)}`,
  },
  grid: {
    forms({ problem }) {
      /** @type {Role[][][]} */
      const [places, layers] = [
        [["row", "column"], ["cell"]],
        problem.layered ? [["used"], ["left"], [], ["before"]] : [[]],
      ];
      return places.flatMap((place) => layers.map((layer) => [...place, ...layer]));
    },
    bases: [0, 1],
    wrapped: ({ rows, columns }, [row, column, ...layer]) => [
      row < 0 ? row + rows : row,
      column < 0 ? column + columns : column,
      ...layer,
    ],
    movesBeyond: (run, [row, column, ...layer]) =>
      run.moves.flatMap((move) => {
        const cell = [row + move.down, column + move.right];
        const id = run.idOf(cell);
        // Off the grid, a program may or may not see a wall.
        const walls = id === null ? [0, 1] : [Number(run.isWall(id))];
        const states = layer.length ? walls.map((wall) => [...cell, layer[0] + wall]) : [cell];
        return states.map((state) => ({ move, state, id: null, cost: 1 }));
      }),
    reader: (run, base, first) => (item) => {
      const [cell] = item("cell");
      const place =
        cell === undefined
          ? [item("row")[0] - base, item("column")[0] - base]
          : [Math.floor((cell - base) / run.columns), (cell - base) % run.columns];
      // A search begins with no wall broken, whatever number the program writes for that.
      const used = item("used").map((walls) => walls - first("used")[0]);
      // Some programs count a cell's own wall only once they take the cell.
      const before = item("before").map((walls) => walls + Number(run.isWall(run.idOf(place))));
      return [
        ...place,
        ...used,
        ...before,
        ...item("left").map((walls) => first("left")[0] - walls),
      ];
    },
  },
  graph: {
    forms: () => [["vertex"]],
    bases: [1, 0],
    reader(run, base) {
      const ids = new Map(Array.from({ length: run.columns }, (_, id) => [run.nameOf([id]), id]));
      return (item) => item("vertex").map((name) => ids.get(`${base ? name : name + 1}`) ?? NaN);
    },
  },
};

/** @param {Run} run */
export const meaningsOf = ({ problem }) => MEANINGS[problem.space];

/**
 * An input on which a program shows what its numbers mean. Where every cell can be entered, only
 * a grid that is not square tells rows from columns.
 * @param {import("../catalogue.js").Problem} problem
 */
export const witnessOf = ({ space, zeroOne, sample }) =>
  space === "grid" && zeroOne ? "5 3\n01101\n10110\n01010\n" : `${sample.trimEnd()}\n`;
