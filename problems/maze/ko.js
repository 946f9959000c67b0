// PLACEHOLDER
import { variants } from "./variants-ko.js";

/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "maze",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants,
};
