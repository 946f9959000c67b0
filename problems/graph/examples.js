/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    tree: {
      name: { en: "A tree: nothing is met twice", ko: "트리: 두 번 만나는 정점이 없음" },
      input: "a b\na c\na d\nb e\nb f\nc g\nd h\nd i\nf j\nf k\ni l\n",
    },
    cycle: {
      name: { en: "A cycle: two waves meet", ko: "사이클: 양쪽에서 만나는 탐색" },
      input: "a b\nb c\nc d\nd e\ne f\nf g\ng h\nh i\ni a\n",
    },
    directed: {
      name: { en: "One-way edges", ko: "방향이 있는 그래프" },
      input:
        "a -> b\na -> c\nb -> d\nc -> d\nd -> a\nd -> e\ne -> f\nf -> e\nf -> f\ng -> c\ng -> e\n",
    },
    shortcut: {
      name: { en: "A short cut that depth-first misses", ko: "깊이 우선 탐색이 놓치는 지름길" },
      input: "a b\nb c\nc d\nd e\ne f\nf g\na h\nh g\nb h\nc i\ni e\n",
      options: { goal: "g" },
    },
    lattice: {
      name: { en: "A grid is a graph too", ko: "격자도 그래프" },
      input: { kind: "lattice", vertices: 25, extra: 0, seed: 1 },
    },
    smallWorld: {
      name: { en: "A ring with a few short cuts", ko: "지름길이 몇 개 있는 고리" },
      input: { kind: "ring", vertices: 36, extra: 3, seed: 1 },
    },
  },
  largest: { kind: "tree", vertices: 100_000, extra: 400_001, seed: 1 },
  presets: {
    1260: {
      named: {
        lattice: {
          name: { en: "A snake and a wave", ko: "뱀처럼, 물결처럼" },
          input: { kind: "lattice", vertices: 16, extra: 0, seed: 1 },
        },
      },
      largest: { kind: "tree", vertices: 1000, extra: 9001, seed: 1 },
    },
    2606: { largest: { kind: "scattered", vertices: 100, extra: 90, seed: 1 } },
  },
};
