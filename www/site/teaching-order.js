// The order of the gallery and of the lessons.
import first from "../../problems/teaching-order.json" with { type: "json" };
import { isPreset, PROBLEMS } from "../catalogue.js";

/** @param {import("../catalogue.js").Problem} problem */
const placeOf = ({ id }) => (first.includes(id) ? first.indexOf(id) : first.length);

/** The problems that the file does not name follow the others, as they do in the catalogue. */
export const TEACHING_ORDER = PROBLEMS.filter((problem) => !isPreset(problem)).sort(
  (a, b) => placeOf(a) - placeOf(b),
);
