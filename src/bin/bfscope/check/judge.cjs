// Loaded before the user's program, so that on every system it finds its input as on a judge.
const fs = require("node:fs");

const read = fs.readFileSync;
// A judge runs in the root folder, where "dev/stdin" works too.
fs.readFileSync = (path, ...rest) => read(/^\.?\/?dev\/stdin$/.test(path) ? 0 : path, ...rest);
// Many programs read a file of their own unless this says "linux".
Object.defineProperty(process, "platform", { value: "linux" });
