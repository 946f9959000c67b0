// What bfscope is measured against. Each is sent into the page, and returns milliseconds.

/** PathFinding.js builds its grid from a matrix that is already in memory, and searches it. @param {string} input */
export function pathFinding(input) {
  const { Grid, BreadthFirstFinder } = Reflect.get(globalThis, "PF");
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
