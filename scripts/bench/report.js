// Runs each measurement, and prints its median beside its target.
import { cpus } from "node:os";
import { firstVisit, MOST_KILOBYTES, scriptKilobytes } from "../sizes.js";
import * as general from "./general.js";
import { browser, server } from "./pages.js";
import * as programs from "./programs.js";
import { percentile, row } from "./rows.js";
import * as phone from "./slow-phone.js";
import * as walls from "./walls.js";

/** @import { Figures } from "./rows.js" */

const [rounds = "7", only] = process.argv.slice(2);
const parts = Object.entries({ walls, general, phone, programs }).filter(
  ([name]) => !only || name === only,
);

/** @template T @param {object} shape @param {(key: string) => T} valueAt */
const byKey = (shape, valueAt) =>
  Object.fromEntries(Object.keys(shape).map((key) => [key, valueAt(key)]));

/** @param {Record<string, Figures>[]} runs */
const mediansOf = (runs) =>
  byKey(runs[0], (group) =>
    byKey(runs[0][group], (name) =>
      percentile(
        runs.map((run) => run[group][name]),
        0.5,
      ),
    ),
  );

/** @param {string} work @param {number} kilobytes @param {number} most */
const size = (work, kilobytes, most) =>
  row(work, `${kilobytes.toFixed(1)} KB`, `${most} KB`, kilobytes < most);

const rows = [];
for (const [, { measure, report }] of parts) {
  const runs = [];
  // Each round runs everything once, so that a slow spell of the machine falls on all alike.
  for (let round = 0; round < Number(rounds); round++) runs.push(await measure());
  rows.push(...(await report(mediansOf(runs))));
}
const visit = await firstVisit(await browser.newPage());

console.log(
  `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}; medians of ${rounds}`,
);
console.table([
  ...rows,
  size("bfscope.js, gzipped", scriptKilobytes(), MOST_KILOBYTES.script),
  size("a first visit, gzipped", visit.kilobytes, MOST_KILOBYTES.firstVisit),
]);
await browser.close();
server.close();
