// PLACEHOLDER
/** @type {import("../types.js").Examples} */
export const examples = { named: {}, largest: "" };
