/** @import { Examples } from "../types.js" */

/** @type {Examples} */
export const examples = {
  named: {
    "down-to-one": {
      name: { en: "Down to 1, by ÷3, ÷2 and −1", ko: "÷3, ÷2, −1로 1 만들기" },
      input: "10 1",
      options: { moves: "/3 /2 -1" },
    },
    "append-a-one": {
      name: { en: "Double, or append a 1", ko: "두 배 하거나 끝에 1 붙이기" },
      input: "1 42",
      options: { moves: "*2 *10+1" },
    },
    "long-strides": {
      name: { en: "One step, by +5 and −3", ko: "+5와 −3으로 한 칸 가기" },
      input: "4 5",
      options: { moves: "+5 -3" },
    },
    "no-route": {
      name: { en: "No route: always even", ko: "갈 수 없음: 언제나 짝수" },
      input: "20 3",
      options: { moves: "-4 -6" },
    },
  },
  largest: "100000 0",
  presets: {
    1697: {
      named: {
        overshoot: { name: { en: "Past K and back", ko: "K를 지나쳤다 돌아오기" }, input: "4 15" },
      },
      largest: "100000 0",
    },
    5014: {
      named: {
        stairs: { name: { en: "Use the stairs", ko: "계단으로 가야 할 때" }, input: "15 3 8 4 2" },
        "down-first": {
          name: { en: "Down before up", ko: "먼저 내려가야 할 때" },
          input: "10 8 9 5 2",
        },
      },
      largest: "1000000 1 1000000 1 1",
    },
  },
};
