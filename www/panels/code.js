// The search loop, with the line that this step ran.
import { changeDetector } from "../changes.js";
import { clamp } from "../clamp.js";
import { h, options, setText } from "../dom.js";
import { repertoire } from "../repertoire.js";
import { spaceOf } from "../spaces/index.js";
import { isDepthFirst, isMistake, nameOf } from "../variants.js";
import { tokensOf } from "./colours.js";
import { copyButton } from "./copy.js";
import { excerpt, LANGUAGES, program } from "./listing.js";
import { reversed } from "./patch.js";
import { source } from "./source.js";
import { nextStepOf, tagsAt } from "./tags.js";
import { variables } from "./variables.js";

/** @param {import("../player/parts.js").Player} player @param {import("../catalogue.js").Problem} problem @returns {import("../player/parts.js").Part} */
export function code(player, problem) {
  if (problem.isRecorded) return source(player);
  const { t, playback } = player;
  const language = h(
    "select",
    { "aria-label": t.codeLanguage },
    ...options(Object.entries(LANGUAGES)),
  );
  language.onchange = () =>
    player.setLook({
      ...player.look,
      code: /** @type {import("./listing.js").CodeLanguage} */ (language.value),
    });
  // What goes with the program: its input once it has been copied, or why there is none to copy.
  const footnote = h("div", { class: "footnote", role: "status" });
  const copy = copyButton(t.copyProgram, t, () => {
    const { run } = player;
    if (!run || !repertoire.listings) return "";
    const input = spaceOf(problem).listing?.input(run);
    if (input)
      footnote.replaceChildren(
        t.inputForm,
        copyButton(t.copyInput, t, () => input),
      );
    return program(run, player.look);
  });
  const listing = h("div", { class: "listing", role: "group", "aria-label": t.listing });
  const key = h("div", { class: "diff-key", hidden: true });
  const values = h("div", { class: "values" });
  const note = h("span", { class: "note" });
  /** @type {{ tag: string, main: boolean, row: HTMLElement }[]} */
  let lines = [];
  const formChanged = changeDetector();
  const placeChanged = changeDetector();
  let room = 0;

  /** @param {string} tag */
  function runTo(tag) {
    const { run, step } = playback;
    if (!run) return;
    /** @param {typeof run} search @param {number} after */
    const find = (search, after) => nextStepOf(search, tag, after);
    const next = player.comparison ? player.comparison.findNarrated(step, find) : find(run, step);
    if (next === null) setText(note, t.neverRuns);
    else playback.jump(next);
  }

  /** @param {boolean} exitOff @param {import("../engine/run.js").Run} studied The search whose change is shown. @param {boolean} patched Whether that is the one whose lines are marked. */
  function build(exitOff, studied, patched) {
    const mistaken = isMistake(studied.problem);
    listing.classList.toggle("mistaken", mistaken);
    const name = nameOf(studied, t);
    const usual = isDepthFirst(studied.problem) ? t.breadthFirst : t.usualSearch;
    setText(key, mistaken ? `− ${name}   + ${t.theFix}` : `− ${usual}   + ${name}`);
    // Only one side of the change is running.
    const idle = patched === mistaken ? "+" : "-";
    language.value = player.look.code;
    setText(footnote, problem.hasProgram ? "" : t.noProgram(t.problems[problem.base].title));
    const listed = excerpt(studied, player.look, patched, t.printsAnswer);
    // A mistake's diff leads from the mistake to its fix.
    lines = (mistaken ? reversed(listed) : listed).map(({ main, depth, text, sign, ...line }) => {
      const tag = sign === idle ? "" : line.tag;
      const words = tokensOf(text).map((token) => h("span", { class: token.ink }, token.text));
      const off = exitOff && tag === "exit";
      const row =
        tag && !off
          ? h(
              "button",
              { type: "button", tabindex: -1, title: t.runToLine, onclick: () => runTo(tag) },
              ...words,
            )
          : h(
              "div",
              {},
              off ? h("s", {}, ...words) : h("span", {}, ...words),
              off && h("em", {}, ` ${t.switchedOff}`),
            );
      if (sign) row.dataset.sign = sign.replace("-", "−");
      row.style.setProperty("--depth", String(depth));
      return { tag: off ? "" : tag, main, row };
    });
    key.hidden = !lines.some(({ row }) => row.dataset.sign);
    listing.replaceChildren(...lines.map(({ row }) => row));
    listing.querySelector("button")?.setAttribute("tabindex", "0");
  }

  // The listing is one tab stop, and the arrows move within it.
  listing.onkeydown = (event) => {
    const shift = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!shift || event.shiftKey) return;
    event.preventDefault();
    const buttons = [...listing.querySelectorAll("button")];
    buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + shift]?.focus();
  };

  return {
    element: h("div", { class: "code" }, key, listing, footnote, values),
    tools: problem.hasProgram ? [language, copy] : [language],
    measure() {
      room = listing.clientHeight;
    },
    render(ownFrame) {
      if (!repertoire.listings) return;
      const frame = player.comparison?.narratedSide(ownFrame) ?? ownFrame;
      const { run, at, fast } = frame;
      const exitOff = run.options.until === "empty";
      const studied = player.comparison?.studied ?? run;
      if (formChanged(player.look.code, studied.serial, studied === run))
        build(exitOff, studied, studied === run);
      const tags = fast ? [] : tagsAt(run, at);
      const [tag] = tags;
      /** @type {HTMLElement | undefined} */
      let marked;
      for (const line of lines) {
        const isMain = line.main && line.tag === tag;
        if (isMain) marked = line.row;
        line.row.classList.toggle("runs", tags.includes(line.tag));
        line.row.ariaCurrent = isMain ? "step" : null;
      }
      const pairs = fast ? [] : variables(frame);
      const unread = spaceOf(problem).listingNote?.(run, t);
      setText(note, unread || (tag === "path" && !marked ? t.routeNotInProgram : ""));
      const items = pairs.map(([name, value]) =>
        h("span", {}, `${name} = `, h("b", {}, `${value}`)),
      );
      values.replaceChildren(...items, note);
      // Where the searches part, the line to see is the one to fix. Earlier changes only declare.
      const parts = ownFrame.at.step === player.comparison?.moment?.step;
      if (parts) marked = lines.findLast(({ row }) => row.dataset.sign)?.row ?? marked;
      if (!placeChanged(marked, room)) return;
      return () => {
        // Not `scrollIntoView`, which would scroll the host page too.
        const top = (marked?.offsetTop ?? listing.scrollTop + 30) - listing.scrollTop;
        // The least movement, so that a loop that fits comes to rest.
        const height = listing.clientHeight;
        listing.scrollTop += top - (parts ? height / 2 : clamp(top, 26, height - 44));
      };
    },
  };
}
