// A newcomer is shown the search at work, instead of an empty picture.
import { load } from "./stored/storage.js";

/** A link with one of these has chosen what its reader sees first. */
const CHOOSES = /[#&;](step|from|to|lesson|mode|autoplay|recorded)\b/;

/**
 * Call before the address is first written, which marks the history entry as seen.
 * @param {import("./workspace.js").Workspace} workspace
 * @param {import("../player/handle.js").PlayerHandle} player
 */
export async function playOnFirstVisit(workspace, player) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (isCalm || history.state || CHOOSES.test(location.hash) || load("problem")) return;
  // The address is read in this same task.
  await null;
  const { activity, text, problem } = workspace;
  if (load(`input:${problem.id}`)) return;
  const isUntouched = () => workspace.activity === activity && workspace.text === text;
  await player.settled();
  if (!isUntouched() || workspace.error || workspace.fault || player.playback.step > 0) return;
  player.play();
  workspace.listeners.add(function giveWay() {
    if (isUntouched()) return;
    workspace.listeners.delete(giveWay);
    // A quiz that has just opened plays to its first question.
    if (workspace.activity.kind !== "predict") player.pause();
  });
}
