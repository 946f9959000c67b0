// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.value]],
  [(s) => [s.from, s.state, s.value], (s) => [s.state, s.value, s.times.at(-1)]],
  [(s) => [s.from], () => []],
  [(s) => [s.value], (s) => [s.times[0], s.times[0] + 1]],
  [(s) => [s.route.length - 1]],
  [(s) => [s.prints, s.right], () => []],
];
