const lines = [];
require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push([...line]))
  .on("close", () => {
    const map = lines.slice(1);
    const fill = (r, c) => {
      if (map[r]?.[c] !== "1") return 0;
      map[r][c] = "0";
      return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
    };
    const sizes = map.flatMap((row, r) => row.map((_, c) => fill(r, c))).filter(Boolean);
    sizes.sort((a, b) => a - b);
    console.log([sizes.length, ...sizes].join("\n"));
    process.exit();
  });
