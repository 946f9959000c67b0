// The two forms of a line's input: `N K`, and a lift's `F S G U D`, whose line runs from 1 to F.

/** @import { Problem } from "../../catalogue.js" */

/** @param {Problem} problem */
export const isLift = ({ sample }) => sample.split(" ").length > 2;

/** The letters of the start and the goal. @param {Problem} problem */
export const endNames = (problem) => (isLift(problem) ? ["S", "G"] : ["N", "K"]);

/** Whether its moves come with its input or its options, and are not part of its rules. @param {Problem} problem */
export const hasOwnMoves = (problem) => problem.moves !== "" || isLift(problem);
