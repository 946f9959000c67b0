// PLACEHOLDER
/** @type {import("../types.js").SiteWords} */
export const words = {
  form: "",
  rules: "",
  variants: {
    "depth-first": {
      explanation:
        "It follows one way as far as it goes before trying another. It reaches the same places, but its routes need not be the shortest.",
    },
    "stack-for-queue": {
      explanation:
        "Taking the newest first dives ahead, so a place may be reached the long way. That matters only where distances do.",
    },
    "mark-on-dequeue": {
      explanation:
        "A place is queued again and again before its first turn, so time and memory run out.",
    },
  },
};
