/** @import { PlayerHandle } from "../../player/handle.js" */

/**
 * How one kind of input is edited on the picture.
 * @typedef {object} Tool
 * @property {{ id: string, label: string, value: number, least: number, most: number, set: (value: number) => void }[]} numbers
 * @property {(point: import("../../views/scene.js").Point) => import("../../player/gestures.js").Drag | null} grab
 * @property {(point: import("../../views/scene.js").Point) => void} [tap]
 * @property {(key: string) => boolean} key Tells whether it had a use for the key.
 */

/** @typedef {{ workspace: import("../workspace.js").Workspace, player: PlayerHandle, say: (words: string) => void, showCursor: (state: number[]) => void }} Bench */

/** Down and right, by key. @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/**
 * A drag that rewrites the input at most once a frame, and undoes as one.
 * @param {import("../workspace.js").Workspace} workspace
 * @param {(point: import("../../views/scene.js").Point) => void} follow
 * @param {() => string} text
 * @returns {import("../../player/gestures.js").Drag}
 */
export function liveDrag(workspace, follow, text) {
  const [gesture, before] = [{}, workspace.text];
  let frame = 0;
  const commit = () => {
    cancelAnimationFrame(frame);
    frame = 0;
    const next = text();
    if (next !== workspace.ownSearch.input) workspace.edit(next, gesture);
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
