// The gallery from which a problem is chosen.
import { assign, button, h, setText } from "../../dom.js";
import { InputError } from "../../engine/errors.js";
import { loadEngine } from "../../engine/load.js";
import { nextTask } from "../../engine/run.js";
import { articleLink } from "../article-link.js";
import { searchTitle } from "../depth-first.js";
import { openDialog } from "../dialog.js";
import { moveFocusByArrows } from "./arrows.js";
import { aliasOf, ENTRIES, findProblems, topicOf } from "./entries.js";
import { pictureOf } from "./picture.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Workspace } from "../workspace.js" */

/** @typedef {ReturnType<typeof tile>} Tile */
/** @typedef {(problem: Problem, byPointer?: boolean) => void} Choose */

/** @param {Workspace} workspace @param {(typeof ENTRIES)[number]} entry @param {Choose} choose */
function tile({ t, problem: current }, { problem, aliases }, choose) {
  const frame = h("span", { class: "frame", "aria-hidden": "true" });
  /** @param {Problem} chosen */
  const choosing = (chosen) => ({
    "data-problem": chosen.id,
    "aria-current": chosen === current && "true",
    onclick: (/** @type {MouseEvent} */ { detail }) => choose(chosen, detail > 0),
  });
  const small = aliases.map((alias) => {
    const [number, { title }] = [aliasOf(alias, t), t.problems[alias.id]];
    // A preset shows its title only once a search has found it.
    const named = title !== topicOf(problem, t) && h("span", { class: "title" }, ` ${title}`);
    return h(
      "button",
      {
        ...choosing(alias),
        class: alias !== problem && "preset",
        title,
        "aria-label": `${number} ${title}`,
      },
      number,
      named,
    );
  });
  const element = h(
    "li",
    {},
    h("button", { class: "topic", ...choosing(problem) }, frame, h("b", {}, topicOf(problem, t))),
    h("div", { class: "aliases" }, ...small),
  );
  return {
    element,
    frame,
    problem,
    /** @param {Problem[]} found @param {boolean} isSearch */
    show(found, isSearch) {
      element.hidden = !found.some(({ base }) => base === problem.id);
      element.classList.toggle("likeliest", isSearch && found[0] === problem);
      for (const [index, alias] of aliases.entries()) {
        small[index].classList.toggle("found", isSearch && found.includes(alias));
        small[index].classList.toggle("likeliest", isSearch && found[0] === alias);
      }
    },
  };
}

/** One to a task, so that the gallery can be used at once. @param {Tile[]} tiles @param {"light" | "dark"} theme @param {AbortSignal} closed */
async function addPictures(tiles, theme, closed) {
  try {
    await loadEngine();
    for (const { frame, problem } of tiles) {
      await nextTask();
      if (closed.aborted || !frame.closest("[open]")) return;
      frame.append(pictureOf(problem, theme));
    }
  } catch (error) {
    // The page already says why the engine cannot run, and the names are enough to choose by.
    if (!(error instanceof InputError)) throw error;
  }
}

/** @param {Workspace} workspace @param {PlayerHandle} player */
function openGallery(workspace, player) {
  const { gallery: words, close: closeLabel } = workspace.t;
  player.pause();
  openDialog("gallery", words.title, closeLabel, (closed, close) => {
    /** @type {Choose} */
    const choose = (problem, byPointer) => {
      close();
      workspace.choose(problem);
      // Space should now play the search, and not open the gallery again.
      if (byPointer) document.getElementById("problem")?.blur();
    };
    const tiles = ENTRIES.map((entry) => tile(workspace, entry, choose));
    const groups = [words.general, words.classics].map((title, index) => {
      const own = tiles.filter(({ problem }) => Number(problem.number !== "") === index);
      const list = h("ul", {}, ...own.map(({ element }) => element));
      return { own, element: h("section", {}, h("h3", {}, title), list) };
    });
    const box = h("input", {
      id: "find-problem",
      type: "text",
      "aria-label": words.search,
      placeholder: words.searchHint,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      // On a phone the keyboard would cover the pictures.
      autofocus: !matchMedia("(pointer: coarse)").matches,
    });
    const status = h("p", { role: "status" });
    box.oninput = (event) => {
      const [found, isSearch] = [findProblems(box.value), box.value.trim() !== ""];
      // A Korean syllable that is half typed matches nothing, for a moment.
      if (!found.length && /** @type {InputEvent} */ (event).isComposing) return;
      for (const { show } of tiles) show(found, isSearch);
      for (const { own, element } of groups)
        element.hidden = own.every((each) => each.element.hidden);
      setText(status, !isSearch ? "" : found.length ? words.found(found.length) : words.nothing);
    };
    box.addEventListener("compositionend", () => box.dispatchEvent(new Event("input")));
    const form = h("form", { role: "search" }, box, status);
    form.onsubmit = (event) => {
      event.preventDefault();
      const [likeliest] = findProblems(box.value);
      if (likeliest && box.value.trim()) choose(likeliest);
    };
    const body = h("div", {}, form, ...groups.map(({ element }) => element));
    moveFocusByArrows(body, box);
    addPictures(tiles, player.look.theme, closed);
    return [articleLink(workspace), body];
  });
}

/** The header's button, which names the problem and opens the gallery. @param {Workspace} workspace @param {PlayerHandle} player */
export function problemButton(workspace, player) {
  const { t, problem } = workspace;
  const [number, title] = [problem.number && `${aliasOf(problem, t)} `, h("span")];
  const name = h("span", {}, number && h("small", {}, number), title);
  const element = button(name, () => openGallery(workspace, player), {
    id: "problem",
    value: problem.id,
    "aria-haspopup": "dialog",
  });
  return {
    element,
    render() {
      setText(title, searchTitle(problem, workspace.shown, t));
      assign(element, { "aria-label": `${t.problem}: ${name.textContent}` });
    },
  };
}
