// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.times]],
  [(s) => [s.times.at(-1)], (s) => [s.value, s.times]],
  [(s) => [s.state], (s) => [s.prints]],
  [() => [], (s) => [s.state]],
  [(s) => [s.starts, s.prints[0]]],
  [(s) => [s.prints, s.right], () => []],
];
