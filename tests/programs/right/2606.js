const [, , ...pairs] = require("node:fs").readFileSync(0, "utf8").trim().split("\n");
const edges = pairs.map((pair) => pair.split(" ").map(Number));
const infected = new Set([1]);
for (const computer of infected)
  for (const [a, b] of edges) {
    if (a === computer) infected.add(b);
    if (b === computer) infected.add(a);
  }
console.log(infected.size - 1);
