// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

const sum = (numbers) => numbers.reduce((a, b) => a + b);

export const facts = [
  [(s) => [s.header], (s) => [s.state, sum(s.state)]],
  [(s) => [s.value, sum(s.state)], (s) => [sum(s.header), s.state]],
  [(s) => [s.state, s.ahead(1).state], () => []],
  [(s) => [s.state, s.value], (s) => [s.route.length - 1]],
  [(s) => [s.header, s.state], (s) => [sum(s.header) / 3]],
];
