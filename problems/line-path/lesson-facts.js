// What each number in the lesson stands for. tests/teach/lesson-facts.js explains the form.

export const facts = [
  [(s) => [s.header]],
  [(s) => [s.times, s.queue, s.ahead(1).state, s.ahead(2).state], (s) => [s.times]],
  [(s) => [s.from, s.ahead(1).state, s.time(s.from) + 1], (s) => [s.time(s.state)]],
  [(s) => [s.header[1], s.from, s.value], (s) => [s.times[0], s.times[0] + 1]],
  [() => [], (s) => [s.route, s.route[2], s.prev(s.route[2]), s.time(6) === s.time(4) && 6]],
  [(s) => [s.header, s.prints[0], s.right[0]], (s) => [s.route]],
];
