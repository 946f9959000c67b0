import { seeded } from "../../random.js";

/** Piles are solvable when their sum, over their common divisor, is three times a power of two. @param {number} seed */
export function solvablePiles(seed) {
  const random = seeded(seed);
  const sum = 3 * 2 ** (2 + Math.floor(random() * 4));
  for (;;) {
    const [a, b] = [random(), random()].map((share) => 1 + Math.floor(share * (sum - 2)));
    if (a + b < sum && a !== b && (a % 3 || b % 3)) return `${a} ${b} ${sum - a - b}`;
  }
}
