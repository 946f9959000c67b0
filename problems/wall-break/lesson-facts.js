// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.state.slice(0, 2)]],
  [(s) => [s.ahead(1).state.slice(0, 2), s.time(s.ahead(1).state.with(2, 1))], (s) => [s.state]],
  [(s) => [s.from.slice(0, 2), s.state.slice(0, 2)], (s) => [s.from, s.value]],
  [(s) => [s.prints, s.header, s.route.at(-1)[2] + 1, s.header[0] * s.header[1] * 2]],
  [(s) => [s.prints, s.right], (s) => [s.state.slice(0, 2)]],
];
