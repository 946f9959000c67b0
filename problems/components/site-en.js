/** @import { SiteWords } from "../types.js" */

/** @type {SiteWords} */
export const words = {
  keywords: "connected components groups networks",
  form: "An edge on each line: a b\nOr each vertex’s neighbours: a: b c",
  rules:
    "Scan the vertices in order. Queue the first that is unseen, as a new part. Try neighbours in the order listed. When the queue is empty, scan on.",
  presets: { 11724: { form: "N M\nM lines, each with the two ends of an edge" } },
};
