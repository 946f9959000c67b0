import { expect, test } from "@playwright/test";
import { seeded } from "../../www/random.js";
import { mostBarriers } from "../../www/spaces/grid/carvers.js";
import { generateMaze } from "../../www/spaces/grid/generators.js";
import { resized } from "../../www/spaces/grid/maze.js";
import { packMaze, unpackMaze } from "../../www/spaces/grid/packed-maze.js";
import { mazeOf, textOf } from "../../www/spaces/grid/text.js";
import { solvablePiles } from "../../www/spaces/stones/generator.js";
import { engine } from "../listings/programs.js";

function* recipes(kind, count) {
  const random = seeded(2206);
  const upTo = (most) => Math.floor(random() * (most + 1));
  for (let seed = 0; seed < count; seed++) {
    const size = { rows: 1 + upTo(11), columns: 1 + upTo(11) };
    yield { kind, ...size, density: upTo(70), breaks: upTo(mostBarriers(size)), seed };
  }
}

const solvable = (maze, breaks) =>
  engine(["solve", "wall-break-k"], textOf({ ...maze, breaks }, {})) !== "-1\n";

test("a maze that needs exactly K breaks does", { tag: "@full" }, () => {
  for (const recipe of recipes("barriers", 80)) {
    const maze = generateMaze(recipe, true);
    expect(solvable(maze, recipe.breaks)).toBe(true);
    if (recipe.breaks) expect(solvable(maze, recipe.breaks - 1)).toBe(false);
  }
});

test("corridors need no break", () => {
  for (const recipe of recipes("corridors", 60))
    expect(solvable(generateMaze(recipe, true), 0)).toBe(true);
});

test("random walls have their density", () => {
  const { cells: walls } = generateMaze({
    kind: "walls",
    rows: 200,
    columns: 200,
    density: 30,
    seed: 1,
  });
  expect(walls.filter(Boolean).length / walls.length).toBeCloseTo(0.3, 2);
});

test("solvable piles are", () => {
  for (let seed = 0; seed < 60; seed++)
    expect(engine(["solve", "stones"], solvablePiles(seed))).toBe("1\n");
});

test("an edited maze survives its text and its packed form, and a cut link is refused", () => {
  for (const recipe of [...recipes("walls", 60), ...recipes("corridors", 60)]) {
    const maze = resized(generateMaze(recipe, recipe.seed % 2 === 0), 30, 40);
    maze.cells[7] ^= 1;
    maze.start = maze.cells.indexOf(0, recipe.seed % 3);
    for (const columnsFirst of [false, true])
      expect(mazeOf(textOf(maze, { columnsFirst }), { columnsFirst })).toEqual(maze);
    for (const packed of [packMaze(maze, recipe, 8000), packMaze(maze, undefined, 8000)]) {
      expect(unpackMaze(packed).maze).toEqual(maze);
      expect(unpackMaze(packed.slice(0, -1 - (recipe.seed % 20)))).toBe("damaged");
    }
  }
});
