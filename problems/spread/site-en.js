// PLACEHOLDER
/** @type {import("../types.js").SiteWords} */
export const words = {
  form: "",
  rules: "",
  variants: { "one-source-at-a-time": { explanation: "" } },
};
