/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    shapes: {
      name: { en: "A ring, a star and a path", ko: "고리, 별, 한 줄" },
      input: "a b\nb c\nc d\nd e\ne a\nf g\nf h\nf i\nf j\nk l\nl m\n",
    },
    alone: {
      name: { en: "Vertices with no edge", ko: "간선이 없는 정점" },
      input: "7 2\n2 5\n5 6\n",
    },
    giant: {
      name: { en: "One giant part among small ones", ko: "거대한 요소 하나와 작은 요소들" },
      input: { kind: "scattered", vertices: 150, extra: 120, seed: 1 },
    },
  },
  largest: { kind: "scattered", vertices: 100_000, extra: 70_000, seed: 1 },
  presets: { 11724: { largest: { kind: "scattered", vertices: 1000, extra: 2500, seed: 1 } } },
};
