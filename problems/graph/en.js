// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "graph",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: {},
};
