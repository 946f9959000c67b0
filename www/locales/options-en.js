// The words of the options' controls, and of breadth first beside depth first.

/**
 * What the options mean in a kind of space. `start`, `goal` and `moves` are what an empty field
 * shows. `moveSets` names the values of `moves` that a menu offers.
 * @typedef {{ start?: string, goal?: string, moves?: string, movesHint?: string,
 *   moveSets?: Record<string, string> }} SpaceOptionWords
 */

export const en = {
  options: {
    title: "Options",
    names: {
      moves: "Moves",
      start: "Start",
      goal: "Goal",
      directed: "Directed",
      order: "Neighbours",
      format: "Read as",
      legend: "Legend",
    },
    orders: { input: "as in the input", sorted: "sorted" },
    formats: {
      auto: "whatever fits",
      edges: "an edge list",
      adjacency: "an adjacency list",
      matrix: "a matrix",
    },
    ownMoves: "My own offsets",
    directedByText: "The text itself makes it directed.",
    example: (/** @type {string} */ value) => `e.g. ${value}`,
    clear: "Clear it",
    readAs: (/** @type {string} */ format) => `Read it as ${format}`,
    /** @type {Record<string, SpaceOptionWords>} */
    spaces: {
      line: {
        moves: "-1 +1 *2",
        movesHint: "In the order tried, such as -1 +1 *2, *10+1 or /3",
      },
      grid: {
        start: "row,column",
        goal: "row,column",
        moves: "1,0 0,1",
        movesHint: "Rows down and columns right, in the order tried: 1,0 0,1 -1,-1",
        moveSets: { 4: "4 neighbours", 8: "8, with diagonals", knight: "A knight’s" },
      },
      graph: { start: "the first", goal: "none" },
    },
  },

  symbols: {
    title: "What each symbol means",
    space: "space",
    meanings: {
      wall: "wall",
      open: "open",
      start: "start",
      goal: "goal",
      source: "source",
      runner: "runner",
      fire: "fire",
      land: "land",
      water: "water",
    },
    use: "Read it that way",
    invertDigits: "Read 1 as open and 0 as a wall",
    using: (/** @type {string} */ legend) => `Read with the legend “${legend}”.`,
    drop: "Remove the legend",
  },

  depth: {
    button: "Beside DFS",
    hint: "Show depth-first search beside breadth-first search",
    /** @type {Record<string, string>} */
    places: { line: "on a number line", grid: "in a maze", graph: "in a graph" },
    both: (/** @type {string} */ place) => `Breadth first and depth first ${place}`,
    alone: (/** @type {string} */ place) => `Depth first ${place}`,
    comparing: "Both searches run on the same input, visit for visit.",
    onlyBreadth: "Breadth first alone",
    onlyDepth: "Depth first alone",
  },
};
