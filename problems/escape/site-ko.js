// PLACEHOLDER
/** @type {import("../types.js").SiteWords} */
export const words = { form: "", rules: "", variants: { "runner-first": { explanation: "" } } };
