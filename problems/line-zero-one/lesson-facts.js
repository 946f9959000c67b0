// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.header, s.max, s.ahead(1).state], (s) => [s.value]],
  [(s) => [s.queue, s.times, s.state, s.ahead(1).state, s.ahead(1).value], (s) => [s.times]],
  [(s) => [s.times]],
  [(s) => [s.from, s.state, s.value], (s) => [s.old, s.value]],
  [(s) => [s.header, s.prints, s.right], () => []],
];
