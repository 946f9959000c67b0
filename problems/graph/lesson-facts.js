// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

const [C, D, E, F, H] = [2, 3, 4, 5, 7];

export const facts = [
  [(s) => [s.value]],
  [(s) => [s.time(D)], () => []],
  [(s) => [s.time(E), s.time(F)], (s) => [s.time(F) + 1, s.time(F), s.time(E)]],
  [(s) => [s.time(H)], (s) => [s.time(H)]],
  [() => [], (s) => [s.rivalTime(C), s.time(C), s.rivalTime(C)]],
  [() => [], (s) => [s.rivalPushes, s.pushes]],
];
