// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "escape",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: { "runner-first": { name: "runner-first" } },
};
