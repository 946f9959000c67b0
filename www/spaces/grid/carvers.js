// Walls from a seed. Links carry recipes, so what a recipe makes must never change.

/** @import { Recipe } from "./generators.js" */

/** Sets cells to 1: walls, or for islands, land. @typedef {(walls: Uint8Array, recipe: Recipe, random: () => number) => void} Carver */

/** @type {Carver} */
function scatter(walls, { density }, random) {
  for (let cell = 0; cell < walls.length; cell++) walls[cell] = random() < density / 100 ? 1 : 0;
}

/** A random depth-first walk over every other cell. @type {Carver} */
function corridors(walls, { rows, columns }, random) {
  walls.fill(1);
  walls[0] = 0;
  for (const trail = [0]; trail.length; ) {
    const cell = trail[trail.length - 1];
    const column = cell % columns;
    const ways = [columns, -columns, column + 2 < columns ? 1 : 0, column >= 2 ? -1 : 0].filter(
      (way) => way && walls[cell + 2 * way] === 1,
    );
    if (!ways.length) trail.pop();
    else {
      const way = ways[Math.floor(random() * ways.length)];
      walls[cell + way] = walls[cell + 2 * way] = 0;
      trail.push(cell + 2 * way);
    }
  }
  // With both sides even, the far corner is a diagonal step from the nearest corridor.
  if (rows % 2 === 0 && columns % 2 === 0) walls[walls.length - 2] = 0;
}

/** Every route crosses every diagonal, so K of them walled force K breaks; one clear path allows it. @type {Carver} */
function barriers(walls, recipe, random) {
  const { rows, columns, breaks } = recipe;
  scatter(walls, recipe, random);
  for (let [down, right] = [rows - 1, columns - 1]; down + right > 0; ) {
    walls[down * columns + right] = 0;
    if (random() * (down + right) < down) down--;
    else right--;
  }
  const diagonals = mostBarriers(recipe);
  for (let index = 0; index < breaks; index++) {
    const [first, end] = [index, index + 1].map((share) =>
      Math.floor((share * diagonals) / breaks),
    );
    const diagonal = 1 + first + Math.floor(random() * (end - first));
    for (
      let row = Math.max(0, diagonal - columns + 1);
      row <= Math.min(rows - 1, diagonal);
      row++
    ) {
      walls[row * columns + diagonal - row] = 1;
    }
  }
}

/** The eight cells around one, clockwise from the one above. */
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];
const TRIES_A_CELL = 2;

/** Walls that cut nothing off: each goes only where its open neighbours can still walk around it. @type {Carver} */
function obstacles(walls, { rows, columns, density }, random) {
  const open = new Uint8Array(RING.length);
  let left = Math.round((walls.length * density) / 100);
  for (let tries = TRIES_A_CELL * walls.length; tries > 0 && left > 0; tries--) {
    const cell = Math.floor(random() * walls.length);
    // The corners stay open, for a maze's ends.
    if (walls[cell] || cell === 0 || cell === walls.length - 1) continue;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (let at = 0; at < RING.length; at++) {
      const down = row + RING[at][0];
      const right = column + RING[at][1];
      const isInside = down >= 0 && down < rows && right >= 0 && right < columns;
      open[at] = isInside ? 1 - walls[down * columns + right] : 0;
    }
    let groups = 0;
    for (let at = 0; at < RING.length; at += 2)
      groups += open[at] - (open[at] & open[at + 1] & open[(at + 2) % RING.length]);
    if (groups > 1) continue;
    walls[cell] = 1;
    left--;
  }
}

const HEIGHTS = 256;

/** The highest part of a rolling landscape, which is random heights on ever finer lattices. @type {Carver} */
function coasts(land, { rows, columns, density }, random) {
  const heights = new Float32Array(land.length);
  const coarsest = 1.5 + Math.sqrt(land.length) / 16;
  for (let pitch = coarsest, weight = HEIGHTS / 2; weight >= HEIGHTS / 8; pitch /= 2, weight /= 2) {
    const spacing = Math.max(1, pitch);
    const across = Math.floor(columns / spacing) + 2;
    const lattice = Float32Array.from(
      { length: across * (Math.floor(rows / spacing) + 2) },
      random,
    );
    for (let row = 0; row < rows; row++) {
      const top = Math.floor(row / spacing);
      const down = row / spacing - top;
      for (let column = 0; column < columns; column++) {
        const left = Math.floor(column / spacing);
        const right = column / spacing - left;
        const at = top * across + left;
        const upper = lattice[at] * (1 - right) + lattice[at + 1] * right;
        const lower = lattice[at + across] * (1 - right) + lattice[at + across + 1] * right;
        heights[row * columns + column] += weight * (upper * (1 - down) + lower * down);
      }
    }
  }
  const counts = new Uint32Array(HEIGHTS);
  for (let cell = 0; cell < land.length; cell++) counts[Math.floor(heights[cell])]++;
  let shore = HEIGHTS;
  for (let dry = 0; dry < (land.length * density) / 100; ) dry += counts[--shore];
  for (let cell = 0; cell < land.length; cell++) land[cell] = heights[cell] >= shore ? 1 : 0;
}

/** The most islands that a grid can have. @type {Carver} */
function chequer(land, { columns }) {
  for (let cell = 0; cell < land.length; cell++)
    land[cell] = (Math.floor(cell / columns) + (cell % columns) + 1) % 2;
}

export const CARVERS = { walls: scatter, corridors, barriers, obstacles, coasts, chequer };

/** The most breaks that a maze of this size can need. @param {{ rows: number, columns: number }} size */
export const mostBarriers = ({ rows, columns }) => Math.max(0, rows + columns - 3);
