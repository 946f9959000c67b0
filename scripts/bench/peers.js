// What bfscope is measured against. Each is sent into the page, and returns milliseconds.

/** PathFinding.js builds its grid from a matrix that is already in memory, and searches it. @param {string} input */
export function pathFinding(input) {
  const { Grid, BreadthFirstFinder } = Reflect.get(globalThis, "libraries").PathFinding;
  const matrix = input
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => Array.from(line, Number));
  const began = performance.now();
  const grid = new Grid(matrix);
  const route = new BreadthFirstFinder().findPath(0, 0, grid.width - 1, grid.height - 1, grid);
  if (!route.length) throw new Error("the peer found no route");
  return performance.now() - began;
}

/** The same search in typed arrays, to the end of its queue, recording nothing. @param {string} input */
export function plainSearch(input) {
  const began = performance.now();
  const [header, ...lines] = input.trim().split("\n");
  const [rows, columns, breaks] = header.split(" ").map(Number);
  const layers = breaks + 1;
  const walls = new TextEncoder().encode(lines.join(""));
  const distance = new Int32Array(rows * columns * layers);
  const queue = new Int32Array(distance.length);
  const [downs, rights] = [Int8Array.of(1, -1, 0, 0), Int8Array.of(0, 0, 1, -1)];
  distance[0] = 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const state = queue[head];
    const cell = (state / layers) | 0;
    const row = (cell / columns) | 0;
    for (let move = 0; move < 4; move++) {
      const r = row + downs[move];
      const c = cell - row * columns + rights[move];
      if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
      const used = state - cell * layers + (walls[r * columns + c] & 1);
      const next = (r * columns + c) * layers + used;
      if (used > breaks || distance[next]) continue;
      distance[next] = distance[state] + 1;
      queue[tail++] = next;
    }
  }
  if (!distance.subarray(-layers).some(Boolean)) throw new Error("the peer found no route");
  return performance.now() - began;
}

/** graphology builds its graph from edges that are already in memory, and searches it. @param {string} input */
export function graphology(input) {
  const { UndirectedGraph, bfsFromNode } = Reflect.get(globalThis, "libraries");
  const [[vertices], ...edges] = input
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  const began = performance.now();
  const graph = new UndirectedGraph();
  for (let vertex = 1; vertex <= Number(vertices); vertex++) graph.addNode(vertex);
  for (const [from, to] of edges) graph.mergeEdge(from, to);
  let reached = 0;
  bfsFromNode(graph, "1", () => void reached++);
  if (reached < Number(vertices) / 2) throw new Error("the peer reached too little");
  return performance.now() - began;
}

/** Parsing an edge list and searching it in typed arrays, recording nothing. @param {string} input */
export function plainGraphSearch(input) {
  const began = performance.now();
  const bytes = new TextEncoder().encode(input);
  let at = 0;
  const nextNumber = () => {
    let number = 0;
    while (bytes[at] >= 48) number = 10 * number + bytes[at++] - 48;
    at++;
    return number;
  };
  const [vertices, edges] = [nextNumber(), nextNumber()];
  const ends = new Int32Array(2 * edges);
  const starts = new Int32Array(vertices + 2);
  for (let end = 0; end < ends.length; end++) {
    ends[end] = nextNumber();
    starts[ends[end]]++;
  }
  for (let vertex = 1; vertex < starts.length; vertex++) starts[vertex] += starts[vertex - 1];
  const neighbours = new Int32Array(ends.length);
  for (let end = ends.length - 1; end >= 0; end--) neighbours[--starts[ends[end]]] = ends[end ^ 1];
  const distance = new Int32Array(vertices + 1).fill(-1);
  const queue = new Int32Array(vertices);
  let tail = 0;
  queue[tail++] = 1;
  distance[1] = 0;
  for (let head = 0; head < tail; head++) {
    const vertex = queue[head];
    for (let edge = starts[vertex]; edge < starts[vertex + 1]; edge++) {
      const next = neighbours[edge];
      if (distance[next] >= 0) continue;
      distance[next] = distance[vertex] + 1;
      queue[tail++] = next;
    }
  }
  if (tail < vertices / 2) throw new Error("the peer reached too little");
  return performance.now() - began;
}
