// A problem's mistakes in plain words, each with its comparison and its counterexamples.

import { h } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import {
  answersWrongly,
  asRunBy,
  findsLongerRoutes,
  isMistake,
  variantsOf,
} from "../../variants.js";
import { inputOptionsOf, RULES } from "../input-options.js";
import { brief } from "./diagnosis.js";
import { hunt } from "./jobs.js";
import { task } from "./task.js";

/** @typedef {import("../workspace.js").Workspace} Workspace */
/** @typedef {(variant: string, loan: import("../inputs.js").Loan | null) => void} Compare */

const LONGEST_SHOWN = 600;

/** @param {Workspace} workspace @param {string} variant @param {AbortSignal} closed @param {Compare} compare */
function entry(workspace, variant, closed, compare) {
  const { t } = workspace;
  const result = task(workspace, closed);
  const own = () => {
    const { ownReading, problem } = workspace;
    // The last input that worked is not the one that the user has now.
    if (ownReading.error) throw ownReading.error;
    return { ...ownReading.searchOf(problem), variant };
  };
  const small = () => ({ problem: workspace.problem.id, variant });
  const { name, explanation } = t.problems[workspace.problem.id].variants[variant];

  /** With the user's input if the mistake shows on it, and otherwise with one where it does. */
  const show = () =>
    result.start(async (signal) => {
      const shows =
        !isMistake(asRunBy(workspace.problem, variant)) ||
        (!workspace.ownReading.error && (await hunt(own(), signal, (tried) => tried > 0)));
      const found = shows ? null : await hunt(small(), signal);
      if (!signal.aborted) compare(variant, found && { text: found.input, max: "" });
      return [];
    });

  /** @param {() => import("./jobs.js").Request} request */
  const search = (request) => () =>
    result.start(async (signal, report) => {
      const asked = request();
      const found = await hunt(asked, signal, (tried, best) =>
        report(t.tried(tried, best?.input.split("\n", 1)[0] ?? "")),
      );
      if (!found) return [signal.aborted ? t.cancelled : t.doesNotShow];
      const { input, output } = found;
      const loan = { ...inputOptionsOf(asked, RULES), text: input, max: String(asked.max ?? "") };
      return [
        signal.aborted && t.smallestSoFar,
        h(
          "pre",
          {},
          input.length > LONGEST_SHOWN ? `${input.slice(0, LONGEST_SHOWN)}…` : input.trim(),
        ),
        h(
          "div",
          { class: "buttons" },
          t.rightOutput(brief(output)),
          copyButton(t.copy, t, () => input),
          h("button", { onclick: () => compare(variant, loan) }, t.compareOnIt),
        ),
      ];
    });

  const link = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    isMistake(asRunBy(workspace.problem, variant)) &&
    h("button", { class: "link", onclick }, label);
  return h(
    "li",
    { "data-variant": variant },
    h("p", {}, h("b", {}, `${name}: `), explanation),
    h(
      "div",
      { class: "buttons" },
      h("button", { onclick: show }, t.compare),
      link(t.findSmall, search(small)),
      link(t.shrinkMine, search(own)),
    ),
    result.element,
  );
}

/** @param {Workspace} workspace @param {AbortSignal} closed */
function pack(workspace, closed) {
  const { t, problem } = workspace;
  const result = task(workspace, closed);
  const make = () =>
    result.start(async (signal) => {
      const cases = new Map();
      for (const variant of variantsOf(problem)
        .filter(answersWrongly)
        .map(({ variant }) => variant)) {
        const found = await hunt({ problem: problem.id, variant }, signal);
        if (!found) return [t.cancelled];
        cases.set(found.input.trim(), found.output);
      }
      const text = [...cases]
        .map(
          ([input, output], index) =>
            `${t.input} ${index + 1}\n${input}\n${t.output} ${index + 1}\n${output}`,
        )
        .join("\n");
      return [h("pre", {}, text), copyButton(t.copy, t, () => text)];
    });
  return h(
    "section",
    {},
    h("h3", {}, t.packTitle),
    h("p", {}, t.packStory),
    h("button", { onclick: make }, t.makePack),
    result.element,
  );
}

/** @param {Workspace} workspace @param {AbortSignal} closed @param {Compare} compare */
export function mistakeLists(workspace, closed, compare) {
  const { t, problem } = workspace;
  /** @param {typeof isMistake} suits */
  const idsOf = (suits) =>
    variantsOf(problem)
      .filter(suits)
      .map(({ variant }) => variant);
  /** @param {string} title @param {string[]} variants */
  const list = (title, variants) =>
    variants.length > 0 &&
    h(
      "section",
      {},
      h("h3", {}, title),
      h("ul", {}, ...variants.map((variant) => entry(workspace, variant, closed, compare))),
    );
  return [
    list(t.commonMistakes, idsOf(isMistake)),
    variantsOf(problem).some(answersWrongly) && pack(workspace, closed),
    list(
      t.otherWays,
      idsOf((each) => !isMistake(each) && !findsLongerRoutes(each)),
    ),
    list(t.otherSearches, idsOf(findsLongerRoutes)),
  ];
}
