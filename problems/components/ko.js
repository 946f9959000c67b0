// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "components",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: {},
};
