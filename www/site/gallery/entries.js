// What the gallery lists, in teaching order, and which of it a search finds.
import { isPreset, PROBLEMS } from "../../catalogue.js";
import { present } from "../../dom.js";
import { wordsIn } from "../../locales/site.js";
import { TEACHING_ORDER } from "../teaching-order.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Words } from "../../locales/site.js" */

/** Each problem, with the exercises that it answers: itself if it has a number, and its presets. */
export const ENTRIES = TEACHING_ORDER.map((problem) => ({
  problem,
  aliases: PROBLEMS.filter(({ base, number }) => base === problem.id && number),
}));

/** A problem's name by its idea, where its title is a judge's. @param {Problem} problem @param {Words} t */
export const topicOf = ({ id }, t) => t.problems[id].topic ?? t.problems[id].title;

/** The judge and the digits of a number such as `leetcode-200`. @param {Problem} problem @param {Words} t */
function judgeOf({ number }, t) {
  const [digits, judge = "usual"] = number.split("-").reverse();
  return { digits, judge: t.gallery.judges[judge], isUsual: judge === "usual" };
}

/** As in `2178` or `LeetCode 200`. @param {Problem} problem @param {Words} t */
export function aliasOf(problem, t) {
  const { digits, judge, isUsual } = judgeOf(problem, t);
  return isUsual ? digits : `${judge[0]} ${digits}`;
}

/** Runs of letters and runs of digits, so that `boj2178` is two terms. @param {string} text @returns {string[]} */
const termsOf = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .match(/\d+|\p{L}+/gu) ?? [];

/** @typedef {(problem: Problem, t: Words) => string[]} Texts */

/** @type {Texts} */
function namesOf(problem, t) {
  const { title, topic, keywords } = t.problems[problem.id];
  const exercise = problem.number ? [problem.number, ...judgeOf(problem, t).judge] : [];
  // A preset inherits its problem's words, but should not be found by them.
  const inherited = isPreset(problem) ? t.problems[problem.base] : null;
  const own = [topic !== inherited?.topic && topic, keywords !== inherited?.keywords && keywords];
  return [problem.id, title, ...exercise, ...present(own)];
}

/** @type {Texts} */
const allWordsOf = (problem, t) => [...namesOf(problem, t), t.problems[problem.id].statement];

/** @param {string[]} wanted @param {Texts} textsOf */
const matching = (wanted, textsOf) =>
  ENTRIES.flatMap(({ problem, aliases }) => [...new Set([problem, ...aliases])]).filter((each) => {
    const languages = [wordsIn("en"), wordsIn("ko")];
    const terms = termsOf(languages.flatMap((t) => textsOf(each, t)).join(" "));
    // Korean is written with or without its spaces.
    const joined = terms.join("");
    return wanted.every((term) =>
      /^\w/.test(term) ? terms.some((word) => word.startsWith(term)) : joined.includes(term),
    );
  });

/**
 * The problems and presets that a query names in either language, with the likeliest first. The
 * statements are searched only if no name fits.
 * @param {string} query
 */
export function findProblems(query) {
  const wanted = termsOf(query);
  const named = matching(wanted, namesOf);
  /** @param {Problem} problem */
  const isExact = ({ name }) => Number(wanted.includes(name.replace(/^.*-/, "")));
  return (named.length ? named : matching(wanted, allWordsOf)).sort(
    (a, b) => isExact(b) - isExact(a),
  );
}
