// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "line",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: {},
};
