// PLACEHOLDER
/** @type {import("../types.js").ProblemWords} */
export const words = {
  title: "maze",
  statement: "",
  idea: "",
  answer: (output) => `${output}`,
  story: { finished: () => "", wall: () => "", backtrack: () => "", notFound: () => "" },
  variants: {
    "depth-first": { name: "depth-first" },
    "stack-for-queue": { name: "stack-for-queue" },
    "mark-on-dequeue": { name: "mark-on-dequeue" },
  },
};
