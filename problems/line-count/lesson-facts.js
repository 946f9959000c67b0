// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.header, s.count(s.header[0])]],
  [
    (s) => [s.from, s.value, s.count(s.header[1])],
    (s) => [s.from, s.time(s.from), s.time(s.state), s.value],
  ],
  [(s) => [s.header, s.state], (s) => [s.value]],
  [
    (s) => [s.from, s.count(s.from), s.ahead(1).state, s.time(s.from) + 1],
    (s) => [s.count(s.state), s.time(s.state)],
  ],
  [
    (s) => [s.count(s.header[1]), s.prev(s.header[1]), s.state, s.value + 1],
    (s) => [s.value, s.from, s.old, s.count(s.from), s.value],
  ],
  [(s) => [s.header, s.old, s.value, s.right[1]], () => []],
];
