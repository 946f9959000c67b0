// PLACEHOLDER
/** @type {import("../types.js").SiteWords} */
export const words = {
  form: "",
  rules: "",
  variants: {
    "depth-first": { explanation: "" },
    "stack-for-queue": { explanation: "" },
    "mark-on-dequeue": { explanation: "" },
  },
};
