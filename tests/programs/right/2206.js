const file = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [head, ...rows] = require("node:fs").readFileSync(file).toString().trim().split("\n");
const [n, m] = head.split(" ").map(Number);
const seen = new Uint8Array(n * m * 2);
const queue = [[0, 0, 0, 1]];
let answer = -1;
seen[0] = 1;
for (const [r, c, broke, steps] of queue) {
  if (r === n - 1 && c === m - 1) {
    answer = steps;
    break;
  }
  for (let d = 0; d < 4; d++) {
    const [y, x] = [r + [0, 1, 0, -1][d], c + [1, 0, -1, 0][d]];
    const used = broke + Number(rows[y]?.[x] ?? 2);
    const key = (y * m + x) * 2 + used;
    if (used > 1 || seen[key]) continue;
    seen[key] = 1;
    queue.push([y, x, used, steps + 1]);
  }
}
console.log(answer);
