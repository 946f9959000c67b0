// A problem's mistakes in plain words, each with its comparison and its counterexamples.

import { canCheck, pack } from "../../../build/doctor/bfscope.js";
import { h } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { asRunBy, findsLongerRoutes, isMistake, variantsOf } from "../../variants.js";
import { inputOptionsOf, RULES } from "../input-options.js";
import { hunt } from "./jobs.js";
import { task } from "./task.js";
import { block, brief } from "./texts.js";

/** @import { Desk } from "./types.js" */

/** @param {Desk} desk @param {string} variant @param {import("../inputs.js").Loan | null} loan */
async function compare({ workspace, player, close }, variant, loan) {
  close();
  workspace.compare(variant, loan);
  await player.settled();
  player.showDifference();
}

/** @param {Desk} desk @param {string} variant */
function ownRequest({ workspace: { ownReading, problem } }, variant) {
  // The last input that worked is not the one that the user has now.
  if (ownReading.error) throw ownReading.error;
  return { ...ownReading.searchOf(problem), variant };
}

/** On the user's input if the mistake shows on it, and otherwise on one where it does. @param {Desk} desk @param {string} variant @param {AbortSignal} signal */
export async function compareWith(desk, variant, signal) {
  const { problem, ownReading } = desk.workspace;
  const shows =
    !isMistake(asRunBy(problem, variant)) ||
    (!ownReading.error && (await hunt(ownRequest(desk, variant), signal, (tried) => tried > 0)));
  const found = shows ? null : await hunt({ problem: problem.id, variant }, signal);
  if (!signal.aborted) compare(desk, variant, found && { text: found.input, max: "" });
  return [];
}

/** @param {Desk} desk @param {string} variant */
function entry(desk, variant) {
  const { workspace, t } = desk;
  const result = task(desk);
  const own = () => ownRequest(desk, variant);
  const small = () => ({ problem: workspace.problem.id, variant });
  const { name, explanation } = t.problems[workspace.problem.id].variants[variant];
  const show = () => result.start((signal) => compareWith(desk, variant, signal));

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
        block(input),
        h(
          "div",
          { class: "buttons" },
          t.rightOutput(brief(output)),
          copyButton(t.copy, t, () => input),
          h("button", { onclick: () => compare(desk, variant, loan) }, t.compareOnIt),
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

/** @param {Desk} desk */
function testPack(desk) {
  const { workspace, t } = desk;
  const result = task(desk);
  function make() {
    /** @type {[string, string][]} */
    const cases = pack(workspace.problem.id);
    const text = cases
      .map(
        ([input, output], index) =>
          `${t.input} ${index + 1}\n${input}${t.output} ${index + 1}\n${output}`,
      )
      .join("\n");
    result.show([block(text, Infinity), copyButton(t.copy, t, () => text)]);
  }
  return h(
    "section",
    {},
    h("h3", {}, t.packTitle),
    h("p", {}, t.packStory),
    h("button", { onclick: make }, t.makePack),
    result.element,
  );
}

/** @param {Desk} desk */
export function knownMistakes(desk) {
  const { t } = desk;
  const { problem } = desk.workspace;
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
      h("ul", {}, ...variants.map((variant) => entry(desk, variant))),
    );
  const sections = [
    list(t.commonMistakes, idsOf(isMistake)),
    canCheck(problem.id) && testPack(desk),
    list(
      t.otherWays,
      idsOf((each) => !isMistake(each) && !findsLongerRoutes(each)),
    ),
    list(t.otherSearches, idsOf(findsLongerRoutes)),
  ];
  return h("details", { id: "known-mistakes" }, h("summary", {}, t.knownMistakes), ...sections);
}
