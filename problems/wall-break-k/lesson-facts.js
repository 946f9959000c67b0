// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [
    ({ header: [rows, columns, k] }) => [k, k + 1, rows * columns],
    ({ header: [rows, columns, k] }) => [
      rows * columns * (k + 1),
      rows * columns,
      k + 1,
      rows * columns * (k + 1),
    ],
  ],
  [(s, answered) => [s.prints, s.pushes, answered.header[2]], (s) => [s.prints, s.pushes]],
  [(s) => [s.value, s.state[2]], (s) => [s.rivalPushes, s.pushes]],
  [(s) => [s.header[0] * s.header[1], s.pushes], (s) => [s.pushes]],
];
