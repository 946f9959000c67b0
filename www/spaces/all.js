import { graph } from "./graph/index.js";
import { grid } from "./grid/index.js";
import { line } from "./line/index.js";
import { stones } from "./stones/index.js";

export const SPACES = { line, stones, grid, graph };
