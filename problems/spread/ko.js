// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "spread",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: { "one-source-at-a-time": { name: "one-source-at-a-time" } },
};
