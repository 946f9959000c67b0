// Joins the editor of a kind of space to the workspace.
import { siteSpaceOf } from "../../spaces/site.js";

/** @import { Drag } from "../../player/gestures.js" */
/** @import { Bench } from "../../spaces/site-types.js" */
/** @import { Point } from "../../views/scene.js" */
/** @import { Workspace } from "../workspace.js" */

/** Rows down and columns right, by key. @type {Record<string, number[]>} */
const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * A drag that rewrites the input at most once a frame, and undoes as one.
 * @param {Workspace} workspace
 * @param {(point: Point) => void} follow
 * @param {() => string} text
 * @returns {Drag}
 */
function liveDrag(workspace, follow, text) {
  const [gesture, before] = [{}, workspace.text];
  let frame = 0;
  const commit = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const next = text();
    if (next !== workspace.ownSearch.input) workspace.edit(next, {}, gesture);
  };
  return {
    move(point) {
      follow(point);
      frame ||= requestAnimationFrame(commit);
    },
    end: commit,
    cancel() {
      cancelAnimationFrame(frame);
      if (workspace.text !== before) workspace.travel(false);
    },
  };
}

/** Pointers move at most once a frame, and an option is quick to change. @param {Workspace} workspace @returns {Bench["dragOption"]} */
const optionDrag = (workspace) => (name, valueAt) => {
  const [gesture, before] = [{}, workspace.draft];
  return {
    move(point) {
      const value = valueAt(point);
      if (value !== null) workspace.write({ ...before, [name]: value }, gesture);
    },
    end() {},
    cancel() {
      if (workspace.draft[name] !== before[name]) workspace.travel(false);
    },
  };
};

/** An editor for the input as it is now. @param {Workspace} workspace @param {Pick<Bench, "player" | "say" | "showCursor">} page */
export function editorFor(workspace, page) {
  const { problem, ownSearch, t } = workspace;
  const editor = siteSpaceOf(problem).editor({
    ...page,
    problem,
    search: ownSearch,
    t,
    edit: (text, options) => workspace.edit(text, options),
    rewrite: (text) => workspace.edit(text, { recipe: undefined }),
    drag: (follow, text) => liveDrag(workspace, follow, text),
    set: (options) => workspace.write({ ...workspace.draft, ...options }),
    dragOption: optionDrag(workspace),
    refresh: () => workspace.announce(),
  });
  return { ...editor, key: (/** @type {string} */ key) => editor.key(key, ARROWS[key] ?? [0, 0]) };
}
